//! A forgotten update of a counter, a total, the best so far, or the shark's place.

use super::{Chance::*, Edits, statements::Gap};
use crate::judge::{SourceLanguage::*, syntax::Shape};

impl Edits<'_> {
    pub(super) fn add_updates(&mut self, gap: Gap) {
        let syntax = self.syntax;
        let place = gap.place();
        let is_last = self.is_last(gap);
        for [own, other] in syntax.compared_variables() {
            if is_last && gap.block.header.contains(&own.start) && !syntax.is_a_loop(gap.block) {
                let [own, other] = [&own, &other].map(|span| syntax.text(span));
                self.insert(Fair, gap, &format!("{own} = 0"));
                self.insert(Fair, gap, &self.increment(own));
                self.insert(Fair, gap, &format!("{own} = {other}"));
            }
        }
        let is_after_a_step = gap.rank > 0 && syntax.is_simple(&gap.before());
        let is_in_a_meal = self.is_in_a_meal(gap)
            && is_after_a_step
            && (is_last || !syntax.is_simple(&gap.next()));
        let values = self.values_at(place);
        for target in &values {
            let is_idle = self.is_never_worked_out(target);
            if is_idle && (is_in_a_meal || is_last) {
                self.insert(if is_in_a_meal { Fair } else { Low }, gap, &self.increment(target));
                self.insert(
                    Remote,
                    gap,
                    &format!(
                        "{target} = {}",
                        if syntax.language == Python { "True" } else { "true" }
                    ),
                );
            }
            if !is_in_a_meal {
                continue;
            }
            let cells = self.grid_cells_at(place);
            for value in
                values.iter().copied().chain(cells.iter().map(String::as_str)).filter(|_| is_idle)
            {
                self.insert(Low, gap, &format!("{target} += {value}"));
            }
            let is_left_behind = !self.is_set_in_a_meal(target);
            for value in values.iter().filter(|value| *value != target && is_left_behind) {
                self.insert(Remote, gap, &format!("{target} = {value}"));
            }
        }
        if is_in_a_meal {
            self.add_moves(gap);
        }
    }

    /// Puts the shark where it has eaten.
    fn add_moves(&mut self, gap: Gap) {
        let cells = self.cells_visible_at(gap.place());
        for ([row, col], [to_row, to_col]) in pairs(&cells) {
            let statement = match self.syntax.language {
                Python => format!("{row}, {col} = {to_row}, {to_col}"),
                _ => format!("{row} = {to_row}; {col} = {to_col}"),
            };
            self.insert(Low, gap, &statement);
        }
        let syntax = self.syntax;
        let is_a_pointer =
            |&place: &usize| syntax.before(place) == "*" && gap.block.header.contains(&place);
        for pointer in syntax.all().filter(is_a_pointer) {
            for value in self.values_at(gap.place()) {
                self.insert(Low, gap, &format!("*{} = {value}", syntax.at(pointer)));
            }
        }
        for shape in [Shape::Object, Shape::List] {
            let names: Vec<&str> = self.variables.visible(gap.place(), shape).collect();
            for (target, value) in pairs(&names) {
                self.insert(Remote, gap, &format!("{target} = {value}"));
            }
        }
    }

    pub(super) fn increment(&self, name: &str) -> String {
        if self.syntax.language == Python { format!("{name} += 1") } else { format!("{name}++") }
    }

    fn is_set_in_a_meal(&self, name: &str) -> bool {
        let syntax = self.syntax;
        let is_in_a_loop = |place: usize| {
            syntax
                .blocks
                .iter()
                .any(|block| syntax.is_a_while(block) && block.body.contains(&place))
        };
        name == self.side()
            || name.ends_with(']')
            || syntax.assignments().any(|(target, sign, _)| {
                syntax.text(&target) == name && (sign != "=" || is_in_a_loop(target.start))
            })
    }

    /// Whether it is only ever given constants, as a counter is that nobody counts up.
    fn is_never_worked_out(&self, name: &str) -> bool {
        let syntax = self.syntax;
        let is_worked_out = syntax.assignments().any(|(target, sign, value)| {
            syntax.text(&target) == name
                && (sign != "=" || value.clone().any(|place| syntax.is_a_name(place)))
        });
        let is_a_parameter = syntax.blocks.iter().any(|block| {
            (syntax.is_a_function(block) || syntax.at(block.header.start) == "for")
                && syntax.has_any(&block.header, &[name])
        });
        !is_worked_out && !is_a_parameter && !name.ends_with(']') && name != self.side()
    }
}

/// Each two different ones, both ways round.
fn pairs<T: PartialEq>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    items
        .iter()
        .flat_map(|one| items.iter().map(move |other| (one, other)))
        .filter(|(one, other)| one != other)
}
