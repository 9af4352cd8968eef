//! Takes the wrappings off board text, one kind at a time, so that only plain rows are left to read.

mod code_edges;
mod edits;
mod empty_cells;
mod escapes;
mod exponents;
mod header;
mod line_numbers;
mod lists;
mod markup;
mod sheet_line;

use std::borrow::Cow;

use edits::{Edits, Shifts};

use crate::level::{SideLimit, error::Flaw};

/// A step that finds nothing of its kind makes no edits, and then nothing is copied.
type Step = fn(&str, &mut Edits);

/// From the outermost wrapping to the innermost.
const STEPS: [Step; 8] = [
    markup::unwrap_text,
    markup::unwrap_tables,
    escapes::unwrap,
    exponents::unwrap,
    header::unwrap,
    line_numbers::unwrap,
    lists::unwrap,
    code_edges::unwrap,
];

/// The only ones that can find anything among digits and spaces.
const LABEL_STEPS: [Step; 2] = [header::unwrap, line_numbers::unwrap];

pub struct Unwrapped<'a> {
    text: Cow<'a, str>,
    /// One for each step that changed the text.
    shifts: Vec<Shifts>,
}

impl<'a> Unwrapped<'a> {
    pub fn new(text: &'a str, limit: SideLimit) -> Result<Self, Flaw> {
        let mut unwrapped = Self { text: text.into(), shifts: Vec::new() };
        let is_bare = is_digits_and_spaces(text);
        let steps: &[Step] = if is_bare { &LABEL_STEPS } else { &STEPS };
        for step in steps {
            let mut edits = Edits::new(&unwrapped.text);
            step(&unwrapped.text, &mut edits);
            unwrapped.adopt(edits.finish());
        }
        if is_bare {
            return Ok(unwrapped);
        }
        let mut edits = Edits::new(&unwrapped.text);
        empty_cells::fill(&unwrapped.text, &mut edits, limit)
            .map_err(|flaw| unwrapped.in_original(flaw))?;
        unwrapped.adopt(edits.finish());
        Ok(unwrapped)
    }

    fn adopt(&mut self, edited: Option<(String, Shifts)>) {
        if let Some((text, shifts)) = edited {
            self.text = text.into();
            self.shifts.push(shifts);
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same flaw, with its place in the text as it was given.
    pub fn in_original(&self, mut flaw: Flaw) -> Flaw {
        for shifts in self.shifts.iter().rev() {
            flaw.span = flaw.span.map(|span| shifts.undo(span));
        }
        flaw
    }
}

/// Nearly every large board is, and one look at it is faster than one for each step.
fn is_digits_and_spaces(text: &str) -> bool {
    let is_bare = |all: bool, &byte: &u8| {
        all & (byte.is_ascii_digit() | (byte == b' ') | (byte == b'\n') | (byte == b'\r'))
    };
    text.as_bytes().chunks(4096).all(|block| block.iter().fold(true, is_bare))
}

/// What one step makes of a text.
#[cfg(test)]
fn after(step: Step, text: &str) -> String {
    let mut edits = Edits::new(text);
    step(text, &mut edits);
    edits.finish().map_or(text.to_owned(), |(edited, _)| edited)
}
