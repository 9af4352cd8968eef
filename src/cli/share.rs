//! `baby-shark share`

use std::io::Write;

use super::{Done, level_argument::LevelArgument, pack::gather};
use crate::{i18n::Words, level::Challenge};

/// The arguments of `share`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, a code, or - for standard input
    #[arg(default_value = "-")]
    level: LevelArgument,
    /// A route to beat, as U, D, L and R, or a shepherd's rocks, as "0,4 2,1"; in a pack, on its first level
    #[arg(long, value_name = "LETTERS")]
    route: Option<String>,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    let mut shared = gather(&args.level, words)?;
    if let Some(route) = &args.route {
        shared.challenge = Challenge::new(0, &shared.level_or_pack.levels()[0], route)?;
    }
    Ok(writeln!(out, "{}", shared.to_code()?)?)
}
