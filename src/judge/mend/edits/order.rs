//! Indices, arguments, sort keys or operands in another order, or one more or fewer of them.

use super::{
    Chance::{self, *},
    Edits,
};
use crate::judge::{
    SourceLanguage::*,
    syntax::{CONNECTIVES, Span},
};

impl Edits<'_> {
    pub(super) fn change_orders(&mut self) {
        let syntax = self.syntax;
        for place in syntax.all() {
            if !self.is_in_code(place) {
                continue;
            }
            if let Some([_, row, col]) = syntax.cell_at(place) {
                self.swap(High, &row, &col);
            }
            match syntax.at(place) {
                "-" if syntax.follows_an_operand(place) => {
                    self.swap(High, &syntax.operand_before(place), &syntax.operand_from(place + 1));
                }
                "&&" | "||" | "and" | "or" => {
                    // A test of the bounds has to come before what it guards.
                    let first = syntax.expression_before(place, &CONNECTIVES);
                    if syntax.has_any(&first, &["["]) {
                        self.swap(Low, &first, &syntax.expression_from(place + 1, &[]));
                    }
                }
                "," if self.is_in_a_list(place) => self.change_list(place),
                _ => {}
            }
        }
        self.change_cells();
        self.mirror_lines();
    }

    fn is_in_a_list(&self, comma: usize) -> bool {
        let syntax = self.syntax;
        let is_a_block =
            |open: usize| syntax.blocks.iter().any(|block| block.body.start == open + 1);
        let is_bracketed = |open: usize| !is_a_block(open) && syntax.before(open) != "for";
        syntax.language == Python
            || (syntax.parent(comma).is_some_and(is_bracketed)
                && !syntax.is_in_type_arguments(comma))
    }

    fn change_list(&mut self, comma: usize) {
        let syntax = self.syntax;
        let left = syntax.expression_before(comma, &["in"]);
        let right = syntax.expression_from(comma + 1, &["in"]);
        let is_a_value = |item: &Span| !item.is_empty() && !syntax.is_any(item.end, &[":", "=>"]);
        let is_a_table = [&left, &right]
            .iter()
            .all(|item| !(item.start..item.end).any(|place| syntax.is_a_name(place)));
        if !is_a_value(&left) || !is_a_value(&right) {
            return;
        }
        self.swap(if is_a_table { Remote } else { Fair }, &left, &right);
        if is_a_table {
            return;
        }
        if syntax.at(right.end) == "," {
            let third = syntax.expression_from(right.end + 1, &["in"]);
            let [one, two, three] = [&left, &right, &third].map(|item| syntax.text(item));
            for order in [[three, one, two], [two, three, one], [three, two, one]] {
                self.replace(Low, &(left.start..third.end), order.join(", "));
            }
        }
        if syntax.language == Python {
            self.replace(Low, &(left.start..right.end), syntax.text(&right));
            self.replace(Low, &(left.start..right.end), syntax.text(&left));
            for key in self.further_keys(&right) {
                self.replace(Fair, &right, format!("{}, {key}", syntax.text(&right)));
                self.replace(Low, &right, format!("{key}, {}", syntax.text(&right)));
                self.replace(Low, &left, format!("{key}, {}", syntax.text(&left)));
            }
        }
    }

    /// Like a sort key such as `a[1] - b[1]` or `f.row`, but for another item or field.
    pub(super) fn further_keys(&self, key: &Span) -> Vec<String> {
        let syntax = self.syntax;
        let is_an_item =
            |place: usize| syntax.before(place) == "[" && syntax.number(place).is_some();
        let with_item =
            |item: u8| self.rewritten(key, |place| is_an_item(place).then(|| item.to_string()));
        let mut keys: Vec<String> = (0..3).map(with_item).chain([self.mirrored(key)]).collect();
        keys.retain(|other| other != syntax.text(key));
        keys
    }

    pub(super) fn swap(&mut self, chance: Chance, left: &Span, right: &Span) {
        let syntax = self.syntax;
        if !left.is_empty() && !right.is_empty() {
            let between = &syntax.code[syntax.bytes(left).end..syntax.bytes(right).start];
            let swapped = [syntax.text(right), between, syntax.text(left)].concat();
            self.replace(chance, &(left.start..right.end), swapped);
        }
    }

    /// Each line with its two axes exchanged, and with one name changed throughout.
    fn mirror_lines(&mut self) {
        let syntax = self.syntax;
        let starts: Vec<usize> =
            syntax.all().filter(|&place| syntax.starts_a_line(place)).collect();
        for (&start, &end) in starts.iter().zip(starts.iter().skip(1).chain([&syntax.tokens.len()]))
        {
            let line = start..end;
            if !self.is_in_code(start)
                || syntax.statement_of(start).is_some_and(|whole| syntax.is_a_declaration(whole))
            {
                continue;
            }
            self.replace(Fair, &line, self.mirrored(&line));
            for name in line.clone().map(|place| syntax.at(place)) {
                for twin in
                    self.twins(name).into_iter().filter(|_| !name.starts_with(char::is_numeric))
                {
                    let renamed = |place| (syntax.at(place) == name).then(|| twin.clone());
                    self.replace(Low, &line, self.rewritten(&line, renamed));
                    let exchanged = |place| {
                        renamed(place).or((syntax.at(place) == twin).then(|| name.to_owned()))
                    };
                    self.replace(Fair, &line, self.rewritten(&line, exchanged));
                }
            }
        }
    }
}
