//! `baby-shark trace`

use std::io::{self, Write};

use super::{Done, source::Source};
use crate::{
    Level,
    level::{SideLimit, row_notation},
    rules::{Ending, Extent, GreedyHunts, Position},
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
    let Position { board, shark } = level.start();
    let name = words.level_name(level);
    let Extent { rows, cols } = board.extent();
    let cell = shark.cell.to_string();
    let size = shark.size;
    let start =
        say!(words, "trace-start", name = name, rows = rows, cols = cols, cell = cell, size = size);
    writeln!(out, "{start}")?;

    let mut hunts = GreedyHunts::new(level.start().clone());
    loop {
        if boards {
            draw(hunts.position(), out)?;
        }
        let Some((prey, meal)) = hunts.next() else { break };
        let id = if meal.made_it_grow() { "trace-meal-and-growth" } else { "trace-meal" };
        let eats = say!(words, id, fish = meal.fish.get(), size = meal.shark.size);
        let second = say!(words, "unit-seconds", seconds = meal.second());
        writeln!(out, "{second:>7}  {} {eats}", words.reason(&prey.reason()))?;
    }

    let Position { board, shark } = hunts.position();
    writeln!(out, "{}", words.ending(&Ending::of(board, shark)))?;
    let total =
        say!(words, "trace-total", seconds = shark.seconds, eaten = shark.eaten, size = shark.size);
    writeln!(out, "{total}")
}

fn draw(position: &Position, out: &mut impl Write) -> io::Result<()> {
    writeln!(out)?;
    for row in row_notation(&position.board, Some(position.shark.cell)) {
        writeln!(out, "         {row}")?;
    }
    writeln!(out)
}
