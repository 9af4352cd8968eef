//! `baby-shark generate`

use std::{io::Write, path::PathBuf};

use super::{
    Done, Failure,
    convert::{check_name, written},
    tell, write_output,
};
use crate::{
    generator::{Recipe, WallLayout},
    i18n::{Words, say},
    level::{Format, SideLimit},
    platform,
};

/// The arguments of `generate`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The side of the board
    #[arg(long, value_name = "N", default_value_t = Recipe::default().side)]
    #[arg(value_parser = clap::value_parser!(u16).range(2..=i64::from(SideLimit::SOLVING.0)))]
    size: u16,
    /// How many fish [default: a quarter of the water]
    #[arg(long, value_name = "K")]
    fish: Option<usize>,
    /// How many rocks, besides the layout's walls
    #[arg(long, value_name = "K", default_value_t = 0)]
    rocks: usize,
    /// How many arches, which only a small shark fits through
    #[arg(long, value_name = "K", default_value_t = 0)]
    arches: usize,
    /// How many currents, which run one way
    #[arg(long, value_name = "K", default_value_t = 0)]
    currents: usize,
    /// Add a rival, a greedy shark that eats the same fish
    #[arg(long)]
    rival: bool,
    /// Nobody steers: the player places up to this many rocks, 3 at most
    #[arg(long, value_name = "N", default_value_t = 0)]
    shepherd: u8,
    /// The shape of the water
    #[arg(long, value_name = "L", default_value = "open")]
    layout: WallLayout,
    /// The same seed makes the same level on any machine [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Only a level on which the greedy shark has been beaten, in fish or in seconds
    #[arg(long)]
    beatable: bool,
    /// The format to write
    #[arg(long, default_value = "ron")]
    to: Format,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    let Args {
        size: side, fish, rocks, arches, currents, rival, shepherd, layout, beatable, ..
    } = *args;
    check_name(args.output.as_deref(), args.to, words)?;
    if beatable && side > SideLimit::SHOWING.0 {
        return Err(Failure::Refused(say!(
            words,
            "generate-too-large",
            limit = SideLimit::SHOWING.0
        )));
    }
    let seed = args.seed.unwrap_or_else(platform::fresh_seed);
    let recipe =
        Recipe { side, fish, rocks, arches, currents, rival, shepherd, layout, seed, beatable };
    let level = recipe.make(|| true).map_err(|why| Failure::Refused(words.recipe_error(why)))?;
    write_output(written(&level, args.to, words)?.as_bytes(), args.output.as_deref(), out)?;
    if args.seed.is_none() {
        tell(&say!(words, "generate-seed", seed = seed));
    }
    Ok(())
}
