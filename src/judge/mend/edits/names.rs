//! A similar name in place of a variable or a field.

use std::collections::BTreeSet;

use super::{Chance::*, Edits};
use crate::judge::syntax::{Shape, Span};

/// The two axes, and the two sides of a comparison, as people name them.
const TWIN_PARTS: [[&str; 2]; 13] = [
    ["x", "y"],
    ["X", "Y"],
    ["r", "c"],
    ["R", "C"],
    ["i", "j"],
    ["I", "J"],
    ["row", "col"],
    ["Row", "Col"],
    ["first", "second"],
    ["a", "b"],
    ["1", "2"],
    ["this", "o"],
    ["this", "other"],
];

impl<'a> Edits<'a> {
    pub(super) fn change_names(&mut self) {
        let syntax = self.syntax;
        let is_a_field = |&place: &usize| syntax.is_a_member(place) && syntax.at(place + 1) != "(";
        let fields: BTreeSet<&str> =
            syntax.all().filter(is_a_field).map(|at| syntax.at(at)).collect();
        // Of two lines that mirror each other, the second is the copy that was not changed.
        for place in syntax.all().rev() {
            let name = syntax.at(place);
            if !self.is_in_code(place) || self.is_declared_at(place) {
                continue;
            }
            let others: Vec<&str> = match self.variables.shape(name) {
                _ if is_a_field(&place) => fields.iter().copied().collect(),
                Some(shape) if !syntax.is_a_member(place) => {
                    self.variables.visible(place, shape).collect()
                }
                _ => continue,
            };
            let is_one_of_few = others.len() <= 4;
            for twin in self.twins(name) {
                // One that is never used rightly has no known shape.
                if others.contains(&&*twin)
                    || (!is_a_field(&place) && self.variables.is_visible(&twin, place))
                {
                    self.replace_token(High, place, twin);
                }
            }
            for other in others {
                let chance = if is_one_of_few || are_similar(name, other) { Low } else { Remote };
                self.replace_token(chance, place, other);
            }
            self.change_field(place);
        }
    }

    /// A field in place of a variable, and the other way round: `cur.dist` and `dist`.
    fn change_field(&mut self, place: usize) {
        let operand = self.syntax.operand_from(place);
        let is_scalar = self.variables.shape(self.syntax.at(place)) == Some(Shape::Scalar);
        if self.syntax.is_a_member(place) || !(is_scalar || operand.len() == 3) {
            return;
        }
        let own = self.syntax.at(operand.end - 1);
        for other in self.values_at(place) {
            let last = other.rsplit(['.', '>']).next().unwrap_or(other);
            let chance = if last == own || are_similar(own, last) { Low } else { Remote };
            self.replace(chance, &operand, other);
        }
    }

    fn is_declared_at(&self, place: usize) -> bool {
        let syntax = self.syntax;
        let before = place.wrapping_sub(1);
        let types =
            ["int", "bool", "boolean", "long", "char", "auto", "let", "const", "var", "global"];
        !syntax.starts_a_line(place)
            && (syntax.is_a_name(before)
                || syntax.is_any(before, &types)
                || syntax.is_in_type_arguments(before))
    }

    /// The variables and fields that may hold a number there.
    pub(super) fn values_at(&self, place: usize) -> Vec<&'a str> {
        let scalars = self.variables.visible(place, Shape::Scalar);
        scalars.chain(self.variables.visible_fields(place)).collect()
    }

    /// The program's names for the same thing on the other axis, as `ny` is to `nx`.
    pub(super) fn twins(&self, name: &str) -> Vec<String> {
        let mut twins = Vec::new();
        for [one, other] in TWIN_PARTS {
            for (from, to) in [(one, other), (other, one)] {
                twins.extend(name.strip_prefix(from).map(|rest| [to, rest].concat()));
                twins.extend(name.strip_suffix(from).map(|rest| [rest, to].concat()));
            }
        }
        twins.dedup();
        twins.retain(|twin| self.syntax.has_any(&self.syntax.all(), &[twin]));
        twins
    }

    /// Those tokens for the other axis. Names of one letter that are not fields may stay, as `a` and
    /// `b` do in `a.x - b.x`.
    pub(super) fn mirrored(&self, span: &Span) -> String {
        let syntax = self.syntax;
        self.rewritten(span, |place| {
            let is_an_owner = syntax.is_a_member(place + 2)
                || syntax.is_any(place, &["a", "b"]) && syntax.at(place + 1) == "[";
            let is_an_index = syntax.is_any(place, &["i", "j"])
                && syntax.before(place) == "["
                && syntax.at(place + 2) != "["
                && syntax.before(place - 1) != "]";
            let is_mirrored = syntax.is_a_name(place) && !is_an_owner && !is_an_index;
            self.twins(syntax.at(place)).into_iter().next().filter(|_| is_mirrored)
        })
    }

    /// Their text, with another for each token that `other` has one for.
    pub(super) fn rewritten(&self, span: &Span, other: impl Fn(usize) -> Option<String>) -> String {
        let mut text = String::new();
        let mut copied = self.syntax.bytes(span).start;
        for place in span.clone() {
            let token = self.syntax.tokens[place];
            text += &self.syntax.code[copied..token.place];
            text += other(place).as_deref().unwrap_or(token.text);
            copied = token.place + token.text.len();
        }
        text
    }
}

/// As `x`, `nx` and `cur_x` are, or `i` and `k`, or `dist` and `minDist`.
fn are_similar(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(str::to_lowercase);
    let is_an_index = |name: &str| ["i", "j", "k", "d", "dir"].contains(&name);
    let is_a_coordinate = one.ends_with(['x', 'y', 'r', 'c']);
    (is_an_index(&one) && is_an_index(&other))
        || (is_a_coordinate && one.chars().last() == other.chars().last())
        || (one.len().min(other.len()) > 2 && (one.contains(&other) || other.contains(&one)))
}
