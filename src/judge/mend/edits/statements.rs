//! A statement that is dropped or moved, and the places where one can be put.

use super::{
    Chance::{self, *},
    Edits,
};
use crate::judge::{
    SourceLanguage::*,
    syntax::{Block, Span},
};

/// A statement is seldom further than this many lines from where it belongs.
const FURTHEST_MOVE: usize = 14;

/// The place before a block's statement, or after its last.
#[derive(Clone, Copy)]
pub(super) struct Gap<'a> {
    pub block: &'a Block,
    /// How many statements are before it.
    pub rank: usize,
}

impl Gap<'_> {
    /// The token after it.
    pub fn place(self) -> usize {
        self.block.statements.get(self.rank).map_or(self.block.body.end, |next| next.start)
    }

    /// The statement before it, or else the block's header.
    pub fn before(self) -> Span {
        self.rank
            .checked_sub(1)
            .map_or(&self.block.header, |rank| &self.block.statements[rank])
            .clone()
    }

    pub fn next(self) -> Span {
        self.block.statements.get(self.rank).cloned().unwrap_or_default()
    }
}

impl<'a> Edits<'a> {
    /// But for those after a jump, which are never reached. A block's last is first, as the likeliest.
    pub(super) fn gaps(&self) -> Vec<Gap<'a>> {
        let of_block = |block: &'a Block| {
            (0..=block.statements.len()).rev().map(move |rank| Gap { block, rank })
        };
        let blocks = self
            .syntax
            .blocks
            .iter()
            .filter(|block| !block.statements.is_empty() || !block.is_top_level());
        let gaps = blocks.flat_map(of_block);
        gaps.filter(|gap| gap.rank == 0 || !self.syntax.is_a_jump(&gap.before())).collect()
    }

    /// Whether nothing but a jump comes after it in its block.
    pub(super) fn is_last(&self, gap: Gap) -> bool {
        gap.next().is_empty() || self.syntax.is_a_jump(&gap.next())
    }

    /// The statement is given without its semicolon.
    pub(super) fn insert(&mut self, chance: Chance, gap: Gap, statement: &str) {
        let semicolon = if self.syntax.language == Python { "" } else { ";" };
        let (byte, text) = self.insertion(gap, &[statement, semicolon].concat());
        self.add(chance, byte..byte, text);
    }

    /// On a line of its own, unless the gap is within a line.
    fn insertion(&self, gap: Gap, statement: &str) -> (usize, String) {
        let syntax = self.syntax;
        let place = gap.place();
        if !syntax.starts_a_line(place) {
            return (syntax.bytes(&(place..place)).start, format!("{statement} "));
        }
        let indentation = match gap.block.statements.first() {
            Some(first) => syntax.indentation(first.start).to_owned(),
            None => format!("{}    ", syntax.indentation(place)),
        };
        match place.checked_sub(1) {
            Some(last) => (syntax.line_end(last), format!("\n{indentation}{statement}")),
            None => (syntax.line_start(place), format!("{indentation}{statement}\n")),
        }
    }

    pub(super) fn drop_statements(&mut self) {
        let syntax = self.syntax;
        for block in &syntax.blocks {
            for statement in &block.statements {
                if syntax.is_a_declaration(statement)
                    || syntax.is_any(statement.start, &["import", "from"])
                {
                    continue;
                }
                if syntax.language == Python && block.statements.len() == 1 {
                    self.replace(High, statement, "pass");
                } else if let Some(line) = self.own_line(statement) {
                    self.add(High, line, "");
                } else {
                    self.remove(High, statement);
                }
            }
        }
    }

    /// Its bytes with the line break before them, if the statement has one line to itself.
    fn own_line(&self, statement: &Span) -> Option<std::ops::Range<usize>> {
        let syntax = self.syntax;
        let is_alone = syntax.starts_a_line(statement.start) && syntax.starts_a_line(statement.end);
        let start = syntax.line_start(statement.start).checked_sub(1)?;
        (is_alone && !syntax.text(statement).contains('\n'))
            .then(|| start..syntax.line_end(statement.end - 1))
    }

    pub(super) fn move_statements(&mut self) {
        let syntax = self.syntax;
        let gaps = self.gaps();
        for block in &syntax.blocks {
            for statement in &block.statements {
                let Some(line) = self.own_line(statement) else { continue };
                let is_near = |gap: &&Gap| {
                    let both = statement.start.min(gap.place())..statement.end.max(gap.place());
                    syntax.starts_a_line(gap.place()) && syntax.block_of(&both).is_some()
                };
                for &gap in gaps.iter().filter(is_near) {
                    let (byte, text) = self.insertion(gap, syntax.code[line.clone()].trim_start());
                    let (bytes, passed, moved) = if byte <= line.start {
                        let passed = &syntax.code[byte..line.start];
                        (byte..line.end, passed, [&text, passed].concat())
                    } else {
                        let passed = &syntax.code[line.end..byte.max(line.end)];
                        (line.start..byte.max(line.end), passed, [passed, &text].concat())
                    };
                    let is_declared = syntax.is_a_declaration(statement);
                    let chance = match passed.matches('\n').count() {
                        // Only its indentation changes.
                        0 => High,
                        _ if !is_declared
                            && !self.variables.are_visible(syntax, statement, gap.place()) =>
                        {
                            continue;
                        }
                        1..=2 if !is_declared => Low,
                        lines if lines <= FURTHEST_MOVE => Remote,
                        _ => continue,
                    };
                    self.add(chance, bytes, moved);
                }
            }
        }
    }
}
