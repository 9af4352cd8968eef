//! `baby-shark best`

use std::{io::Write, time::Duration};

use serde::Serialize;

use super::{Done, print_json, progress_bar, seconds, source::Source};
use crate::{
    Level,
    level::SideLimit,
    platform::Stopwatch,
    route::{self, Best},
    words::say,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, or - for standard input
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

pub fn run(args: &Args, out: &mut impl Write) -> Done {
    args.level.each_level(SideLimit::SHOWING, |found| {
        let best = search(&found.level, args.time_limit);
        let (seconds, proven, route) = (best.seconds(), best.is_proven(), best.route());
        let Best { greedy, lower_bound, .. } = best;
        if args.json {
            print_json(out, &BestJson { seconds, greedy, lower_bound, proven, route })?;
        } else {
            let id = if proven { "best-proven" } else { "best-unproven" };
            writeln!(
                out,
                "{}\n{route}",
                say!(id, seconds = seconds, greedy = greedy, bound = lower_bound)
            )?;
        }
        Ok(out.flush()?)
    })
}

fn search(level: &Level, limit: Duration) -> Best {
    let (started, bar) = (Stopwatch::start(), progress_bar(limit.as_millis() as u64));
    let mut shown = None;
    route::fastest(level.start(), &[], |best: &Best, _| {
        let (seconds, bound) = (best.seconds(), best.lower_bound);
        if shown.replace((seconds, bound)) != Some((seconds, bound)) {
            bar.set_message(say!("best-so-far", seconds = seconds, bound = bound));
        }
        bar.set_position(started.elapsed().as_millis() as u64);
        started.elapsed() < limit
    })
}
