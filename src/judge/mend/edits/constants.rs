//! Another constant, or a variable in place of one.

use super::{Chance::*, Edits};
use crate::judge::syntax::Span;

/// More than any distance on a classic board, and than its number of cells.
pub(super) const AMPLE: i64 = 1000;
/// The largest side, with room for a border.
const ROOMY_SIDE: i64 = 25;
const DIRECTIONS: [[i64; 2]; 4] = [[-1, 0], [0, -1], [0, 1], [1, 0]];

/// A number of a table of directions, with its sign.
type Entry = (Span, i64);

impl Edits<'_> {
    pub(super) fn change_constants(&mut self) {
        let tables = self.mend_directions();
        for place in self.syntax.all() {
            if !tables.iter().any(|table| table.contains(&place)) {
                self.change_number(place);
            }
        }
    }

    fn change_number(&mut self, place: usize) {
        let syntax = self.syntax;
        let Some(size) = syntax.number(place) else { return };
        let is_negative = syntax.before(place) == "-" && !syntax.follows_an_operand(place - 1);
        let number = if is_negative { -size } else { size };
        let span = place - usize::from(is_negative)..place + 1;
        let is_a_start = ["=", ",", ":"].contains(&syntax.before(span.start));
        let is_in_brackets = syntax.before(span.start) == "[" && syntax.at(span.end) == "]";
        let is_in_code = self.is_in_code(place);
        let mut others = match number {
            1 | 3 if is_a_start => vec![(Cure, 2)],
            9 if !is_in_brackets => vec![(Cure, 0)],
            5..=21 if is_in_brackets => return self.enlarge_all(place, ROOMY_SIDE),
            22..=400 if is_in_brackets => return self.enlarge_all(place, AMPLE),
            10..=21 => vec![(High, ROOMY_SIDE), (High, AMPLE)],
            22..=400 => vec![(High, AMPLE)],
            _ => Vec::new(),
        };
        let near = [number.saturating_add(1), number.saturating_sub(1)];
        if is_in_code {
            others.extend(near.map(|near| (Fair, near)));
            others.extend([0, 1, 2, -1, 9].map(|usual| (Low, usual)));
            others.push((Remote, AMPLE));
        } else if number < 10 {
            // Each of these costs a compilation of its own.
            others.extend(near.map(|near| (Remote, near)));
            others.extend((number != 2).then_some((Low, 0)));
        }
        let is_a_term = syntax.is_any(span.start.wrapping_sub(1), &["+", "-"]);
        for (chance, other) in others.into_iter().filter(|&(_, other)| other >= 0 || !is_a_term) {
            self.replace(chance, &span, other.to_string());
        }
        let is_an_operand = ["=", "+=", "+", "<", "<=", ">", ">=", "==", "===", "(", ",", "return"];
        if is_in_code && is_an_operand.contains(&syntax.before(span.start)) {
            let chance = if syntax.before(span.start) == "+=" { Fair } else { Remote };
            for name in self.values_at(place) {
                self.replace(if number > 1 { chance.min(Low) } else { chance }, &span, name);
            }
        }
    }

    /// An array's sides, or two arrays of one queue, are too small together.
    fn enlarge_all(&mut self, place: usize, length: i64) {
        let syntax = self.syntax;
        let line = syntax.line_start(place)..syntax.line_end(place);
        let side = format!("[{}]", syntax.at(place));
        self.add(High, line.clone(), syntax.code[line].replace(&side, &format!("[{length}]")));
    }

    /// Offers the changes that make a wrong table one of the four directions. Gives all the tables.
    fn mend_directions(&mut self) -> Vec<Span> {
        let syntax = self.syntax;
        let mut tables: Vec<(Span, Vec<Entry>)> = Vec::new();
        for open in syntax.all().filter(|&place| syntax.tokens[place].opens()) {
            let table = open..syntax.after(open);
            let is_inside_another = tables.last().is_some_and(|(last, _)| last.contains(&open));
            let entries = self.entries(&table).filter(|entries| [4, 8].contains(&entries.len()));
            tables.extend(entries.filter(|_| !is_inside_another).map(|entries| (table, entries)));
        }
        let mut rest = &tables[..];
        while let [(_, first), others @ ..] = rest {
            rest = others;
            if first.len() == 8 {
                self.mend_table(first, |way, axis| 2 * way + axis);
            } else if let [(_, second), others @ ..] = others
                && second.len() == 4
            {
                rest = others;
                self.mend_table(&[&first[..], second].concat(), |way, axis| way + 4 * axis);
            }
        }
        tables.into_iter().map(|(table, _)| table).collect()
    }

    /// `None` unless it holds nothing but -1, 0 and 1.
    fn entries(&self, table: &Span) -> Option<Vec<Entry>> {
        let mut entries = Vec::new();
        for place in table.clone() {
            match self.syntax.at(place) {
                "1" if self.syntax.before(place) == "-" => entries.push((place - 1..place + 1, -1)),
                "0" | "1" => entries.push((place..place + 1, self.syntax.number(place)?)),
                "," | "-" | "+" | "(" | ")" | "[" | "]" | "{" | "}" => {}
                _ => return None,
            }
        }
        Some(entries)
    }

    /// By changing one entry or two. `index` finds a direction's entry for an axis.
    fn mend_table(&mut self, entries: &[Entry], index: fn(usize, usize) -> usize) {
        let is_right = |values: &[i64]| {
            let ways = [0, 1, 2, 3].map(|way| [0, 1].map(|axis| values[index(way, axis)]));
            DIRECTIONS.iter().all(|way| ways.contains(way))
        };
        let values: Vec<i64> = entries.iter().map(|entry| entry.1).collect();
        if is_right(&values) {
            return;
        }
        let changes: Vec<(usize, i64)> =
            (0..8).flat_map(|at| [-1, 0, 1].map(|value| (at, value))).collect();
        for (rank, &(first, one)) in changes.iter().enumerate() {
            for &(second, other) in &changes[rank..] {
                let mut changed = values.clone();
                changed[first] = one;
                changed[second] = other;
                if !is_right(&changed) {
                    continue;
                }
                let [from, to] = [first, second].map(|at| self.syntax.bytes(&entries[at].0));
                if first == second {
                    self.add(Cure, to, other.to_string());
                } else {
                    let between = &self.syntax.code[from.end..to.start];
                    self.add(High, from.start..to.end, format!("{one}{between}{other}"));
                }
            }
        }
    }
}
