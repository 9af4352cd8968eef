//! The suite as files, for a person's own judge.

use std::{io::Write, path::Path};

use crate::{
    cli::{Done, convert::deliver, tell},
    level::board_text,
    platform,
    rules::greedy_end,
    tutor,
    words::{Words, say},
};

pub fn run(folder: &Path, words: Words, out: &mut impl Write) -> Done {
    platform::make_folder(folder)?;
    let suite = tutor::suite();
    for (number, start) in (1..).zip(&suite) {
        for (ending, text) in
            [("in", board_text(start)), ("out", format!("{}\n", greedy_end(start).seconds))]
        {
            deliver(text.as_bytes(), Some(&folder.join(format!("{number:03}.{ending}"))), out)?;
        }
    }
    tell(&say!(words, "check-written", count = suite.len()));
    Ok(())
}
