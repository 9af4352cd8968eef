//! `baby-shark solve`

use std::io::Write;

use serde::Serialize;

use super::{Done, print_json, source::Source};
use crate::{
    Level,
    level::SideLimit,
    rules::{GreedyHunts, Meal},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Files, built-in levels' ids, or - for standard input
    #[arg(value_name = "LEVEL", default_value = "-")]
    levels: Vec<Source>,
    /// Print one JSON object for each board, with every meal
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Solved {
    seconds: u64,
    eaten: u32,
    size: u32,
    meals: Vec<MealJson>,
}

#[derive(Serialize)]
pub struct MealJson {
    row: u16,
    col: u16,
    fish: u32,
    second: u64,
}

impl From<Meal> for MealJson {
    fn from(meal: Meal) -> Self {
        let cell = meal.cell();
        Self { row: cell.row, col: cell.col, fish: meal.fish.get(), second: meal.second() }
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Done {
    for source in &args.levels {
        source.each_level(SideLimit::SOLVING, |found| {
            if args.json {
                print_json(out, &solved(&found.level))?;
            } else {
                writeln!(out, "{}", found.level.solve().seconds)?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

fn solved(level: &Level) -> Solved {
    let mut hunts = GreedyHunts::new(level.start().clone());
    let meals = hunts.by_ref().map(|(_, meal)| meal.into()).collect();
    let shark = hunts.position().shark;
    Solved { seconds: shark.seconds, eaten: shark.eaten, size: shark.size, meals }
}
