//! `baby-shark best`

use std::{io::Write, time::Duration};

use serde::Serialize;

use super::{Done, print_json, progress_bar, seconds, source::Source};
use crate::{
    Level,
    level::SideLimit,
    platform::Stopwatch,
    route::{self, Best},
    words::{Words, say},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, a code, or - for standard input
    #[arg(default_value = "-")]
    level: Source,
    /// Settle for the best route found after this long, for each board
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct BestJson {
    seconds: u64,
    greedy: u64,
    lower_bound: u64,
    proven: bool,
    route: String,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    args.level.each_level(words, SideLimit::SHOWING, |posted| {
        let best = search(&posted.level, args.time_limit, words);
        let seconds = best.seconds();
        let proven = best.is_proven();
        let route = best.route();
        let Best { greedy, lower_bound, .. } = best;
        if args.json {
            print_json(out, &BestJson { seconds, greedy, lower_bound, proven, route })?;
        } else {
            let id = if proven { "best-proven" } else { "best-unproven" };
            writeln!(
                out,
                "{}\n{route}",
                say!(words, id, seconds = seconds, greedy = greedy, bound = lower_bound)
            )?;
        }
        Ok(out.flush()?)
    })
}

fn search(level: &Level, limit: Duration, words: Words) -> Best {
    let started = Stopwatch::start();
    let bar = progress_bar(limit.as_millis() as u64);
    let mut shown = None;
    route::fastest(level.start(), &[], |best: &Best, _| {
        let (seconds, bound) = (best.seconds(), best.lower_bound);
        if shown != Some((seconds, bound)) {
            shown = Some((seconds, bound));
            bar.set_message(say!(words, "best-so-far", seconds = seconds, bound = bound));
        }
        bar.set_position(started.elapsed().as_millis() as u64);
        started.elapsed() < limit
    })
}
