//! `baby-shark pack`

use std::{io::Write, path::PathBuf};

use super::{Done, Failure, level_argument::LevelArgument, write_output};
use crate::{
    i18n::Words,
    level::{Contents, Item, LevelOrPack, Pack, ReadErrorKind, Shared, SideLimit},
};

/// The arguments of `pack`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Files, built-in levels' ids, codes, or - for standard input
    #[arg(value_name = "LEVEL", default_value = "-")]
    levels: Vec<LevelArgument>,
    /// The pack's name [default: that of the first LEVEL, if it is a pack]
    #[arg(long)]
    name: Option<String>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    let mut pack = Pack::default();
    for source in &args.levels {
        let Shared { level_or_pack, .. } = gather(source, words)?;
        if pack.levels.is_empty()
            && let LevelOrPack::Pack(first) = &level_or_pack
        {
            pack.about = first.about.clone();
        }
        pack.levels.extend(level_or_pack.into_levels());
        if pack.levels.len() > Pack::MOST_LEVELS {
            return Err(ReadErrorKind::TooManyLevels.into());
        }
    }
    if let Some(name) = &args.name {
        pack.about.name.clone_from(name);
    }
    write_output(pack.to_ron()?.as_bytes(), args.output.as_deref(), out)
}

/// All that the source holds, as one thing. Several boards make a pack.
pub fn gather(source: &LevelArgument, words: Words) -> Result<Shared, Failure> {
    let level_or_pack =
        match source.read(words)?.contents(Pack::MOST_LEVELS + 1, SideLimit::SOLVING)? {
            Contents::One(Item::Code(shared)) => return Ok(shared),
            Contents::One(Item::Ron(level_or_pack)) => level_or_pack,
            Contents::One(Item::Board(posted)) => LevelOrPack::Level(posted.level),
            Contents::Several(boards) if boards.len() > Pack::MOST_LEVELS => {
                return Err(ReadErrorKind::TooManyLevels.into());
            }
            Contents::Several(boards) => {
                let levels = boards.into_iter().map(|posted| posted.level).collect();
                LevelOrPack::Pack(Pack { levels, ..Pack::default() })
            }
        };
    Ok(Shared { level_or_pack, challenge: None })
}
