//! Which variables look like the shark's size and its count of meals. A run has to bear that out.

use std::collections::BTreeMap;

use super::{Span, Syntax};

const SIZE_WORDS: [&str; 7] = ["size", "sz", "level", "lv", "weight", "body", "age"];

/// Each as it is written, such as `size` or `shark.size`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SharkVariables {
    pub size: Option<String>,
    pub count: Option<String>,
}

impl Syntax<'_> {
    /// The size is what fish are compared with, and the count is the other thing that it is compared with.
    pub fn shark_variables(&self) -> SharkVariables {
        let is_changed = |name: &str| {
            self.assignments().any(|(target, sign, _)| sign != "=" && self.text(&target) == name)
        };
        let mut scores = BTreeMap::<&str, usize>::new();
        for [own, other] in self.compared_variables() {
            let is_a_fish = self.has_any(&other, &["["]) && !self.has_any(&other, &["length"]);
            *scores.entry(self.text(&own)).or_default() += usize::from(is_a_fish);
        }
        let score = |(name, with_fish): (&str, usize)| {
            let is_named_so = SIZE_WORDS.iter().any(|word| name.to_lowercase().contains(word));
            (
                with_fish.min(2) + 2 * usize::from(is_named_so) + 2 * usize::from(is_changed(name)),
                name.to_owned(),
            )
        };
        let best = scores.into_iter().map(score).max().filter(|(score, _)| *score >= 3);
        let size = best.map(|(_, name)| name);
        let count = self.compared_variables().into_iter().find_map(|[own, other]| {
            let name = self.text(&own);
            let is_beside_size = Some(self.text(&other)) == size.as_deref();
            (is_beside_size && is_changed(name)).then(|| name.to_owned())
        });
        SharkVariables { size, count }
    }

    /// Each variable or field on one side of a comparison, with the operand on the other side.
    pub fn compared_variables(&self) -> Vec<[Span; 2]> {
        let is_plain = |span: &Span| {
            !span.is_empty()
                && !self.has_any(span, &["[", "(", "-"])
                && self.is_a_name(span.end - 1)
        };
        let mut found = Vec::new();
        for sign in self.all().filter(|&place| self.is_a_comparison(place)) {
            let sides = [self.operand_before(sign), self.operand_from(sign + 1)];
            found.push([sides[1].clone(), sides[0].clone()]);
            found.push(sides);
        }
        found.retain(|[own, _]| is_plain(own));
        found
    }
}
