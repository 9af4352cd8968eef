//! `baby-shark pack`

use std::{io::Write, path::PathBuf};

use super::{Done, Failure, convert::deliver, source::Source};
use crate::{
    level::{Contents, Fault, Item, Pack, Parcel, Shared, SideLimit},
    words::Words,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Files, built-in levels' ids, codes, or - for standard input
    #[arg(value_name = "LEVEL", default_value = "-")]
    levels: Vec<Source>,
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
        let Shared { parcel, .. } = gather(source, words)?;
        if pack.levels.is_empty()
            && let Parcel::Pack(first) = &parcel
        {
            pack.about = first.about.clone();
        }
        pack.levels.extend(parcel.into_levels());
        if pack.levels.len() > Pack::MOST_LEVELS {
            return Err(Fault::TooManyLevels.into());
        }
    }
    if let Some(name) = &args.name {
        pack.about.name.clone_from(name);
    }
    deliver(pack.to_ron()?.as_bytes(), args.output.as_deref(), out)
}

/// All that the source holds, as one thing. Several boards make a pack.
pub fn gather(source: &Source, words: Words) -> Result<Shared, Failure> {
    let parcel = match source.read(words)?.contents(Pack::MOST_LEVELS + 1, SideLimit::SOLVING)? {
        Contents::One(Item::Code(shared)) => return Ok(shared),
        Contents::One(Item::Ron(parcel)) => parcel,
        Contents::One(Item::Board(posted)) => Parcel::Level(posted.level),
        Contents::Several(boards) if boards.len() > Pack::MOST_LEVELS => {
            return Err(Fault::TooManyLevels.into());
        }
        Contents::Several(boards) => {
            let levels = boards.into_iter().map(|posted| posted.level).collect();
            Parcel::Pack(Pack { levels, ..Pack::default() })
        }
    };
    Ok(Shared { parcel, challenge: None })
}
