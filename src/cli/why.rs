//! `baby-shark why`

use std::io::{self, Write};

use serde::Serialize;

use super::{Done, Failure, print_json, source::Source};
use crate::{
    level::SideLimit,
    tutor::{self, Variant},
    words::{self, say},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, or - for standard input
    #[arg(default_value = "-")]
    level: Source,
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
    mistakes: Vec<&'static str>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Done {
    let (got, mut all_right) = (args.got, true);
    args.level.each_level(SideLimit::SHOWING, |found| {
        let expected = found.level.solve().seconds;
        let fitting = u64::try_from(got)
            .map(|got| tutor::explaining(found.level.start(), got))
            .unwrap_or_default();
        all_right &= u64::try_from(got) == Ok(expected);
        if args.json {
            let mistakes = fitting.iter().map(|variant| variant.mistake.id()).collect();
            return Ok(print_json(out, &Why { expected, got, mistakes })?);
        }
        writeln!(out, "{}", words::why(expected, got, &fitting))?;
        Ok(list(&fitting, out)?)
    })?;
    if all_right { Ok(()) } else { Err(Failure::Wrong) }
}

pub fn list(variants: &[Variant], out: &mut impl Write) -> io::Result<()> {
    variants.iter().try_for_each(|&variant| {
        let (name, advice) = (words::mistake_name(variant.mistake), words::mistake_advice(variant));
        writeln!(out, "\n  {name} ({})\n  {advice}", variant.mistake.id())
    })
}

/// Reads a flag's mistake.
pub fn variant(text: &str) -> Result<Variant, String> {
    let ids = || tutor::Mistake::all().map(tutor::Mistake::id).collect::<Vec<_>>().join(", ");
    text.parse().map_err(|()| say!("cli-bad-mistake", ids = ids()))
}
