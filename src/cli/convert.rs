//! `baby-shark convert`, and the writing of levels that `generate` shares.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use super::{Done, Failure, level_argument::LevelArgument, write_output};
use crate::{
    Level,
    i18n::{Words, say},
    level::{self, Format, SideLimit},
};

/// The arguments of `convert`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, a code, or - for standard input
    #[arg(default_value = "-")]
    level: LevelArgument,
    /// The format to write
    #[arg(long)]
    to: Format,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    check_name(args.output.as_deref(), args.to, words)?;
    let mut text = String::new();
    args.level.each_level(words, SideLimit::SOLVING, |posted| {
        if args.to == Format::Ron && !text.is_empty() {
            return Err(Failure::Refused(say!(words, "convert-several")));
        }
        text += &written(&posted.level, args.to, words)?;
        Ok(())
    })?;
    write_output(text.as_bytes(), args.output.as_deref(), out)
}

/// Refuses to write a file that could not be read back.
pub fn check_name(file: Option<&Path>, format: Format, words: Words) -> Done {
    let is_ron = file.is_some_and(|file| level::names_a_level_file(&file.to_string_lossy()));
    if is_ron && format == Format::Text {
        return Err(Failure::Refused(say!(words, "convert-text-as-ron")));
    }
    Ok(())
}

pub fn written(level: &Level, format: Format, words: Words) -> Result<String, Failure> {
    level.write(format).map_err(|obstacles| Failure::Refused(words.not_text(&obstacles)))
}
