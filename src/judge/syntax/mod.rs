//! A rough reading of a program: its brackets, blocks, statements and variables.
//!
//! It is no parser. It has to be right for the code that students write, and must never panic on any
//! other. Whatever is built on a wrong reading is caught by a compiler, or by a run.

mod blocks;
mod expressions;
mod roles;
mod variables;

#[cfg(test)]
mod tests;

use std::ops::Range;

pub use blocks::Block;
pub use expressions::CONNECTIVES;
pub use roles::SharkVariables;
pub use variables::{Shape, Variables};

use super::{
    SourceLanguage::{self, *},
    lexer::{LINE_END, Token, TokenKind, tokens},
};

/// Several times the longest solution. It keeps the work on a huge file small.
const MOST_TOKENS: usize = 3000;
/// The lexer leaves these in pieces.
const OPERATORS: [&str; 10] = ["&&", "||", "<<", ">>", "===", "!==", "**", "//", "::", "//="];

/// Tokens, by their places in [`Syntax::tokens`].
pub type Span = Range<usize>;

/// A program's tokens, and how they nest.
pub struct Syntax<'a> {
    pub code: &'a str,
    pub language: SourceLanguage,
    /// Without comments, line ends and `#include`s.
    pub tokens: Vec<Token<'a>>,
    /// Of each bracket, the other of its pair.
    partners: Vec<Option<usize>>,
    /// Of each token, the bracket that opens the innermost pair round it.
    parents: Vec<Option<usize>>,
    /// Each comes before those within it.
    pub blocks: Vec<Block>,
}

impl<'a> Syntax<'a> {
    /// `None` if the code is very long, or its brackets do not pair up.
    pub fn of(code: &'a str, language: SourceLanguage) -> Option<Self> {
        let tokens = significant_tokens(code, language);
        if tokens.len() > MOST_TOKENS {
            return None;
        }
        let mut partners = vec![None; tokens.len()];
        let mut parents = Vec::new();
        let mut open = Vec::new();
        for (place, token) in tokens.iter().enumerate() {
            if token.closes() {
                let opening = open.pop()?;
                partners[opening] = Some(place);
                partners[place] = Some(opening);
            }
            parents.push(open.last().copied());
            if token.opens() {
                open.push(place);
            }
        }
        if !open.is_empty() {
            return None;
        }
        let mut syntax = Self { code, language, tokens, partners, parents, blocks: Vec::new() };
        syntax.blocks = blocks::find(&syntax);
        Some(syntax)
    }

    pub fn all(&self) -> Span {
        0..self.tokens.len()
    }

    /// It is empty past either end.
    pub fn at(&self, place: usize) -> &'a str {
        self.tokens.get(place).map_or("", |token| token.text)
    }

    pub fn before(&self, place: usize) -> &'a str {
        self.at(place.wrapping_sub(1))
    }

    pub fn is_any(&self, place: usize, texts: &[&str]) -> bool {
        texts.contains(&self.at(place))
    }

    pub fn has_any(&self, span: &Span, texts: &[&str]) -> bool {
        span.clone().any(|place| self.is_any(place, texts))
    }

    pub fn bytes(&self, span: &Span) -> Range<usize> {
        let start = self.tokens.get(span.start).map_or(self.code.len(), |token| token.place);
        let last = self.tokens.get(span.clone()).and_then(<[Token]>::last);
        start..last.map_or(start, |last| last.place + last.text.len())
    }

    pub fn text(&self, span: &Span) -> &'a str {
        &self.code[self.bytes(span)]
    }

    pub fn partner(&self, place: usize) -> Option<usize> {
        *self.partners.get(place)?
    }

    pub fn parent(&self, place: usize) -> Option<usize> {
        *self.parents.get(place)?
    }

    /// The place after that token, or after the whole pair if it opens one.
    pub fn after(&self, place: usize) -> usize {
        self.partner(place).map_or(place, |partner| partner.max(place)) + 1
    }

    /// Whether no token is before it on its line. The end of the code counts as such a token.
    pub fn starts_a_line(&self, place: usize) -> bool {
        if place == 0 || place >= self.tokens.len() {
            return true;
        }
        let gap = &self.code[self.bytes(&(place - 1..place)).end..self.tokens[place].place];
        gap.contains('\n') && gap.trim() != "\\"
    }

    /// The spaces that begin its line.
    pub fn indentation(&self, place: usize) -> &'a str {
        let line = &self.code[self.line_start(place)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// The first byte of its line.
    pub fn line_start(&self, place: usize) -> usize {
        let byte = self.bytes(&(place..place)).start;
        self.code[..byte].rfind('\n').map_or(0, |end| end + 1)
    }

    /// The byte at which its line ends.
    pub fn line_end(&self, place: usize) -> usize {
        let byte = self.bytes(&(place..place + 1)).end;
        self.code[byte..].find('\n').map_or(self.code.len(), |length| byte + length)
    }

    /// The innermost block that has all those tokens in its body.
    pub fn block_of(&self, span: &Span) -> Option<&Block> {
        let holds = |block: &&Block| block.body.start <= span.start && span.end <= block.body.end;
        self.blocks.iter().rfind(holds)
    }

    /// The innermost one that the token is part of.
    pub fn statement_of(&self, place: usize) -> Option<&Span> {
        let block = self.block_of(&(place..place + 1))?;
        block.statements.iter().find(|statement| statement.contains(&place))
    }
}

fn significant_tokens(code: &str, language: SourceLanguage) -> Vec<Token<'_>> {
    let mut kept: Vec<Token> = Vec::new();
    let mut is_in_directive = false;
    for token in tokens(code, language) {
        if token.text == "#" && matches!(language, C | Cpp) {
            is_in_directive = !code[token.place..].starts_with("#define");
        }
        is_in_directive &= token.text != LINE_END;
        if is_in_directive || token.text == LINE_END || token.kind == TokenKind::Comment {
            continue;
        }
        if let Some(last) = kept.last_mut()
            && let joined = &code[last.place..token.place + token.text.len()]
            && OPERATORS.contains(&joined)
        {
            last.text = joined;
        } else {
            kept.push(token);
        }
    }
    kept
}
