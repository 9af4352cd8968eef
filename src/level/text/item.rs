//! Cuts board text into rows, lone numbers and prose.

use std::ops::Range;

use super::line::{self, Line, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// This many numbers, at least two.
    Row(usize),
    /// One number with this many digits: a size, an answer, or a row run together.
    Lone(usize),
    Prose,
}

#[derive(Clone, Debug)]
pub struct Item<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Range<usize>,
    /// An answer that the line names or marks as one.
    pub answer: Option<u64>,
}

impl<'a> Item<'a> {
    /// Its numbers, each with its place in the whole text.
    pub fn numbers(&self) -> impl Iterator<Item = (&'a str, Range<usize>)> + use<'a> {
        let text = self.text;
        let start = self.span.start;
        line::tokens(text)
            .filter(|(token, _)| *token == Token::Number)
            .map(move |(_, span)| (&text[span.clone()], start + span.start..start + span.end))
    }

    pub fn first_value(&self) -> u64 {
        match self.kind {
            Kind::Lone(_) => line::value(self.text),
            _ => self.numbers().next().map_or(0, |(number, _)| line::value(number)),
        }
    }

    pub fn has_shark(&self) -> bool {
        self.numbers().any(|(number, _)| line::has_shark(number))
    }

    /// How many cells it has if it is a row.
    pub fn width(&self) -> Option<usize> {
        match self.kind {
            Kind::Row(width) | Kind::Lone(width) => Some(width),
            Kind::Prose => None,
        }
    }
}

/// What the first item of a line is, or `None` if the line is blank.
pub fn kind_of(line: &str) -> Option<Kind> {
    Items::new(line, Bookmark::default()).next().map(|item| item.kind)
}

/// How far a text has been read.
#[derive(Clone, Debug, Default)]
pub struct Bookmark {
    next_line: usize,
    /// What is left of a line that may hold several rows, such as `(0, 1) (9, 0)`.
    body: Range<usize>,
    answer: Option<u64>,
    /// Whether each number of the body is a row, as in `010 000 090`.
    run_together: bool,
}

/// Cheap to clone, which is how the reader looks ahead.
#[derive(Clone, Debug)]
pub struct Items<'a> {
    pub text: &'a str,
    pub at: Bookmark,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str, at: Bookmark) -> Self {
        Self { text, at }
    }

    fn item(&self, kind: Kind, span: Range<usize>, answer: Option<u64>) -> Item<'a> {
        Item { kind, text: &self.text[span.clone()], span, answer }
    }

    /// The next line without its surrounding spaces.
    fn line(&mut self) -> Option<Range<usize>> {
        let span = line::span_from(self.text, self.at.next_line)?;
        self.at.next_line = line::next_start(self.text, &span);
        let start = span.start;
        let line = &self.text[span];
        let indent = line.len() - line.trim_ascii_start().len();
        Some(start + indent..start + indent + line.trim_ascii().len())
    }

    /// The numbers of the body up to the next closing bracket.
    fn group(&mut self) -> Option<Item<'a>> {
        let base = self.at.body.start;
        let mut rest = line::tokens(&self.text[self.at.body.clone()]);
        let (_, mut span) = rest.find(|(token, _)| *token == Token::Number)?;
        let mut kind = Kind::Lone(line::digits(&self.text[base..][span.clone()]).count());
        if !self.at.run_together {
            let same_group = rest.take_while(|(token, _)| *token == Token::Number);
            for (count, (_, number)) in (2..).zip(same_group) {
                kind = Kind::Row(count);
                span.end = number.end;
            }
        }
        self.at.body.start = base + span.end;
        Some(self.item(kind, base + span.start..base + span.end, self.at.answer))
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        loop {
            if !self.at.body.is_empty()
                && let Some(item) = self.group()
            {
                return Some(item);
            }
            let span = self.line()?;
            let line = &self.text[span.clone()];
            if line.is_empty() {
                continue;
            }
            if line.bytes().all(|byte| byte.is_ascii_digit()) {
                return Some(self.item(Kind::Lone(line.len()), span, None));
            }
            if line::is_plain_row(line) {
                return Some(self.item(Kind::Row(line.len().div_ceil(2)), span, None));
            }
            match line::classify(line) {
                Line::Blank => {}
                Line::Prose { answer } => return Some(self.item(Kind::Prose, span, answer)),
                Line::Numbers { body, answer } => {
                    self.at.run_together = is_square_of_numbers(&line[body.clone()]);
                    self.at.body = span.start + body.start..span.start + body.end;
                    self.at.answer = answer;
                }
            }
        }
    }
}

/// Whether the text is N numbers of N digits each, for an N of 3 or more.
fn is_square_of_numbers(text: &str) -> bool {
    let numbers = line::tokens(text).filter(|(token, _)| *token == Token::Number);
    let mut widths = numbers.map(|(_, span)| line::digits(&text[span]).count());
    widths.next().is_some_and(|side| {
        side > 2
            && widths.try_fold(1, |count, width| (width == side).then_some(count + 1)) == Some(side)
    })
}
