//! A row of cells, before it is known which board it belongs to.

use std::ops::Range;

use super::tokens::{BoardToken, BoardTokenKind, TABLE_CELL};

/// Numbers and empty cells, or a sheet's column letters.
#[derive(Clone, Debug)]
pub struct Row {
    /// There is at least one.
    pub cells: Vec<BoardToken>,
    /// One that is marked as that, as in `0 9 0 # 67`.
    pub answer: Option<u64>,
}

impl Row {
    /// `tokens` are cells and separators. An empty cell keeps its place.
    pub fn new(tokens: &[BoardToken], answer: Option<u64>) -> Self {
        let separators = || {
            tokens.iter().filter_map(|token| match token.kind {
                BoardTokenKind::Separator(separator) => Some(separator),
                _ => None,
            })
        };
        let separator = separators().find(|&separator| separator != b'\t').unwrap_or(b'\t');
        let is_cell = |token: &&BoardToken| !matches!(token.kind, BoardTokenKind::Separator(_));
        let mut cells = Vec::new();
        for field in tokens.split(|token| token.kind == BoardTokenKind::Separator(separator)) {
            let mut filled = field.iter().filter(is_cell);
            match (filled.next(), filled.next()) {
                (Some(&cell), None) => cells.push(cell),
                (None, _) => cells.push(BoardToken::new(BoardTokenKind::Empty, tokens[0].span())),
                // Spaces part these cells, so the separators mean nothing.
                _ => {
                    return Self {
                        cells: tokens.iter().filter(is_cell).copied().collect(),
                        answer,
                    };
                }
            }
        }
        // A table's outer bars are not the edges of empty cells.
        if [b'|', TABLE_CELL].contains(&separator) && cells[0].kind == BoardTokenKind::Empty {
            cells.remove(0);
            if separator == b'|' && cells.len() > 1 {
                cells.pop_if(|last| last.kind == BoardTokenKind::Empty);
            }
        }
        Self { cells, answer }
    }

    /// How many empty cells it starts with.
    pub fn indent(&self) -> usize {
        self.cells.iter().take_while(|cell| cell.kind == BoardTokenKind::Empty).count()
    }

    /// Without the empty cells at either end.
    pub fn filled(&self) -> &[BoardToken] {
        let from_first = &self.cells[self.indent()..];
        let trailing =
            from_first.iter().rev().take_while(|cell| cell.kind == BoardTokenKind::Empty).count();
        &from_first[..from_first.len() - trailing]
    }

    pub fn is_empty(&self) -> bool {
        self.filled().is_empty()
    }

    pub fn has(&self, kind: BoardTokenKind) -> bool {
        self.cells.iter().any(|cell| cell.kind == kind)
    }

    /// Its number, if it has only one.
    pub fn lone(&self) -> Option<BoardToken> {
        match *self.filled() {
            [only] if only.is_number() => Some(only),
            _ => None,
        }
    }

    pub fn is_letters(&self) -> bool {
        self.filled().first().is_some_and(|cell| cell.kind == BoardTokenKind::Word)
    }

    pub fn span(&self) -> Range<usize> {
        let ends = self.filled().last().unwrap_or(&self.cells[0]).span().end;
        self.cells[0].span().start..ends
    }
}
