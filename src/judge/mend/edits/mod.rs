//! The small edits that are tried on a program, the likeliest first.

mod additions;
mod cells;
mod conditions;
mod constants;
mod guards;
mod idioms;
mod names;
mod operators;
mod order;
mod resets;
mod rewrites;
mod statements;
mod updates;
mod values;

use std::{collections::HashSet, ops::Range};

use super::Mend;
use crate::judge::syntax::{SharkVariables, Span, Syntax, Variables};

/// Words of the code that reads the board, which a program that got this far has mostly right.
const INPUT_WORDS: [&str; 9] = [
    "scanf",
    "cin",
    "readLine",
    "nextToken",
    "nextInt",
    "split",
    "tie",
    "sync_with_stdio",
    "require",
];

/// Replaces some bytes of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Edit {
    /// The edited text of those bytes of the code, which have to hold its own.
    pub fn within(&self, code: &str, bytes: &Range<usize>) -> String {
        [&code[bytes.start..self.bytes.start], &self.text, &code[self.bytes.end..bytes.end]]
            .concat()
    }

    pub fn apply(&self, code: &str) -> String {
        self.within(code, &(0..code.len()))
    }
}

/// How often an edit of some kind is the mend. Those of a kind with many members rank lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Chance {
    /// It is a known mistake's usual cure.
    Cure,
    High,
    Fair,
    Low,
    Remote,
}

/// Collects the edits of one program.
struct Edits<'a> {
    syntax: &'a Syntax<'a>,
    variables: &'a Variables<'a>,
    shark: SharkVariables,
    found: Vec<(Chance, Edit)>,
}

/// Each changes, adds, drops or moves one line, and no two give the same program.
pub fn all(syntax: &Syntax) -> Vec<Edit> {
    let variables = &Variables::of(syntax);
    let mut edits = Edits { syntax, variables, shark: syntax.shark_variables(), found: Vec::new() };
    // Within one chance this is their order. A line that is added can often make up for a wrong one
    // elsewhere, so those come late.
    edits.drop_statements();
    edits.change_operators();
    edits.apply_idioms();
    edits.change_constants();
    edits.change_names();
    edits.change_orders();
    edits.change_values();
    edits.change_conditions();
    edits.add_statements();
    edits.move_statements();
    edits.found.sort_by_key(|(chance, _)| *chance);
    // An error in a macro's argument is reported in the macro, and so is put down to no edit.
    let macro_calls = syntax.all().filter(|&place| syntax.is_a_loop_macro(place));
    let counters: Vec<usize> = macro_calls.map(|name| syntax.tokens[name + 2].place).collect();
    edits.found.retain(|(_, edit)| !counters.contains(&edit.bytes.start));
    let mut seen = HashSet::new();
    let is_new = |edit: &Edit| {
        Mend::between(syntax.code, &edit.apply(syntax.code)).is_some_and(|mend| seen.insert(mend))
    };
    let mut all: Vec<Edit> = edits.found.into_iter().map(|(_, edit)| edit).collect();
    all.retain(is_new);
    all
}

impl Edits<'_> {
    fn replace(&mut self, chance: Chance, span: &Span, text: impl Into<String>) {
        let syntax = self.syntax;
        let reads = |statement: &Span| {
            syntax.is_simple(statement) && syntax.has_any(statement, &INPUT_WORDS)
        };
        let is_in_input = syntax.statement_of(span.start).is_some_and(reads);
        let chance = if is_in_input { chance.max(Chance::Low) } else { chance };
        self.add(chance, syntax.bytes(span), text);
    }

    fn replace_token(&mut self, chance: Chance, place: usize, text: impl Into<String>) {
        self.replace(chance, &(place..place + 1), text);
    }

    /// Takes the spaces before them too.
    fn remove(&mut self, chance: Chance, span: &Span) {
        let bytes = self.syntax.bytes(span);
        let start = self.syntax.code[..bytes.start].trim_end_matches(' ').len();
        self.add(chance, start..bytes.end, "");
    }

    fn add(&mut self, chance: Chance, bytes: Range<usize>, text: impl Into<String>) {
        self.found.push((chance, Edit { bytes, text: text.into() }));
    }

    /// Whether the token is in a statement, and not in a global's declaration or a function's head.
    fn is_in_code(&self, place: usize) -> bool {
        let in_a_head = |block: &&_| self.syntax.is_a_function(block);
        let mut heads = self.syntax.blocks.iter().filter(in_a_head);
        self.syntax.statement_of(place).is_some()
            && !heads.any(|block| {
                block.header.contains(&place)
                    && self.syntax.has_any(&block.header, &["def", "function"])
            })
    }
}
