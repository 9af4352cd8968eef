//! A statement that was forgotten: clearing, marking or pushing a cell, or the twin of its neighbour.

use super::{Chance::*, Edits, statements::Gap};
use crate::judge::{
    SourceLanguage::*,
    syntax::{Shape, Span},
};

const PUSHES: [&str; 7] = ["push", "push_back", "emplace", "append", "heappush", "add", "offer"];

impl<'a> Edits<'a> {
    pub(super) fn add_statements(&mut self) {
        // A statement will often do in several places, and the first that is tried is offered. A reset
        // belongs at the start of a search, and a cell is cleared with the rest of its meal.
        let mut gaps = self.gaps();
        gaps.sort_by_key(|gap| (gap.rank > 0, !self.syntax.is_a_function(gap.block)));
        for &gap in &gaps {
            self.add_resets(gap);
        }
        gaps.sort_by_key(|&gap| {
            (!self.is_in_a_meal(gap), !self.is_before_a_push(gap), !self.is_last(gap))
        });
        for gap in gaps {
            self.add_cell_statements(gap);
            self.add_updates(gap);
            self.add_twins(gap);
            self.extend_branch(gap);
            self.add_calls(gap);
            self.add_guards(gap);
            if gap.next().is_empty() && !self.syntax.is_a_function(gap.block) {
                self.insert(Fair, gap, "break");
                self.insert(Remote, gap, "continue");
            }
        }
    }

    /// Whether its block counts something up, or clears a cell, outside any loop over cells.
    pub(super) fn is_in_a_meal(&self, gap: Gap) -> bool {
        let syntax = self.syntax;
        let is_of_a_meal = |(target, sign, value): (Span, &str, Span)| {
            let is_its_own = syntax.statement_of(target.start).is_some_and(|statement| {
                gap.block.statements.contains(statement) && syntax.is_simple(statement)
            });
            is_its_own
                && (sign != "=" || (syntax.has_any(&target, &["["]) && syntax.text(&value) == "0"))
        };
        (!syntax.is_a_loop(gap.block) || syntax.is_a_while(gap.block))
            && syntax.assignments().any(is_of_a_meal)
    }

    pub(super) fn is_before_a_push(&self, gap: Gap) -> bool {
        self.syntax.is_simple(&gap.next()) && self.syntax.has_any(&gap.next(), &PUSHES)
    }

    /// As `y = fish.y` is to `x = fish.x`, and `visit(r + 1, c)` to `visit(r - 1, c)`.
    fn add_twins(&mut self, gap: Gap) {
        let syntax = self.syntax;
        let is_one_line = |statement: &&Span| !syntax.text(statement).contains('\n');
        for statement in gap.block.statements.iter().filter(is_one_line) {
            let mut twins = Vec::new();
            if [gap.before(), gap.next()].contains(statement) {
                twins = self.further_keys(statement);
            }
            let is_a_step =
                |&place: &usize| syntax.is_any(place, &["+", "-"]) && syntax.at(place + 1) == "1";
            for step in statement.clone().filter(is_a_step).filter(|_| gap.before() == *statement) {
                let turned = if syntax.at(step) == "+" { "-" } else { "+" };
                twins.push(
                    self.rewritten(statement, |place| (place == step).then(|| turned.into())),
                );
            }
            for twin in twins {
                self.insert(Fair, gap, twin.trim_end_matches(';'));
            }
        }
    }

    /// An `if` on one line has no block to add to. It may be the one that grows, or that finds the shark.
    fn extend_branch(&mut self, gap: Gap) {
        let syntax = self.syntax;
        let branch = gap.next();
        let is_on_one_line =
            !syntax.text(&branch).contains('\n') && syntax.before(branch.end) != "}";
        let Some(condition) =
            syntax.conditions().find(|condition| branch.contains(&condition.start))
        else {
            return;
        };
        if !is_on_one_line || syntax.has_any(&branch, &["else", "continue", "break", "return"]) {
            return;
        }
        let mut statements = Vec::new();
        for [own, _] in
            syntax.compared_variables().iter().filter(|[own, _]| condition.contains(&own.start))
        {
            statements
                .extend([format!("{} = 0", syntax.text(own)), self.increment(syntax.text(own))]);
        }
        for [grid, _, col] in condition.clone().filter_map(|place| syntax.cell_at(place)) {
            statements.push(format!("{} = 0", syntax.text(&(grid.start..col.end + 1))));
        }
        let body = condition.end + 1..branch.end;
        for added in statements.into_iter().filter(|_| !body.is_empty()) {
            let own = syntax.text(&body).trim_end_matches(';');
            let extended = if syntax.language == Python {
                format!("{own}; {added}")
            } else {
                format!("{{ {own}; {added}; }}")
            };
            self.replace(Fair, &body, extended);
        }
    }

    /// For the cells that the code has just spoken of.
    fn add_cell_statements(&mut self, gap: Gap) {
        let syntax = self.syntax;
        let before = gap.before();
        let spoken = match self.is_last(gap) || self.is_before_a_push(gap) {
            true => gap.block.header.start..gap.block.body.end,
            false => before.start..before.end.min(before.start + 40),
        };
        let is_spoken_of = |[_, col]: &&[String; 2]| {
            syntax.has_any(&spoken, &[col.split(['[', '.', '-']).next().unwrap_or_default()])
        };
        let is_at_the_shark = syntax.has_any(&gap.block.header, &["9"])
            || syntax.has_any(&spoken, &["index", "indexOf"]);
        let clearing = if is_at_the_shark {
            High
        } else if self.is_in_a_meal(gap) {
            Fair
        } else {
            Low
        };
        let cells = self.cells_visible_at(gap.place());
        for cell @ [row, col] in cells.iter().filter(is_spoken_of) {
            for grid in self.grids_visible_at(gap.place()) {
                let entry = format!("{grid}[{row}][{col}]");
                if self.holds_booleans(grid) {
                    let truth = if syntax.language == Python { "True" } else { "true" };
                    self.insert(Fair, gap, &format!("{entry} = {truth}"));
                    continue;
                }
                self.insert(clearing, gap, &format!("{entry} = 0"));
                self.insert(Low, gap, &format!("{entry} = 1"));
                let is_in_a_search = self.is_last(gap)
                    && syntax.has_any(&spoken, &["push", "append", "add", "offer", "++"]);
                for [from_row, from_col] in
                    cells.iter().filter(|_| is_in_a_search && gap.block.statements.len() < 8)
                {
                    self.insert(
                        Remote,
                        gap,
                        &format!("{entry} = {grid}[{from_row}][{from_col}] + 1"),
                    );
                }
            }
            if self.is_last(gap) {
                self.add_pushes(gap, cell);
            }
        }
        self.add_flat_marks(gap, &spoken);
    }

    /// The same where the board is kept in a flat list.
    fn add_flat_marks(&mut self, gap: Gap, spoken: &Span) {
        let place = gap.place();
        if !self.grids_visible_at(place).is_empty() || spoken.len() > 120 {
            return;
        }
        let mut indices = self.values_at(place);
        indices.retain(|index| self.syntax.text(spoken).contains(index));
        for list in self.variables.visible(place, Shape::List) {
            for index in &indices {
                self.insert(Low, gap, &format!("{list}[{index}] = 0"));
                self.insert(Remote, gap, &format!("{list}[{index}] = 1"));
            }
        }
    }

    /// Each call and each assignment that has a cell in it, with this cell in its place.
    fn add_pushes(&mut self, gap: Gap, cell: &[String; 2]) {
        let syntax = self.syntax;
        for statement in syntax.blocks.iter().flat_map(|block| &block.statements) {
            let is_a_push = syntax.is_simple(statement)
                && !syntax.is_a_declaration(statement)
                && syntax.cell_at(statement.start).is_none()
                && self.variables.is_visible(syntax.at(statement.start), gap.place());
            if let Some(push) = is_a_push.then(|| self.with_cell(statement, cell)).flatten() {
                self.insert(Remote, gap, push.trim_end_matches(';'));
            }
        }
        let [row, col] = cell;
        for place in
            syntax.all().filter(|&place| syntax.at(place) == "in" && syntax.at(place + 2) != "(")
        {
            if self.variables.is_visible(syntax.at(place + 1), gap.place()) {
                self.insert(Low, gap, &format!("{}.add(({row}, {col}))", syntax.at(place + 1)));
            }
        }
    }
}
