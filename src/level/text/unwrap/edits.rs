//! Changes a text, and remembers where each part of the result came from.

use std::ops::Range;

/// Replacements, made from the start of a text to its end.
pub struct Edits<'a> {
    source: &'a str,
    edited: String,
    /// How much of the source `edited` stands for.
    done: usize,
    shifts: Vec<Shift>,
}

/// From `edited` on, the result is the source from `source` on. There may be millions, hence `u32`.
struct Shift {
    edited: u32,
    source: u32,
}

pub struct Shifts(Vec<Shift>);

impl<'a> Edits<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, edited: String::new(), done: 0, shifts: Vec::new() }
    }

    /// Where the last edit ended. The next may not start before it.
    pub fn done(&self) -> usize {
        self.done
    }

    pub fn replace(&mut self, span: Range<usize>, with: &str) {
        self.edited.push_str(&self.source[self.done..span.start]);
        self.edited.push_str(with);
        self.done = span.end;
        if with.len() != span.len() {
            self.shifts.push(Shift { edited: self.edited.len() as u32, source: span.end as u32 });
        }
    }

    pub fn insert(&mut self, at: usize, text: &str) {
        self.replace(at..at, text);
    }

    pub fn remove(&mut self, span: Range<usize>) {
        self.replace(span, "");
    }

    /// The result, or `None` if there were no edits.
    pub fn finish(mut self) -> Option<(String, Shifts)> {
        if self.done == 0 && self.edited.is_empty() {
            return None;
        }
        self.edited.push_str(&self.source[self.done..]);
        Some((self.edited, Shifts(self.shifts)))
    }
}

impl Shifts {
    /// Where a span of the result stood in the source.
    pub fn undo(&self, span: Range<usize>) -> Range<usize> {
        let start = self.source_of(span.start);
        if span.is_empty() { start..start } else { start..self.source_of(span.end - 1) + 1 }
    }

    fn source_of(&self, at: usize) -> usize {
        let (before, after) = self.0.split_at(self.0.partition_point(|s| s.edited as usize <= at));
        let source = before.last().map_or(at, |s| s.source as usize + (at - s.edited as usize));
        // What was put in has no place of its own, and takes that of what follows it.
        after.first().map_or(source, |next| source.min(next.source as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_leads_back_past_edits_of_any_length() {
        let mut edits = Edits::new("a<br>b,,c");
        edits.replace(1..5, "\n");
        edits.replace(6..8, " 0 0 ");
        let (edited, shifts) = edits.finish().unwrap();
        assert_eq!(edited, "a\nb 0 0 c");
        assert_eq!([0..1, 2..3, 8..9].map(|span| shifts.undo(span)), [0..1, 5..6, 8..9]);
        assert!(Edits::new("a").finish().is_none());
    }
}
