//! A forgotten `if` that passes a cell over, or ends the run.

use super::{Chance::*, Edits, conditions::CellTest, statements::Gap};
use crate::judge::{SourceLanguage::*, syntax::Shape};

impl Edits<'_> {
    pub(super) fn add_guards(&mut self, gap: Gap) {
        if gap.next().is_empty() {
            return;
        }
        let syntax = self.syntax;
        let jump = if syntax.is_a_function(gap.block) { "return" } else { "continue" };
        if syntax.is_a_loop(gap.block) || syntax.is_a_function(gap.block) {
            for test in self.tests_for_next(gap) {
                self.add_guard(gap, &test.refuses, jump);
            }
        }
        // The statement may have lost the `if` that it began with.
        let next = gap.next();
        if self.is_before_a_push(gap) && gap.block.statements.len() < 6 {
            for test in self.tests_for_next(gap) {
                self.replace(Remote, &next, self.guarded(&test.admits, syntax.text(&next)));
            }
        }
        if syntax.is_a_while(gap.block) {
            for test in self.tests_for_no_food(gap) {
                self.add_guard(gap, &test, "break");
            }
        }
    }

    /// Of the cell that the next statement is about.
    fn tests_for_next(&self, gap: Gap) -> Vec<CellTest> {
        let syntax = self.syntax;
        let next = gap.next();
        let head = next.start..next.end.min(next.start + 30);
        let is_visible = |span: &_| self.variables.are_visible(syntax, span, next.start);
        if let Some(cell) = self.cells_in(&head).first().filter(|cell| cell.iter().all(is_visible))
        {
            let mut tests = self.cell_tests(self.texts(cell), next.start);
            tests.extend(self.bounds_tests(self.texts(cell), self.side()));
            return tests;
        }
        // A board may be kept in a flat list, and a cell's number in a variable.
        let mut tests = Vec::new();
        let is_a_number = |&place: &usize| {
            self.variables.shape(syntax.at(place)) == Some(Shape::Scalar)
                && !syntax.is_a_member(place)
                && is_visible(&(place..place + 1))
        };
        for place in head.filter(is_a_number).take(2) {
            let name = syntax.at(place);
            tests.extend(["0", "-1"].map(|mark| CellTest::of(name, ["==", "!="], mark)));
            for list in self
                .variables
                .visible(place, Shape::List)
                .filter(|_| syntax.is_any(place + 1, &["]", ")"]))
            {
                tests.extend(self.value_tests(&format!("{list}[{name}]"), place));
            }
        }
        tests
    }

    /// Of what the statement before has just searched for.
    fn tests_for_no_food(&self, gap: Gap) -> Vec<String> {
        let syntax = self.syntax;
        let next = gap.next();
        let mut tests = Vec::new();
        let used = next.clone().take(12).filter(|&place| !syntax.is_a_member(place));
        for name in used
            .map(|place| syntax.at(place))
            .filter(|name| self.variables.is_visible(name, next.start))
        {
            let endings: &[&str] = match syntax.language {
                Python => &[" is None", " == []", " == -1"],
                Cpp => &[".empty()", " == -1"],
                Java => &[".isEmpty()", " == null", " == -1"],
                JavaScript => &[".length === 0", " == null", " === -1"],
                _ => &[" == 0", " == -1"],
            };
            tests.extend(endings.iter().map(|ending| [name, ending].concat()));
        }
        tests
    }

    fn add_guard(&mut self, gap: Gap, test: &str, jump: &str) {
        self.insert(Low, gap, &self.guarded(test, jump));
    }

    fn guarded(&self, test: &str, statement: &str) -> String {
        match self.syntax.language {
            Python => format!("if {test}: {statement}"),
            _ => format!("if ({test}) {statement}"),
        }
    }
}
