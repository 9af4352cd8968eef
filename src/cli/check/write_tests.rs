//! The suite as files, for a person's own judge.

use std::{io::Write, path::Path};

use crate::{
    cli::{Done, Failure, tell, write_output},
    i18n::{Words, printable_path, say},
    level::board_text,
    mistakes::{self, BoardPurpose},
    platform,
    rules::{Position, greedy_end},
};

pub fn run(folder: &Path, may_replace: bool, words: Words, out: &mut impl Write) -> Done {
    let suite = mistakes::suite_with_purposes();
    let mut files = Vec::new();
    let mut index = format!("# {}\n\n{}\n", say!(words, "suite-title"), say!(words, "suite-about"));
    for (number, (start, purpose)) in (1..).zip(&suite) {
        files.push((folder.join(format!("{number:03}.in")), board_text(start)));
        files.push((
            folder.join(format!("{number:03}.out")),
            format!("{}\n", greedy_end(start).seconds),
        ));
        index += &format!("\n## {number:03} ({})\n\n", purpose.id());
        index += &format!("{}\n\n", words.board_purpose(purpose));
        for catch in catches(start, purpose, words) {
            index += &format!("- {catch}\n");
        }
    }
    files.push((folder.join("INDEX.md"), index));
    if !may_replace
        && let Some((file, _)) = files.iter().find(|(file, text)| holds_other_than(file, text))
    {
        return Err(Failure::Refused(say!(
            words,
            "check-would-replace",
            file = printable_path(file)
        )));
    }
    platform::make_folder(folder)?;
    for (file, text) in &files {
        write_output(text.as_bytes(), Some(file), out)?;
    }
    tell(&say!(words, "check-written", count = suite.len()));
    Ok(())
}

fn holds_other_than(file: &Path, text: &str) -> bool {
    platform::is_file(file)
        && !platform::read_file(file).is_ok_and(|old| old.bytes == text.as_bytes())
}

fn catches(start: &Position, purpose: &BoardPurpose, words: Words) -> Vec<String> {
    let mut catches = Vec::new();
    if let BoardPurpose::Chosen(mutants) = purpose {
        catches.extend(mutants.iter().map(|mutant| words.mutant(mutant)));
    }
    for variant in mistakes::caught_by(start) {
        catches.push(format!("{} (`{variant}`)", words.variant_name(variant)));
    }
    if catches.is_empty() {
        catches.push(say!(words, "suite-nothing-known"));
    }
    catches
}
