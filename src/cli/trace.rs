//! `baby-shark trace`

use std::io::{self, Write};

use super::{Done, source::Source};
use crate::{
    Level,
    level::{SideLimit, rows_of},
    rules::{Ending, Extent, Meal, Position, Reason, Run, Score},
    words::{Words, say},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, a code, or - for standard input
    #[arg(default_value = "-")]
    level: Source,
    /// Draw the board at the start and after each meal
    #[arg(long)]
    boards: bool,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    let mut gap = "";
    args.level.each_level(words, SideLimit::SHOWING, |posted| {
        write!(out, "{gap}")?;
        gap = "\n";
        Ok(print(&posted.level, args.boards, words, out)?)
    })
}

pub fn print(level: &Level, boards: bool, words: Words, out: &mut impl Write) -> io::Result<()> {
    introduce(level, words, out)?;
    let mut run = Run::new(level.start().clone());
    let mut reasons = Vec::new();
    run.finish_greedily(|prey| reasons.push(prey.reason()));

    let own = run.meals().iter().zip(reasons.iter().map(Some));
    let mut meals: Vec<_> = own.chain(run.rival_meals().iter().map(|meal| (meal, None))).collect();
    meals.sort_by_key(|(meal, _)| meal.second());
    if boards {
        draw(run.start(), out)?;
    }
    for same_second in meals.chunk_by(|(a, _), (b, _)| a.second() == b.second()) {
        let seconds = same_second[0].0.second();
        let second = say!(words, "unit-seconds", seconds = seconds);
        for &(meal, reason) in same_second {
            writeln!(out, "{second:>7}  {}", describe(meal, reason, words))?;
        }
        if boards {
            draw(&run.position_at(seconds), out)?;
        }
    }

    let Position { board, shark, .. } = &run.end();
    writeln!(out, "{}", words.ending(&Ending::of(board, shark)))?;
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
