//! `baby-shark why`

use std::io::{self, Write};

use serde::Serialize;

use super::{Done, Failure, asked_words, level_argument::LevelArgument, print_json};
use crate::{
    i18n::{Words, say},
    level::SideLimit,
    mistakes::{self, Variant},
};

/// The arguments of `why`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, a code, or - for standard input
    #[arg(default_value = "-")]
    level: LevelArgument,
    /// The answer that your program gave
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    got: i64,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Why {
    expected: u64,
    got: i64,
    mistakes: Vec<String>,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    let got = args.got;
    let mut all_right = true;
    args.level.each_level(words, SideLimit::SHOWING, |posted| {
        let expected = posted.level.solve().seconds;
        let fitting = u64::try_from(got)
            .map(|got| mistakes::explaining(posted.level.start(), got))
            .unwrap_or_default();
        all_right &= u64::try_from(got) == Ok(expected);
        if args.json {
            let mistakes = fitting.iter().map(|variant| variant.id()).collect();
            return Ok(print_json(out, &Why { expected, got, mistakes })?);
        }
        if !posted.level.start().is_plain() && u64::try_from(got) != Ok(expected) {
            return Ok(writeln!(out, "{}", say!(words, "why-not-plain", expected = expected))?);
        }
        writeln!(out, "{}", words.why(expected, got, &fitting))?;
        Ok(list(&fitting, words, out)?)
    })?;
    if all_right { Ok(()) } else { Err(Failure::Wrong) }
}

pub fn list(variants: &[Variant], words: Words, out: &mut impl Write) -> io::Result<()> {
    for &variant in variants {
        let name = words.variant_name(variant);
        let advice = words.mistake_advice(variant);
        writeln!(out, "\n  {name} ({})\n  {advice}", variant.id())?;
    }
    Ok(())
}

/// Reads a flag's mistake.
pub fn variant(text: &str) -> Result<Variant, String> {
    let ids = || mistakes::Mistake::all().map(mistakes::Mistake::id).collect::<Vec<_>>().join(", ");
    text.parse().map_err(|()| say!(asked_words(), "cli-bad-mistake", ids = ids()))
}
