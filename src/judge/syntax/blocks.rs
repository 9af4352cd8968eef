//! The blocks of statements: by braces, or in Python by indentation.

use super::{Span, Syntax};
use crate::judge::SourceLanguage::*;

const CONTROL_WORDS: [&str; 12] = [
    "if", "else", "for", "while", "do", "switch", "try", "with", "def", "class", "function", "case",
];
const JUMPS: [&str; 4] = ["break", "continue", "return", "goto"];

/// The body of a function, a loop or a branch, or the top level of a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// What leads into it, such as `else if (x < n)`. It is empty for the top level.
    pub header: Span,
    /// Without its braces.
    pub body: Span,
    /// Each has its own blocks within it.
    pub statements: Vec<Span>,
}

pub fn find(syntax: &Syntax) -> Vec<Block> {
    if syntax.language == Python {
        return by_indentation(syntax);
    }
    let mut blocks = Vec::new();
    let mut add = |header, body: Span| {
        blocks.push(Block { header, statements: statements(syntax, &body), body });
    };
    if syntax.language == JavaScript {
        add(0..0, syntax.all());
    }
    for brace in syntax.all().filter(|&place| opens_a_block(syntax, place)) {
        add(header_start(syntax, brace)..brace, brace + 1..syntax.after(brace) - 1);
    }
    blocks
}

/// A list of values, the body of a class and the cases of a `switch` are no blocks.
fn opens_a_block(syntax: &Syntax, brace: usize) -> bool {
    if syntax.at(brace) != "{" {
        return false;
    }
    let header = header_start(syntax, brace)..brace;
    match syntax.before(brace) {
        _ if matches!(syntax.language, Go | Rust | Kotlin) => {
            !syntax.has_any(&header, &["struct", "class", "impl", "enum"])
        }
        ")" => {
            let name = syntax.partner(brace - 1).unwrap_or_default().wrapping_sub(1);
            let is_a_literal = syntax.is_any(name, &["=", ",", "(", "return"]);
            let is_a_class = ["new", "record"].contains(&syntax.before(name));
            !is_a_literal && !is_a_class && syntax.at(name) != "switch"
        }
        "else" | "do" | "try" | "finally" | "=>" | "->" | "const" | "noexcept" => true,
        _ => syntax.has_any(&header, &["throws"]),
    }
}

fn header_start(syntax: &Syntax, brace: usize) -> usize {
    let mut start = brace;
    while start > 0 && !syntax.is_any(start - 1, &[";", "{", "}", "(", "["]) {
        start = syntax.partner(start - 1).unwrap_or(start - 1);
        let is_a_keyword = syntax.is_any(start, &["if", "for", "while", "function"]);
        if is_a_keyword || (ends_at_line_ends(syntax) && syntax.starts_a_line(start)) {
            break;
        }
    }
    start
}

fn ends_at_line_ends(syntax: &Syntax) -> bool {
    matches!(syntax.language, JavaScript | Go | Kotlin)
}

fn statements(syntax: &Syntax, body: &Span) -> Vec<Span> {
    let mut statements = Vec::new();
    let mut start = body.start;
    let mut next = start;
    while next < body.end {
        next = syntax.after(next);
        if next == body.end || is_whole(syntax, start..next) {
            statements.push(start..next);
            start = next;
        }
    }
    statements
}

fn is_whole(syntax: &Syntax, statement: Span) -> bool {
    let next = statement.end;
    let last = syntax.tokens[next - 1];
    let is_a_do_while = syntax.at(statement.start) == "do" && syntax.at(next) == "while";
    if is_a_do_while || syntax.is_any(next, &["else", "catch", "finally", ";", ",", "."]) {
        return false;
    }
    let opening = syntax.partner(next - 1).unwrap_or_default();
    match last.text {
        ";" => true,
        "}" if syntax.is_any(statement.start, &CONTROL_WORDS)
            || syntax.is_a_loop_macro(statement.start) =>
        {
            true
        }
        ")" if ["if", "for", "while"].contains(&syntax.before(opening)) => false,
        "else" | "do" | "=" | "=>" | "&&" | "||" | "?" | ":" | "+" | "-" | "," | "." => false,
        _ => {
            let begins_another = syntax.tokens[next].is_word() || syntax.at(next) == "++";
            ends_at_line_ends(syntax) && syntax.starts_a_line(next) && begins_another
        }
    }
}

fn by_indentation(syntax: &Syntax) -> Vec<Block> {
    let is_a_start = |&place: &usize| {
        let is_outermost = syntax.parent(place).is_none() && !syntax.tokens[place].closes();
        is_outermost && syntax.starts_a_line(place)
    };
    let lines: Vec<(usize, usize)> = (syntax.all().filter(is_a_start))
        .map(|start| (start, syntax.indentation(start).len()))
        .collect();
    let block = |header, lines: &[(usize, usize)], end: usize| {
        let begins_a_statement = |&&(start, depth): &&(usize, usize)| {
            depth <= lines[0].1 && !syntax.is_any(start, &["elif", "else", "except", "finally"])
        };
        let starts: Vec<usize> =
            lines.iter().filter(begins_a_statement).map(|line| line.0).collect();
        let ends = starts.iter().skip(1).chain([&end]);
        let statements = starts.iter().zip(ends).map(|(&start, &end)| start..end).collect();
        Block { header, body: lines.first().map_or(end, |line| line.0)..end, statements }
    };
    let mut blocks = vec![block(0..0, &lines, syntax.tokens.len())];
    for (number, &(start, depth)) in lines.iter().enumerate() {
        let rest = &lines[number + 1..];
        let length = rest.iter().take_while(|line| line.1 > depth).count();
        if length > 0 {
            let end = rest.get(length).map_or(syntax.tokens.len(), |line| line.0);
            blocks.push(block(start..rest[0].0, &rest[..length], end));
        }
    }
    blocks
}

impl Block {
    pub fn is_top_level(&self) -> bool {
        self.header.is_empty() && self.body.start == 0
    }
}

impl Syntax<'_> {
    /// Whether it is an assignment, a declaration or a call.
    pub fn is_simple(&self, statement: &Span) -> bool {
        let has_a_block = self.blocks.iter().any(|block| {
            !block.is_top_level()
                && statement.start < block.body.start
                && block.body.end <= statement.end
        });
        !has_a_block && !self.is_any(statement.start, &CONTROL_WORDS) && !self.is_a_jump(statement)
    }

    pub fn is_a_jump(&self, statement: &Span) -> bool {
        self.is_any(statement.start, &JUMPS)
    }

    pub fn is_a_declaration(&self, statement: &Span) -> bool {
        let start = statement.start;
        let after_type = self.operand_from(start).end;
        self.language != Python
            && self.is_simple(statement)
            && (self.is_any(start, &["const", "let", "var", "auto", "static", "struct", "final"])
                || self
                    .tokens
                    .get(after_type)
                    .is_some_and(|name| name.is_word() && after_type < statement.end)
                || self.is_any(after_type, &["<", "*", "&"]))
    }

    pub fn is_a_loop(&self, block: &Block) -> bool {
        let start = block.header.start;
        !block.header.is_empty()
            && (self.is_any(start, &["for", "while", "do"]) || self.is_a_loop_macro(start))
    }

    /// As `rep` is after `#define rep(i, n) for (…)`.
    pub fn is_a_loop_macro(&self, place: usize) -> bool {
        let defines_it =
            |name: usize| self.at(name) == self.at(place) && self.before(name) == "define";
        let is_a_loop = |name: usize| self.at(self.after(name + 1)) == "for";
        self.at(place + 1) == "(" && self.all().any(|name| defines_it(name) && is_a_loop(name))
    }

    /// Whether it is a loop that counts nothing.
    pub fn is_a_while(&self, block: &Block) -> bool {
        let start = block.header.start;
        self.is_a_loop(block) && (self.is_any(start, &["while", "do"]) || self.at(start + 2) == ";")
    }

    pub fn is_a_function(&self, block: &Block) -> bool {
        let branches = ["if", "elif", "else", "try", "except", "catch", "finally", "with", "class"];
        !block.header.is_empty()
            && !self.is_a_loop(block)
            && !self.is_any(block.header.start, &branches)
    }

    /// Whether a statement or a block's header or body begins there, or the code ends.
    pub(super) fn is_a_boundary(&self, place: usize) -> bool {
        if self.language == Python {
            return self.parent(place).is_none() && self.starts_a_line(place);
        }
        self.statement_of(place).is_some_and(|statement| statement.start == place)
    }
}
