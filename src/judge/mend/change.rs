//! An edit as a person is told of it: one line, before and after.

use serde::{Deserialize, Serialize};

use crate::judge::Source;

/// One line that is changed, added, dropped or moved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mend {
    /// From 1. For a line that is added, the number that it gets.
    pub line: usize,
    /// It is empty if the line is added.
    pub old: String,
    /// It is empty if the line is dropped.
    pub new: String,
    /// The number that the line gets, if it is moved.
    pub moved_to: Option<usize>,
}

impl Mend {
    /// `None` unless the two differ in one line.
    pub(super) fn between(before: &str, after: &str) -> Option<Self> {
        let [before, after] = [before, after].map(|code| code.lines().collect::<Vec<_>>());
        let same_start = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
        let [before, after] = [&before[same_start..], &after[same_start..]];
        let from_the_end = before.iter().rev().zip(after.iter().rev());
        let same_end = from_the_end.take_while(|(old, new)| old == new).count();
        let [before, after] = [before, after].map(|lines| &lines[..lines.len() - same_end]);
        let first = same_start + 1;
        let last = same_start + before.len();
        let is_moved = |old: &str, new: &str| old.trim() == new.trim() && !old.trim().is_empty();
        let (line, old, new, moved_to) = match (before, after) {
            ([old], [new]) => (first, *old, *new, None),
            ([old], []) => (first, *old, "", None),
            ([], [new]) => (first, "", *new, None),
            ([old, rest @ ..], [others @ .., new]) if rest == others && is_moved(old, new) => {
                (first, *old, *new, Some(last))
            }
            ([rest @ .., old], [new, others @ ..]) if rest == others && is_moved(old, new) => {
                (last, *old, *new, Some(first))
            }
            _ => return None,
        };
        Some(Self { line, old: old.into(), new: new.into(), moved_to })
    }

    /// For the code as it was written. `None` if more than the spacing of its line was changed to
    /// let the program run.
    pub(super) fn in_own_words(self, source: &Source) -> Option<Self> {
        let written = source.written_line(self.line);
        let is_the_same = |judged: &str| {
            source.as_written(judged).split_whitespace().eq(written.split_whitespace())
        };
        if !self.old.is_empty() && !is_the_same(&self.old) {
            return None;
        }
        let old = if self.old.is_empty() { "" } else { written };
        let margin = if self.new.is_empty() { "" } else { source.lost_margin() };
        Some(Self {
            old: old.into(),
            new: margin.to_owned() + &source.as_written(&self.new),
            ..self
        })
    }

    /// The text has to be the one that was judged, with line feeds.
    pub fn apply(&self, text: &str) -> String {
        let mut lines: Vec<&str> = text.split('\n').collect();
        if !self.old.is_empty() && self.line <= lines.len() {
            lines.remove(self.line - 1);
        }
        if !self.new.is_empty() {
            lines.insert((self.moved_to.unwrap_or(self.line) - 1).min(lines.len()), &self.new);
        }
        lines.join("\n")
    }
}
