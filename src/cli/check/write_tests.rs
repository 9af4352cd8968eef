//! The suite as files, for a person's own judge.

use std::{io::Write, path::Path};

use crate::{
    cli::{Done, convert::deliver, tell},
    level::board_text,
    platform,
    rules::{Position, greedy_end},
    tutor::{self, Purpose},
    words::{Words, say},
};

pub fn run(folder: &Path, words: Words, out: &mut impl Write) -> Done {
    platform::make_folder(folder)?;
    let suite = tutor::suite_with_purposes();
    let mut index = format!("# {}\n\n{}\n", say!(words, "suite-title"), say!(words, "suite-about"));
    for (number, (start, purpose)) in (1..).zip(&suite) {
        for (ending, text) in
            [("in", board_text(start)), ("out", format!("{}\n", greedy_end(start).seconds))]
        {
            deliver(text.as_bytes(), Some(&folder.join(format!("{number:03}.{ending}"))), out)?;
        }
        index += &format!("\n## {number:03} ({})\n\n", purpose.id());
        index += &format!("{}\n\n", words.board_purpose(purpose));
        for catch in catches(start, purpose, words) {
            index += &format!("- {catch}\n");
        }
    }
    deliver(index.as_bytes(), Some(&folder.join("INDEX.md")), out)?;
    tell(&say!(words, "check-written", count = suite.len()));
    Ok(())
}

fn catches(start: &Position, purpose: &Purpose, words: Words) -> Vec<String> {
    let mut catches = Vec::new();
    if let Purpose::Chosen(mutants) = purpose {
        catches.extend(mutants.iter().map(|mutant| words.mutant(mutant)));
    }
    for variant in tutor::caught_by(start) {
        catches.push(format!("{} (`{variant}`)", words.variant_name(variant)));
    }
    if catches.is_empty() {
        catches.push(say!(words, "suite-nothing-known"));
    }
    catches
}
