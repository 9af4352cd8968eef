//! A condition with one test fewer, one more, or one turned round.

use super::{Chance::*, Edits};
use crate::judge::{
    SourceLanguage::*,
    syntax::{CONNECTIVES, Span},
};

/// A test that a search may make of a cell.
pub(super) struct CellTest {
    /// It is true where the cell is passed over.
    pub refuses: String,
    pub admits: String,
}

impl CellTest {
    pub fn of(value: &str, [refusing, admitting]: [&str; 2], other: &str) -> Self {
        Self {
            refuses: format!("{value} {refusing} {other}"),
            admits: format!("{value} {admitting} {other}"),
        }
    }
}

impl<'a> Edits<'a> {
    pub(super) fn change_conditions(&mut self) {
        let syntax = self.syntax;
        for place in syntax.all().filter(|&place| syntax.is_any(place, &CONNECTIVES)) {
            let left = syntax.expression_before(place, &CONNECTIVES);
            let right = syntax.expression_from(place + 1, &CONNECTIVES);
            if !syntax.follows_an_operand(place)
                && !syntax.is_any(place.wrapping_sub(1), &["true", "false", "null", "None"])
            {
                continue;
            }
            self.replace(Fair, &(left.start..right.end), syntax.text(&left));
            self.replace(Fair, &(left.start..right.end), syntax.text(&right));
            self.add_twin_test(&left, syntax.at(place));
            self.add_twin_test(&right, syntax.at(place));
        }
        for condition in syntax.conditions() {
            self.extend_condition(&condition);
            self.rewrite_condition(&condition);
        }
        for place in syntax.all().filter(|_| syntax.language == JavaScript) {
            if syntax.at(place) == "=>" && syntax.at(place + 1) != "{" {
                self.add_twin_test(&syntax.expression_from(place + 1, &CONNECTIVES), "||");
            }
        }
    }

    /// The same test for the other axis, or for another sort key.
    fn add_twin_test(&mut self, test: &Span, connective: &str) {
        let own = self.syntax.text(test);
        let mut twins = self.further_keys(test);
        twins.extend(self.other_bounds(test));
        // Columns count only within a row.
        if let Some(sign) = test.clone().find(|&place| self.syntax.is_any(place, &["<", ">"])) {
            let [left, right] =
                [test.start..sign, sign + 1..test.end].map(|side| self.mirrored(&side));
            let [and, ..] = self.connectives();
            if left != self.syntax.text(&(test.start..sign))
                && right != self.syntax.text(&(sign + 1..test.end))
            {
                self.replace(Fair, test, format!("{left} == {right} {and} {own}"));
            }
        }
        for twin in twins {
            self.replace(Fair, test, format!("{own} {connective} {twin}"));
            self.replace(Low, test, format!("{twin} {connective} {own}"));
        }
    }

    /// `x >= 0` beside `x < n`, and the like.
    fn other_bounds(&self, test: &Span) -> Vec<String> {
        let [name, sign, bound] = [0, 1, 2].map(|place| self.syntax.at(test.start + place));
        let side = self.side();
        match (test.len(), sign, bound) {
            (3, "<", "0") => vec![format!("{name} >= {side}")],
            (3, ">=", "0") => vec![format!("{name} < {side}")],
            (3, "<", _) => vec![format!("{name} >= 0")],
            (3, ">=", _) => vec![format!("{name} < 0")],
            _ => Vec::new(),
        }
    }

    fn extend_condition(&mut self, condition: &Span) {
        let syntax = self.syntax;
        let own = syntax.text(condition);
        let [and, or, not] = self.connectives();
        let is_one_operand = syntax.operand_from(condition.start) == *condition;
        let negated = if is_one_operand { format!("{not}{own}") } else { format!("{not}({own})") };
        self.replace(if is_one_operand { Fair } else { Remote }, condition, negated);
        if !syntax.has_any(condition, &CONNECTIVES) {
            self.add_twin_test(condition, and);
        }
        let skips = syntax.is_any(condition.end + 1, &["continue"])
            || syntax.is_any(condition.end + 2, &["continue"]);
        let mut tests = Vec::new();
        for cell in self.cells_in(condition) {
            tests.extend(self.cell_tests(self.texts(&cell), condition.start));
        }
        // The fish may have a name of its own, or be in a flat list.
        for [_, fish] in syntax.compared_variables() {
            if condition.contains(&fish.start)
                && syntax.is_a_name(fish.start)
                && self.cells_in(&fish).is_empty()
            {
                tests.extend(self.value_tests(syntax.text(&fish), fish.start));
            }
        }
        for CellTest { refuses, admits } in tests {
            let extended = if skips {
                format!("{own} {or} {refuses}")
            } else {
                format!("{own} {and} {admits}")
            };
            self.replace(Fair, condition, extended);
        }
    }

    /// Whether the cell has been visited, is empty, or has a fish that is too large.
    pub(super) fn cell_tests(&self, [row, col]: [&str; 2], place: usize) -> Vec<CellTest> {
        let [.., not] = self.connectives();
        let mut tests = Vec::new();
        for grid in self.grids_visible_at(place) {
            let cell = format!("{grid}[{row}][{col}]");
            if self.holds_booleans(grid) {
                tests.push(CellTest { admits: format!("{not}{cell}"), refuses: cell.clone() });
                tests.push(CellTest { refuses: format!("{not}{cell}"), admits: cell });
            } else {
                tests.extend(self.value_tests(&cell, place));
            }
        }
        tests
    }

    /// Whether it is on the board, counted from 0 and from 1.
    pub(super) fn bounds_tests(&self, cell: [&str; 2], side: &str) -> [CellTest; 2] {
        let [and, or, _] = self.connectives();
        [["0", ">=", "<"], ["1", ">", "<="]].map(|[first, beyond, within]| CellTest {
            refuses: cell
                .map(|line| format!("{line} < {first} {or} {line} {beyond} {side}"))
                .join(&format!(" {or} ")),
            admits: cell
                .map(|line| format!("{line} >= {first} {and} {line} {within} {side}"))
                .join(&format!(" {and} ")),
        })
    }

    /// Whether a number that a cell holds is a mark, or too large a fish.
    pub(super) fn value_tests(&self, value: &str, place: usize) -> Vec<CellTest> {
        let is_infinity = |name: &&str| name.to_lowercase().contains("inf");
        let infinity = self.values_at(place).into_iter().find(is_infinity);
        let mut tests = vec![CellTest::of(value, ["==", "!="], "9")];
        for mark in ["0", "-1"].into_iter().chain(infinity) {
            tests.push(CellTest::of(value, ["==", "!="], mark));
            tests.push(CellTest::of(value, ["!=", "=="], mark));
        }
        if let Some(size) = &self.shark.size {
            tests.push(CellTest::of(value, [">", "<="], size));
            tests.push(CellTest::of(value, [">=", "<"], size));
        }
        tests
    }

    pub(super) fn holds_booleans(&self, grid: &str) -> bool {
        let syntax = self.syntax;
        let words = ["bool", "boolean", "true", "false", "True", "False"];
        let statements = syntax
            .all()
            .filter(|&place| syntax.at(place) == grid)
            .filter_map(|place| syntax.statement_of(place));
        statements
            .filter(|statement| syntax.is_simple(statement))
            .any(|statement| syntax.has_any(statement, &words))
    }

    /// And, or and not.
    pub(super) fn connectives(&self) -> [&'static str; 3] {
        if self.syntax.language == Python { ["and", "or", "not "] } else { ["&&", "||", "!"] }
    }

    /// The program's name for the side of the board.
    pub(super) fn side(&self) -> &'a str {
        let syntax = self.syntax;
        let bounds_a_loop = |&place: &usize| {
            let is_a_bound = syntax.is_any(place + 1, &[";", ")"])
                && ["<", "<=", "("].contains(&syntax.before(place));
            is_a_bound
                && self.variables.shape(syntax.at(place)).is_some()
                && syntax.has_any(&(place.saturating_sub(9)..place), &["for"])
        };
        let usual = ["n", "N"].into_iter().find(|name| self.variables.shape(name).is_some());
        usual
            .or_else(|| syntax.all().find(bounds_a_loop).map(|place| syntax.at(place)))
            .unwrap_or("n")
    }
}
