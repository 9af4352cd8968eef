//! Another comparison, operator, keyword or library function.

use std::collections::BTreeSet;

use super::{Chance::*, Edits};
use crate::judge::SourceLanguage::*;

/// Each with what it is most often mistaken for, and then the rest.
const COMPARISONS: [(&str, &[&str]); 8] = [
    ("<", &["<=", ">", "!=", "==", ">="]),
    ("<=", &["<", ">=", "==", ">"]),
    (">", &[">=", "<", "!=", "==", "<="]),
    (">=", &[">", "<=", "==", "<"]),
    ("==", &["!=", "<=", ">=", "<", ">"]),
    ("!=", &["==", "<=", ">=", "<", ">"]),
    ("===", &["!==", "<=", ">=", "<", ">"]),
    ("!==", &["===", "<=", ">=", "<", ">"]),
];

/// Any of a group may stand for any other.
const SIGNS: [&[&str]; 7] = [
    &["+", "-"],
    &["+", "*"],
    &["/", "%"],
    &["//", "%", "/"],
    &["&&", "||"],
    &["and", "or"],
    &["+=", "-="],
];

const WORDS: [&[&str]; 12] = [
    &["break", "continue"],
    &["true", "false"],
    &["True", "False"],
    &["min", "max"],
    &["any", "all"],
    &["some", "every"],
    &["MIN_VALUE", "MAX_VALUE"],
    &["INT_MIN", "INT_MAX"],
    &["min_element", "max_element"],
    &["less", "greater"],
    &["front", "back"],
    &["first", "second"],
];

/// Of the name of the variable that adds up the seconds.
const TOTAL_WORDS: [&str; 6] = ["time", "sec", "ans", "res", "total", "elapsed"];

impl Edits<'_> {
    pub(super) fn change_operators(&mut self) {
        for place in self.syntax.all() {
            self.change_comparison(place);
            self.change_word(place);
            if self.is_in_code(place) {
                self.change_sign(place);
            }
        }
    }

    fn change_comparison(&mut self, place: usize) {
        let syntax = self.syntax;
        let row = COMPARISONS.iter().find(|(sign, _)| *sign == syntax.at(place));
        let is_declared = syntax.before(place) == "operator";
        let Some((_, others)) = row.filter(|_| syntax.is_a_comparison(place) && !is_declared)
        else {
            return;
        };
        for (other, chance) in others.iter().zip([High, Fair, Low, Low, Low]) {
            self.replace_token(chance, place, *other);
        }
        // The same slip is often made for both axes.
        let is_its_twin = |&other: &usize| syntax.at(other) == syntax.at(place);
        let mut rest_of_line =
            (place + 1..syntax.tokens.len()).take_while(|&other| !syntax.starts_a_line(other));
        if let Some(twin) = rest_of_line.find(is_its_twin) {
            let both = |at: usize| (at == place || at == twin).then(|| others[0].to_owned());
            self.replace(Fair, &(place..twin + 1), self.rewritten(&(place..twin + 1), both));
        }
        if syntax.at(place) == "=="
            && syntax.statement_of(place).is_some_and(|whole| {
                syntax.is_simple(whole) && whole.start == syntax.operand_before(place).start
            })
        {
            self.replace_token(High, place, "=");
        }
    }

    fn change_word(&mut self, place: usize) {
        let syntax = self.syntax;
        let word = syntax.at(place);
        let is_a_variable = self.variables.shape(word).is_some() && !word.starts_with("INT_");
        for other in
            alternatives(&WORDS, word).filter(|_| !is_a_variable || syntax.is_a_member(place))
        {
            self.replace_token(High, place, other);
        }
        let is_python = syntax.language == Python;
        match word {
            "elif" => self.replace_token(Fair, place, "if"),
            "else" if syntax.at(place + 1) == "if" => self.replace(Fair, &(place..place + 2), "if"),
            "if" if syntax.before(place) != "else" => {
                let is_after_a_branch = is_python || syntax.before(place) == "}";
                self.replace_token(
                    if is_after_a_branch { Low } else { Remote },
                    place,
                    if is_python { "elif" } else { "else if" },
                );
                self.replace_token(Low, place, "while");
            }
            "global" | "nonlocal" => self.declare_all(place),
            "while" => self.replace_token(Low, place, "if"),
            "in" if is_python && syntax.before(place) != "not" => {
                self.replace_token(Low, place, "not in")
            }
            "return" if syntax.is_any(place + 1, &[";"]) || syntax.starts_a_line(place + 1) => {
                self.replace_token(Fair, place, "continue");
                self.replace_token(Fair, place, "break");
            }
            _ => {}
        }
    }

    /// Adds to a `global` all else that its function shares with the top level.
    fn declare_all(&mut self, keyword: usize) {
        let syntax = self.syntax;
        let Some(statement) = syntax.statement_of(keyword) else { return };
        let Some(function) = syntax.block_of(statement) else { return };
        let is_shared = |name: &&str| {
            let mut statements =
                syntax.blocks[0].statements.iter().filter(|outer| syntax.at(outer.start) != "def");
            !syntax.has_any(&(function.header.start..statement.end), &[name])
                && statements.any(|outer| syntax.has_any(outer, &[name]))
        };
        let assigned = function.body.clone().filter(|&place| {
            syntax.is_any(place + 1, &["=", "+=", ","]) && syntax.parent(place).is_none()
        });
        let names: BTreeSet<&str> = assigned
            .map(|place| syntax.at(place))
            .filter(|name| self.variables.shape(name).is_some())
            .filter(is_shared)
            .collect();
        let declared = syntax.text(statement);
        for name in &names {
            self.replace(High, statement, format!("{declared}, {name}"));
        }
        self.replace(
            High,
            statement,
            names.iter().fold(declared.to_owned(), |all, name| all + ", " + name),
        );
    }

    fn change_sign(&mut self, place: usize) {
        let syntax = self.syntax;
        let sign = syntax.at(place);
        let is_binary = syntax.follows_an_operand(place) && !syntax.is_in_type_arguments(place);
        for other in alternatives(&SIGNS, sign).filter(|_| is_binary) {
            self.replace_token(if other == "*" { Low } else { High }, place, other);
        }
        let is_in_a_condition = || syntax.conditions().any(|condition| condition.contains(&place));
        let is_an_update = |whole: &_| syntax.is_simple(whole) && !syntax.is_a_declaration(whole);
        match sign {
            "++" => self.replace_token(Fair, place, "--"),
            "--" => self.replace_token(High, place, "++"),
            "+=" | "-=" | "*=" => {
                // It can make up for a distance that is not reset, and is seldom the fault itself.
                self.replace_token(Remote, place, "=");
                self.replace_token(High, place, "+=");
            }
            "=" if is_in_a_condition() => self.replace_token(High, place, "=="),
            "=" if syntax.at(place + 1) == "+" => self.replace(High, &(place..place + 2), "+="),
            "=" if syntax.statement_of(place).is_some_and(is_an_update) => {
                let target = syntax.text(&syntax.operand_before(place));
                let is_a_total =
                    TOTAL_WORDS.iter().any(|word| target.to_lowercase().contains(word));
                self.replace_token(if is_a_total { Cure } else { Fair }, place, "+=");
            }
            "!" | "not" | "-" if !is_binary || sign == "not" => {
                let operand = syntax.at(place + 1);
                self.replace(High, &(place..place + 2), operand);
            }
            "&" | "|" if is_binary && is_in_a_condition() => {
                self.replace_token(Fair, place, sign.repeat(2))
            }
            _ => {}
        }
        if ["++", "--"].contains(&sign) && is_in_a_condition() {
            let operand = syntax.operand_before(place);
            self.replace(High, &(operand.start..place + 1), [sign, syntax.text(&operand)].concat());
        }
    }
}

fn alternatives<'a>(groups: &'a [&[&'a str]], text: &'a str) -> impl Iterator<Item = &'a str> {
    let own = groups.iter().filter(move |group| group.contains(&text));
    own.flat_map(|group| group.iter().copied()).filter(move |other| *other != text)
}
