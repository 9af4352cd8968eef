//! The two conditions that are most often wrong in several places at once, written afresh: whether a
//! cell is on the board, and whether a fish beats the best so far.

use super::{Chance::*, Edits};
use crate::judge::syntax::{CONNECTIVES, Span};

impl<'a> Edits<'a> {
    pub(super) fn rewrite_condition(&mut self, condition: &Span) {
        let syntax = self.syntax;
        let signs = condition.clone().filter(|&place| syntax.is_a_comparison(place));
        let comparisons: Vec<[Span; 2]> = signs
            .map(|sign| [syntax.operand_before(sign), syntax.operand_from(sign + 1)])
            .collect();
        self.rewrite_bounds(condition, &comparisons);
        self.rewrite_ranking(condition, &comparisons);
    }

    fn rewrite_bounds(&mut self, condition: &Span, comparisons: &[[Span; 2]]) {
        let syntax = self.syntax;
        for [row, col] in self.cells_visible_at(condition.start) {
            let is_a_line =
                |side: &Span| [&row, &col].iter().any(|line| *line == syntax.text(side));
            let bounds: Vec<&[Span; 2]> =
                comparisons.iter().filter(|sides| sides.iter().any(is_a_line)).collect();
            let Some(tests) = self.tests_round(condition, &bounds) else { continue };
            let limits = bounds
                .iter()
                .copied()
                .flatten()
                .filter(|side| !is_a_line(side) && syntax.is_a_name(side.start));
            let side = limits.map(|side| syntax.text(side)).next().unwrap_or(self.side());
            for test in self.bounds_tests([&row, &col], side) {
                self.replace(Low, &tests, test.refuses);
                self.replace(Low, &tests, test.admits);
            }
        }
    }

    /// The keys are what the branch goes on to note down, as in `best = dist`.
    fn rewrite_ranking(&mut self, condition: &Span, comparisons: &[[Span; 2]]) {
        let syntax = self.syntax;
        let Some(statement) = syntax.statement_of(condition.start) else { return };
        let [and, or, _] = self.connectives();
        let branch = syntax.blocks.iter().find(|block| block.header.contains(&condition.start));
        let branch = branch.map_or(condition.end..statement.end, |block| block.body.clone());
        let mut keys: Vec<[&str; 2]> = Vec::new();
        for (target, sign, value) in
            syntax.assignments().filter(|(target, ..)| branch.contains(&target.start))
        {
            if sign == "="
                && syntax.operand_from(value.start) == value
                && syntax.is_a_name(value.start)
            {
                keys.push([&value, &target].map(|side| syntax.text(side)));
            }
        }
        let is_a_key = |sides: &&[Span; 2]| {
            keys.iter().any(|key| sides.iter().all(|side| key.contains(&syntax.text(side))))
        };
        let ranking: Vec<&[Span; 2]> = comparisons.iter().filter(is_a_key).collect();
        let (Some(tests), &[one, two, three]) = (self.tests_round(condition, &ranking), &keys[..])
        else {
            return;
        };
        let orders = [[one, two, three], [one, three, two], [three, one, two], [three, two, one]];
        for [[a, best_a], [b, best_b], [c, best_c]] in orders {
            let tie = format!("{b} < {best_b} {or} ({b} == {best_b} {and} {c} < {best_c})");
            let better = format!("{a} < {best_a} {or} ({a} == {best_a} {and} ({tie}))");
            self.replace(
                Low,
                &tests,
                if tests == *condition { better } else { format!("({better})") },
            );
            self.replace(Low, &tests, format!("{a} == {best_a} {and} ({tie})"));
        }
    }

    /// The condition's outermost tests, from the first that has one of those comparisons to the last.
    fn tests_round(&self, condition: &Span, comparisons: &[&[Span; 2]]) -> Option<Span> {
        let syntax = self.syntax;
        let is_outermost = |&place: &usize| {
            syntax.is_any(place, &CONNECTIVES)
                && syntax.parent(place) == syntax.parent(condition.start)
        };
        let start = (condition.start..comparisons.first()?[0].start).rfind(is_outermost);
        let end = (comparisons.last()?[1].end..condition.end).find(is_outermost);
        Some(
            start.map_or(condition.start, |connective| connective + 1)
                ..end.unwrap_or(condition.end),
        )
    }
}
