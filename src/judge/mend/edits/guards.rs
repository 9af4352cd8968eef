//! A forgotten `if` that passes a cell over, or ends the run.

use super::{Chance::*, Edits, statements::Gap};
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
                self.add_guard(gap, &test, jump);
            }
        }
        if syntax.is_a_while(gap.block) {
            for test in self.tests_for_no_food(gap) {
                self.add_guard(gap, &test, "break");
            }
        }
    }

    /// Of the cell that the next statement is about.
    fn tests_for_next(&self, gap: Gap) -> Vec<String> {
        let syntax = self.syntax;
        let next = gap.next();
        let head = next.start..next.end.min(next.start + 30);
        let [_, or, _] = self.connectives();
        let side = self.side();
        let mut tests = Vec::new();
        let is_visible = |span: &_| self.variables.are_visible(syntax, span, next.start);
        if let Some(cell) = self.cells_in(&head).first().filter(|cell| cell.iter().all(is_visible))
        {
            let cell = self.texts(cell);
            tests.extend(self.cell_tests(cell, next.start).into_iter().map(|test| test.refuses));
            let bounds = cell.map(|line| format!("{line} < 0 {or} {line} >= {side}"));
            let from_one = cell.map(|line| format!("{line} < 1 {or} {line} > {side}"));
            tests.extend([bounds.join(&format!(" {or} ")), from_one.join(&format!(" {or} "))]);
            tests.extend(bounds);
        }
        // A board may be kept in a flat list.
        for place in
            head.filter(|&place| syntax.at(place + 1) == "[" && syntax.at(place + 3) == "]")
        {
            let item = syntax.operand_from(place);
            if item.len() == 4 && syntax.is_a_name(place + 2) && is_visible(&item) {
                for list in self.variables.visible(place, Shape::List) {
                    let item = format!("{list}[{}]", syntax.at(place + 2));
                    tests.extend(
                        self.value_tests(&item, place).into_iter().map(|test| test.refuses),
                    );
                }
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
        let guard = match self.syntax.language {
            Python => format!("if {test}: {jump}"),
            _ => format!("if ({test}) {jump}"),
        };
        self.insert(Low, gap, &guard);
    }
}
