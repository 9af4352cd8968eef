//! `baby-shark levels`

use std::io::Write;

use serde::Serialize;

use super::{Done, print_json};
use crate::{i18n::Words, level::catalogue};

/// The arguments of `levels`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct LevelJson<'a> {
    id: &'a str,
    name: &'a str,
    chapter: &'a str,
    campaign: bool,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    for chapter in catalogue::chapters() {
        if !args.json {
            writeln!(out, "{}", words.chapter_name(chapter))?;
        }
        for builtin in chapter.all_levels() {
            let id = builtin.id;
            let level = builtin.level();
            if args.json {
                let name = &level.about.name;
                print_json(
                    out,
                    &LevelJson {
                        id,
                        name,
                        chapter: chapter.id,
                        campaign: chapter.kind == catalogue::ChapterKind::Campaign,
                    },
                )?;
            } else {
                writeln!(out, "  {id:<22}{}", words.level_name(&level))?;
            }
        }
    }
    Ok(())
}
