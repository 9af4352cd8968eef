//! `baby-shark trace`

use std::io::{self, Write};

use serde::Serialize;

use super::{Done, Failure, asked_words, level_argument::LevelArgument, print_json};
use crate::{
    Level,
    i18n::{Words, count, say},
    level::{SideLimit, rows_of},
    rules::{
        Count, DirectionOrder, Ending, Extent, Meal, Method, Position, Reason, Run, Score,
        SearchCost,
    },
};

/// The arguments of `trace`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, a code, or - for standard input
    #[arg(default_value = "-")]
    level: LevelArgument,
    /// Draw the board at the start and after each meal
    #[arg(long)]
    boards: bool,
    #[command(flatten)]
    search: SearchArgs,
    /// Print one JSON object for each board, with what the search cost
    #[arg(long, conflicts_with = "boards")]
    json: bool,
}

/// The options that choose a search method.
#[derive(Debug, clap::Args)]
pub struct SearchArgs {
    /// Search by rings, priority-queue, first-found, mark-on-pop or stack
    #[arg(long, value_parser = method)]
    search: Option<Method>,
    /// The order in which first-found looks at neighbours [default: ULRD]
    #[arg(long, value_name = "LETTERS", value_parser = order)]
    order: Option<DirectionOrder>,
}

impl SearchArgs {
    pub fn method(&self, words: Words) -> Result<Option<Method>, Failure> {
        match (self.search, self.order) {
            (method, None) => Ok(method),
            (Some(Method::FirstFound(_)), Some(order)) => Ok(Some(Method::FirstFound(order))),
            _ => Err(Failure::Refused(say!(words, "cli-order-needs-first-found"))),
        }
    }
}

/// Reads a flag's search.
pub fn method(text: &str) -> Result<Method, String> {
    text.parse().map_err(|()| say!(asked_words(), "cli-bad-search"))
}

fn order(text: &str) -> Result<DirectionOrder, String> {
    text.parse().map_err(|()| say!(asked_words(), "cli-bad-order"))
}

#[derive(Serialize)]
struct CostJson {
    search: &'static str,
    seconds: u64,
    eaten: u32,
    pushes: Count,
    peak_queue: Count,
    /// Whether the counts are below the most that can be counted.
    exact: bool,
}

/// What is told besides the meals.
#[derive(Clone, Copy, Debug, Default)]
pub struct Detail {
    boards: bool,
    method: Option<Method>,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    let detail = Detail { boards: args.boards, method: args.search.method(words)? };
    let mut gap = "";
    args.level.each_level(words, SideLimit::SHOWING, |posted| {
        if args.json {
            return Ok(print_json(out, &cost(&posted.level, detail.method.unwrap_or_default()))?);
        }
        write!(out, "{gap}")?;
        gap = "\n";
        Ok(print(&posted.level, detail, words, out)?)
    })
}

fn cost(level: &Level, method: Method) -> CostJson {
    let mut run = Run::new(level.start().clone());
    let SearchCost { pushes, peak } = run.finish_by(method, |_, _| ());
    let Score { eaten, seconds } = run.score();
    CostJson {
        search: method.id(),
        seconds,
        eaten,
        pushes,
        peak_queue: peak,
        exact: pushes < Count::MOST,
    }
}

pub fn print(level: &Level, detail: Detail, words: Words, out: &mut impl Write) -> io::Result<()> {
    introduce(level, words, out)?;
    let mut run = Run::new(level.start().clone());
    let mut choices = Vec::new();
    let mut total = SearchCost::default();
    match detail.method {
        Some(method) => {
            total = run.finish_by(method, |prey, cost| choices.push((prey.reason(), Some(cost))))
        }
        None => run.finish_greedily(|prey| choices.push((prey.reason(), None))),
    }
    let own = run.meals().iter().zip(choices.iter().map(Some));
    let mut meals: Vec<_> = own.chain(run.rival_meals().iter().map(|meal| (meal, None))).collect();
    meals.sort_by_key(|(meal, _)| meal.second());
    if detail.boards {
        draw(run.start(), out)?;
    }
    for same_second in meals.chunk_by(|(a, _), (b, _)| a.second() == b.second()) {
        let seconds = same_second[0].0.second();
        let second = say!(words, "unit-seconds", seconds = seconds);
        for &(meal, choice) in same_second {
            write!(
                out,
                "{second:>7}  {}",
                describe(meal, choice.map(|(reason, _)| reason), words)
            )?;
            if let Some((_, Some(cost))) = choice {
                write!(out, " {}", say!(words, "trace-cost", pushes = count(cost.pushes)))?;
            }
            writeln!(out)?;
        }
        if detail.boards {
            draw(&run.position_at(seconds), out)?;
        }
    }
    conclude(&run, words, out)?;
    if let Some(method) = detail.method {
        let search = words.method_name(method);
        let [pushes, peak] = [total.pushes, total.peak].map(count);
        writeln!(
            out,
            "{}",
            say!(words, "trace-total-cost", search = search, pushes = pushes, peak = peak)
        )?;
    }
    Ok(())
}

fn conclude(run: &Run, words: Words, out: &mut impl Write) -> io::Result<()> {
    let Position { board, shark, rival, .. } = &run.end();
    writeln!(out, "{}", words.ending(&Ending::of(board, shark, *rival)))?;
    let Score { eaten, seconds } = run.score();
    let total = say!(words, "trace-total", seconds = seconds, eaten = eaten, size = shark.size);
    writeln!(out, "{total}")
}

fn introduce(level: &Level, words: Words, out: &mut impl Write) -> io::Result<()> {
    let Position { board, shark, rival, shepherd } = level.start();
    let name = words.level_name(level);
    let Extent { rows, cols } = board.extent();
    let cell = shark.cell.to_string();
    let size = shark.size;
    let start =
        say!(words, "trace-start", name = name, rows = rows, cols = cols, cell = cell, size = size);
    writeln!(out, "{start}")?;
    if let Some(rival) = rival {
        writeln!(out, "{}", say!(words, "trace-rival-start", cell = rival.cell.to_string()))?;
    }
    if *shepherd > 0 {
        writeln!(out, "{}", say!(words, "trace-shepherd", allowed = shepherd))?;
    }
    Ok(())
}

/// The shark's meals come with a reason, and the rival's with none.
fn describe(meal: &Meal, reason: Option<&Reason>, words: Words) -> String {
    let id = match (reason, meal.made_it_grow()) {
        (Some(_), false) => "trace-meal",
        (Some(_), true) => "trace-meal-and-growth",
        (None, false) => "trace-rival-meal",
        (None, true) => "trace-rival-meal-and-growth",
    };
    let cell = meal.cell().to_string();
    let eats = say!(words, id, fish = meal.fish.get(), size = meal.shark.size, cell = cell);
    match reason {
        Some(reason) => format!("{} {eats}", words.reason(reason)),
        None => eats,
    }
}

fn draw(position: &Position, out: &mut impl Write) -> io::Result<()> {
    writeln!(out)?;
    for row in rows_of(position) {
        writeln!(out, "         {row}")?;
    }
    writeln!(out)
}
