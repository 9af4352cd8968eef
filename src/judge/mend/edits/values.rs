//! A value that is off by one, or is the wrong thing altogether.

use super::{Chance::*, Edits, constants::AMPLE};
use crate::judge::syntax::{CONNECTIVES, Shape, Span};

/// What a whole value may come after.
const BEFORE_A_VALUE: [&str; 14] =
    ["=", "+=", "(", "[", "{", ",", ":", "<", "<=", ">", ">=", "==", "===", "return"];

impl Edits<'_> {
    pub(super) fn change_values(&mut self) {
        for place in self.syntax.all() {
            if self.is_in_code(place) {
                self.drop_term(place);
                self.adjust_operand(place);
                self.replace_argument(place);
                self.replace_compared(place);
            }
        }
        self.replace_assigned_values();
    }

    fn drop_term(&mut self, place: usize) {
        let syntax = self.syntax;
        if syntax.is_any(place, &["+", "-", "*", "%"]) && syntax.follows_an_operand(place) {
            let [left, right] = [syntax.operand_before(place), syntax.operand_from(place + 1)];
            let chance = if syntax.number(place + 1).is_some() { High } else { Low };
            self.remove(chance, &(place..right.end));
            self.replace(Low, &(left.start..right.end), syntax.text(&right));
        }
    }

    fn adjust_operand(&mut self, place: usize) {
        let syntax = self.syntax;
        let operand = syntax.operand_from(place);
        let may_be_a_number = self.variables.shape(syntax.at(place)).is_some_and(|shape| {
            !syntax.is_a_member(place) && (shape == Shape::Scalar || operand.len() > 1)
        });
        let is_compared = syntax.is_a_comparison(operand.end);
        let is_whole = syntax.expression_from(place, &CONNECTIVES) == operand;
        let is_a_target = syntax.is_any(operand.end, &["=", "+=", "-=", "of"]);
        if !may_be_a_number || is_a_target {
            return;
        }
        let text = syntax.text(&operand);
        if is_compared && syntax.has_any(&syntax.all(), &["%"]) {
            self.replace(Low, &operand, format!("{text} % {}", self.side()));
        }
        if is_whole && BEFORE_A_VALUE.contains(&syntax.before(place)) {
            let is_an_index = syntax.before(place) == "[" && syntax.follows_an_operand(place - 1);
            let chance = if is_an_index { Remote } else { Low };
            self.replace(chance, &operand, format!("{text} + 1"));
            self.replace(chance, &operand, format!("{text} - 1"));
            for constant in ["0", "-1"].into_iter().filter(|_| syntax.before(place) == "return") {
                self.replace(Low, &operand, constant);
            }
            if ["(", ",", "{"].contains(&syntax.before(place)) {
                self.replace(Remote, &operand, format!("-{text}"));
                self.replace(Remote, &operand, "0");
            }
        }
    }

    /// What something is compared with, where a name's or a number's own edits do not reach.
    fn replace_compared(&mut self, sign: usize) {
        let syntax = self.syntax;
        let other = syntax.expression_from(sign + 1, &CONNECTIVES);
        if !syntax.is_a_comparison(sign) || other.is_empty() {
            return;
        }
        let is_of_a_cell = syntax.before(sign) == "]";
        for value in self.values_at(sign) {
            if other.len() > 1 {
                self.replace(Low, &other, value);
            }
            for order in ["<", "<=", ">", ">="]
                .into_iter()
                .filter(|_| is_of_a_cell && syntax.is_any(sign, &["==", "!=", "===", "!=="]))
            {
                self.replace(Remote, &(sign..other.end), format!("{order} {value}"));
            }
        }
    }

    /// An argument or an index that is worked out, such as `abs(r - y) + abs(c - x)`.
    fn replace_argument(&mut self, place: usize) {
        let syntax = self.syntax;
        let argument = syntax.expression_from(place, &[]);
        let is_an_argument = ["(", "[", "{", ",", ":"].contains(&syntax.before(place))
            && syntax.is_any(argument.end, &[")", "]", "}", ","]);
        let is_arithmetic = syntax.has_any(&argument, &["+", "-"])
            && argument.len() > 2
            && !argument
                .clone()
                .any(|at| syntax.is_a_comparison(at) || syntax.is_any(at, &[",", ";"]));
        if is_an_argument && is_arithmetic {
            self.replace(Low, &argument, "0");
            self.replace_by_distance(&argument);
        }
    }

    fn replace_by_distance(&mut self, value: &Span) {
        let is_manhattan = self.syntax.has_any(value, &["abs"]);
        for other in self.values_at(value.start) {
            self.replace(if is_manhattan { High } else { Remote }, value, other);
            self.replace(if is_manhattan { High } else { Remote }, value, format!("{other} + 1"));
        }
        if !is_manhattan {
            return;
        }
        let mut cells = self.grid_cells_at(value.start);
        for table in self.variables.visible(value.start, Shape::List) {
            let keys = value
                .clone()
                .map(|place| self.syntax.at(place))
                .filter(|key| self.variables.shape(key).is_some());
            cells.extend(keys.map(|key| format!("{table}[{key}]")));
        }
        for cell in cells {
            for change in ["", " + 1", " - 1"] {
                self.replace(High, value, [&cell, change].concat());
            }
        }
    }

    fn replace_assigned_values(&mut self) {
        let syntax = self.syntax;
        for (target, sign, value) in syntax.assignments() {
            if !self.is_in_code(target.start) {
                continue;
            }
            if value.is_empty() {
                self.add_more_than_one(&target);
                continue;
            }
            self.reuse_values(&target, &value);
            if syntax.is_any(value.start, &["[", "{", "new"]) {
                continue;
            }
            let is_added = sign == "+=";
            self.replace(if is_added { High } else { Low }, &value, "1");
            self.replace(Low, &value, "0");
            if sign == "="
                && syntax.operand_from(value.start) == value
                && syntax
                    .statement_of(target.start)
                    .is_some_and(|whole| whole.start == target.start)
            {
                self.swap(Low, &target, &value);
            }
            if value.len() > 2 || syntax.text(&value) == self.side() {
                self.replace(Low, &value, AMPLE.to_string());
                self.replace_by_distance(&value);
            }
            let is_a_cell = syntax.cell_at(target.start).is_some();
            for cell in
                self.grid_cells_at(value.start).into_iter().filter(|_| is_added || is_a_cell)
            {
                self.replace(Low, &value, if is_added { cell } else { cell + " + 1" });
            }
            for other in self.values_at(value.start).into_iter().filter(|_| is_added) {
                self.replace(Fair, &value, other);
            }
        }
    }

    /// For a `seconds++` that should add a distance.
    fn add_more_than_one(&mut self, target: &Span) {
        let syntax = self.syntax;
        let Some(statement) =
            syntax.statement_of(target.start).filter(|whole| whole.len() <= target.len() + 2)
        else {
            return;
        };
        let increment = statement.start..statement.start + target.len() + 1;
        let values = self.values_at(target.start).into_iter().map(String::from);
        for value in values.chain(self.grid_cells_at(target.start)) {
            self.replace(Fair, &increment, format!("{} += {value}", syntax.text(target)));
        }
    }

    /// What the same variable is given elsewhere, for any cell that is at hand.
    fn reuse_values(&mut self, target: &Span, value: &Span) {
        let syntax = self.syntax;
        for (_, _, other) in syntax
            .assignments()
            .filter(|(own, ..)| own != target && syntax.text(own) == syntax.text(target))
        {
            for cell in self.cells_visible_at(value.start) {
                if let Some(text) = self.with_cell(&other, &cell) {
                    self.replace(Low, value, text);
                }
            }
        }
    }
}
