//! Reads a block of rows as boards, if there is exactly one way to.
//!
//! This is a search of a small graph. Its nodes are the rows at which something may start. Its edges
//! are the readings that `forms` proposes there, and the rows that may be passed over, such as an
//! answer. A reading counts only if the rest of the block can be read too. In
//!
//! ```text
//! 0 1 2
//! 0 9 0
//! 0 0 0
//! 1 0 0
//! ```
//!
//! the first three rows are a board, but leave a row over. So the only reading is the last three,
//! under column numbers.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    cutter::Surroundings,
    errors,
    forms::{BoardReading, Rows},
    prose::Prose,
    row::Row,
    tokens::BoardTokenKind,
};
use crate::level::{Level, ReadErrorKind, SideLimit, error::SpannedError};

/// Rows with no prose between them.
#[derive(Debug, Default)]
pub struct Block {
    pub rows: Vec<Row>,
    pub setting: Surroundings,
    pub above: Above,
}

/// What comes just before a block.
#[derive(Debug, Default)]
pub enum Above {
    #[default]
    Nothing,
    Prose(Prose),
    /// With its side.
    Board(usize),
}

/// What a block holds, in order.
pub enum BoardsFound {
    Board(Level, Option<u64>),
    /// With the place of its row.
    Answer(usize),
}

/// A row at which something may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct BlockNode {
    row: usize,
    is_under_a_number: bool,
}

/// The ways on from a node.
#[derive(Default)]
struct Edges {
    readings: Vec<BoardReading>,
    /// Where passing over its row leads.
    passed_over: Option<BlockNode>,
}

impl BlockNode {
    fn after(self, reading: &BoardReading) -> Self {
        Self { row: self.row + reading.rows, is_under_a_number: false }
    }
}

impl Block {
    /// `below` is the prose that ends the block, which may be a damaged row of it.
    pub fn read(
        &self,
        text: &str,
        limit: SideLimit,
        below: Option<&Prose>,
    ) -> Result<Vec<BoardsFound>, SpannedError> {
        let mut graph = self.graph(text, limit);
        let mut finishing = BTreeSet::new();
        for (&node, edges) in graph.iter_mut().rev() {
            edges.readings.retain(|reading| finishing.contains(&node.after(reading)));
            edges.passed_over.take_if(|next| !finishing.contains(next));
            if node.row == self.rows.len()
                || edges.passed_over.is_some()
                || !edges.readings.is_empty()
            {
                finishing.insert(node);
            }
        }
        let mut node = BlockNode { row: 0, is_under_a_number: false };
        if !finishing.contains(&node) {
            let stuck = graph.last_key_value().map_or(node, |(&furthest, _)| furthest);
            return Err(self.fault_at(stuck, text, limit, below));
        }
        let mut found = Vec::new();
        while node.row < self.rows.len() {
            // Every reading that could be the next board, however many rows are passed over first.
            let mut passed = vec![node];
            while let Some(next) = graph[&passed[passed.len() - 1]].passed_over {
                passed.push(next);
            }
            let mut proposed = Vec::new();
            for &start in &passed {
                let readings = graph.remove(&start).unwrap_or_default().readings;
                proposed.extend(readings.into_iter().map(|reading| (start, reading)));
                graph.insert(start, Edges::default());
            }
            let Some((start, board, end)) = self.the_only_one(proposed)? else {
                found.extend(self.answers(node.row..self.rows.len()));
                break;
            };
            found.extend(self.answers(node.row..start));
            let answer = self.rows[end - 1].answer.or(self.rows[start].answer);
            found.push(BoardsFound::Board(board, answer));
            node = BlockNode { row: end, is_under_a_number: false };
        }
        Ok(found)
    }

    fn graph(&self, text: &str, limit: SideLimit) -> BTreeMap<BlockNode, Edges> {
        let first_filled = self.rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
        let writes_water = self.rows.iter().any(|row| row.has(BoardTokenKind::Digit(0)));
        let mut graph = BTreeMap::new();
        let mut waiting = BTreeSet::from([BlockNode { row: 0, is_under_a_number: false }]);
        while let Some(node) = waiting.pop_first() {
            let mut edges = Edges::default();
            if node.row < self.rows.len() {
                let is_in_first_gap = (1..=first_filled).contains(&node.row);
                let is_under_a_bare_gap = is_in_first_gap && matches!(self.above, Above::Nothing);
                let rows = Rows { is_under_a_bare_gap, ..self.rows_from(node, text, limit) };
                edges.readings = rows.readings();
                edges.passed_over = self.pass_over(node, rows, writes_water);
            }
            waiting.extend(
                edges.readings.iter().map(|reading| node.after(reading)).chain(edges.passed_over),
            );
            graph.insert(node, edges);
        }
        graph
    }

    fn rows_from<'a>(&'a self, node: BlockNode, text: &'a str, limit: SideLimit) -> Rows<'a> {
        Rows {
            rows: &self.rows[node.row..],
            text,
            limit,
            is_code: self.setting == Surroundings::Code,
            is_under_a_number: node.is_under_a_number,
            is_under_a_bare_gap: false,
        }
    }

    /// An empty row, column letters and a posted answer can be passed over.
    fn pass_over(&self, node: BlockNode, rows: Rows, writes_water: bool) -> Option<BlockNode> {
        let row = &self.rows[node.row];
        if row.is_empty() || (row.is_letters() && rows.labelled().is_none()) {
            return Some(BlockNode { row: node.row + 1, ..node });
        }
        let digits = row.lone()?.digits(rows.text)?;
        let is_a_sheets_row = row.cells.len() > 1 && !writes_water;
        let is_row_at = |place: usize, side| {
            Rows { rows: &self.rows, ..rows }.run_together_row(place, side).is_some()
        };
        let neighbours = [node.row.checked_sub(1), Some(node.row + 1)].into_iter().flatten();
        let is_among_rows = match digits.len() {
            1 => false,
            _ if digits[0] == 0 => true,
            2 => rows.run_together_rows(0, 2).is_some(),
            side => {
                is_row_at(node.row, side)
                    && neighbours.into_iter().any(|place| is_row_at(place, side))
            }
        };
        let is_size_line = rows.size_line().is_some_and(|side| {
            let below = Rows { rows: &rows.rows[1..], ..rows };
            let has_the_width =
                |row: &Row| side > 1 && [row.filled().len(), row.cells.len()].contains(&side);
            let is_above_a_row = below.rows.first().is_some_and(has_the_width)
                && (side > 2 || below.size_line().is_none());
            is_above_a_row || (is_row_at(node.row + 1, side) && is_row_at(node.row + 2, side))
        });
        let next = BlockNode { row: node.row + 1, is_under_a_number: true };
        (!is_a_sheets_row && !is_among_rows && !is_size_line).then_some(next)
    }

    fn answers(&self, rows: std::ops::Range<usize>) -> impl Iterator<Item = BoardsFound> {
        rows.filter(|&row| self.rows[row].lone().is_some()).map(BoardsFound::Answer)
    }

    /// The board, between its first row and the row after its last. `None` if none was proposed.
    fn the_only_one(
        &self,
        proposed: Vec<(BlockNode, BoardReading)>,
    ) -> Result<Option<(usize, Level, usize)>, SpannedError> {
        let sides = || proposed.iter().map(|(_, reading)| reading.side);
        let sides = [sides().max(), sides().min()].map(Option::unwrap_or_default);
        let mut proposed = proposed.into_iter();
        let Some((start, first)) = proposed.next() else { return Ok(None) };
        let span = self.rows[start.row].span();
        if sides[0] != sides[1] || proposed.any(|(_, other)| other.board != first.board) {
            return Err(ReadErrorKind::TwoReadings(sides).at(span));
        }
        let board = first.board.ok_or(ReadErrorKind::EmptyCell.at(span))?;
        Ok(Some((start.row, board, start.row + first.rows)))
    }

    fn fault_at(
        &self,
        stuck: BlockNode,
        text: &str,
        limit: SideLimit,
        below: Option<&Prose>,
    ) -> SpannedError {
        // The number that was passed over last is then the size line of the rows that cannot be read.
        let size_line = self.rows[..stuck.row].iter().rposition(|row| !row.is_empty());
        let row = size_line.filter(|_| stuck.is_under_a_number).unwrap_or(stuck.row);
        let rows = self.rows_from(BlockNode { row, ..stuck }, text, limit);
        let row_above = self.rows[..row].last().and_then(|above| errors::width(above, text));
        let above = match row_above {
            Some(side) => &Above::Board(side),
            None if row == 0 => &self.above,
            None => &Above::Nothing,
        };
        errors::explain(rows, above, below)
    }
}
