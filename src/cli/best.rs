//! `baby-shark best`

use std::{io::Write, time::Duration};

use serde::Serialize;

use super::{Done, level_argument::LevelArgument, print_json, progress::progress_bar, seconds};
use crate::{
    Level,
    i18n::{Words, say},
    level::SideLimit,
    platform::Stopwatch,
    rules::{Cell, letters},
    solver::{self, Best},
};

/// The arguments of `best`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, a code, or - for standard input
    #[arg(default_value = "-")]
    level: LevelArgument,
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
    eaten: u32,
    greedy_eaten: u32,
    most_eaten: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    rocks: Option<Vec<Cell>>,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    args.level.each_level(words, SideLimit::SHOWING, |posted| {
        let best = search(&posted.level, args.time_limit, words);
        let rocks = (!posted.level.start().is_steered()).then(|| best.rocks.clone());
        if args.json {
            print_json(out, &json(&best, rocks))?;
        } else {
            writeln!(out, "{}", verdict(&best, words))?;
            match rocks.as_deref() {
                None => {}
                Some([]) => writeln!(out, "{}", say!(words, "best-no-rocks"))?,
                Some(rocks) => {
                    let cells = letters::spell_cells(rocks);
                    writeln!(out, "{}", say!(words, "best-rocks", cells = cells))?;
                }
            }
            writeln!(out, "{}", best.route())?;
        }
        Ok(out.flush()?)
    })
}

fn json(best: &Best, rocks: Option<Vec<Cell>>) -> BestJson {
    BestJson {
        seconds: best.seconds(),
        greedy: best.greedy,
        lower_bound: best.lower_bound,
        proven: best.is_proven(),
        route: best.route(),
        eaten: best.eaten(),
        greedy_eaten: best.greedy_eaten,
        most_eaten: best.most_eaten,
        rocks,
    }
}

/// On a plain board every route eats the same fish, so they go without saying.
fn verdict(best: &Best, words: Words) -> String {
    let id = match (best.is_plain, best.is_proven()) {
        (true, true) => "best-proven",
        (true, false) => "best-unproven",
        (false, true) => "best-fish-proven",
        (false, false) => "best-fish-unproven",
    };
    with_figures(id, best, words)
}

fn with_figures(id: &str, best: &Best, words: Words) -> String {
    say!(
        words,
        id,
        seconds = best.seconds(),
        eaten = best.eaten(),
        greedy = best.greedy,
        greedy_eaten = best.greedy_eaten,
        bound = best.lower_bound,
        most = best.most_eaten
    )
}

fn search(level: &Level, limit: Duration, words: Words) -> Best {
    let started = Stopwatch::start();
    let bar = progress_bar(limit.as_millis() as u64);
    let mut shown = None;
    solver::fastest(level.start(), &[], |best: &Best, _| {
        let figures = Some((best.score, best.bound()));
        if shown != figures {
            shown = figures;
            let id = if best.is_plain { "best-so-far" } else { "best-fish-so-far" };
            bar.set_message(with_figures(id, best, words));
        }
        bar.set_position(started.elapsed().as_millis() as u64);
        started.elapsed() < limit
    })
}
