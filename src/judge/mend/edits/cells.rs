//! The cells that a program speaks of, such as `[nx][ny]`, and one of them in place of another.

use super::{Chance::*, Edits};
use crate::judge::syntax::Span;

/// The two expressions of a cell, where the program first has them.
pub(super) type Coordinates = [Span; 2];

impl<'a> Edits<'a> {
    /// Each place where a cell is written: as two indices, or as two items of a list.
    pub(super) fn cells_in(&self, span: &Span) -> Vec<Coordinates> {
        let syntax = self.syntax;
        let mut cells = Vec::new();
        for place in span.clone() {
            cells.extend(syntax.cell_at(place).map(|[_, row, col]| [row, col]));
            if syntax.at(place) == "," {
                let [row, col] = [syntax.operand_before(place), syntax.operand_from(place + 1)];
                if !row.is_empty() && self.mirrored(&row) == syntax.text(&col) {
                    cells.push([row, col]);
                }
            }
        }
        cells.retain(|cell| self.texts(cell)[0] != self.texts(cell)[1]);
        cells
    }

    /// Each once. They include fields such as `fish.x` and `fish.y`, even if those are never side by side.
    pub(super) fn cells_visible_at(&self, place: usize) -> Vec<[String; 2]> {
        let syntax = self.syntax;
        let is_visible = |cell: &Coordinates| {
            cell.iter().all(|part| self.variables.are_visible(syntax, part, place))
                && cell[0].clone().any(|at| syntax.is_a_name(at))
        };
        let written = self.cells_in(&syntax.all()).into_iter().filter(is_visible);
        let mut cells: Vec<_> = written.map(|cell| self.texts(&cell).map(String::from)).collect();
        let values = self.values_at(place);
        for row in &values {
            let cols = values.iter().filter(|col| differ_by_axis(row, col));
            cells.extend(cols.map(|col| [row.to_string(), col.to_string()]));
        }
        cells.sort();
        cells.dedup();
        cells
    }

    pub(super) fn texts(&self, cell: &Coordinates) -> [&'a str; 2] {
        cell.each_ref().map(|part| self.syntax.text(part))
    }

    /// Each as it is written, such as `self.sea`.
    pub(super) fn grids_visible_at(&self, place: usize) -> Vec<&'a str> {
        let syntax = self.syntax;
        let is_a_board = |[grid, row, col]: &[Span; 3]| {
            syntax.number(row.start).is_none()
                && syntax.number(col.start).is_none()
                && self.variables.are_visible(syntax, grid, place)
        };
        let cells = syntax.all().filter_map(|start| syntax.cell_at(start)).filter(is_a_board);
        let mut grids: Vec<&str> = cells.map(|[grid, ..]| syntax.text(&grid)).collect();
        grids.sort_unstable();
        grids.dedup();
        grids
    }

    /// Each of those grids at each of those cells.
    pub(super) fn grid_cells_at(&self, place: usize) -> Vec<String> {
        let cells = self.cells_visible_at(place);
        let of_grid = |grid| cells.iter().map(move |[row, col]| format!("{grid}[{row}][{col}]"));
        self.grids_visible_at(place).into_iter().flat_map(of_grid).collect()
    }

    /// The text of those tokens, with another cell in place of their first.
    pub(super) fn with_cell(&self, span: &Span, [row, col]: &[String; 2]) -> Option<String> {
        let syntax = self.syntax;
        let [own_row, own_col] = self.cells_in(span).into_iter().next()?;
        let [whole, own_row, own_col] = [span, &own_row, &own_col].map(|span| syntax.bytes(span));
        let parts =
            [whole.start..own_row.start, own_row.end..own_col.start, own_col.end..whole.end];
        let [start, middle, end] = parts.map(|bytes| syntax.code.get(bytes));
        Some([start?, row, middle?, col, end?].concat())
    }

    pub(super) fn change_cells(&mut self) {
        let syntax = self.syntax;
        for [row, col] in self.cells_in(&syntax.all()) {
            if !self.is_in_code(row.start) {
                continue;
            }
            let between = &syntax.code[syntax.bytes(&row).end..syntax.bytes(&col).start];
            for [other_row, other_col] in self.cells_visible_at(row.start) {
                self.replace(
                    Fair,
                    &(row.start..col.end),
                    [&other_row, between, &other_col].concat(),
                );
            }
        }
    }
}

/// Whether the first is a row's name and the second the column's that goes with it, either way round for `x` and `y`.
fn differ_by_axis(row: &str, col: &str) -> bool {
    let axes = [
        ["x", "y"],
        ["y", "x"],
        ["X", "Y"],
        ["Y", "X"],
        ["r", "c"],
        ["R", "C"],
        ["row", "col"],
        ["Row", "Col"],
        ["first", "second"],
        ["[0]", "[1]"],
        ["[1]", "[2]"],
    ];
    axes.iter().any(|[one, other]| {
        row.strip_suffix(one).is_some_and(|stem| col.strip_suffix(other) == Some(stem))
    })
}
