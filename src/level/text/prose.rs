//! Words and numbers that are no row: how much they look like one, and the answer that they name.

use std::ops::Range;

use super::tokens::{BoardToken, BoardTokenKind};

/// A line, or a part of one, that is passed over.
#[derive(Clone, Debug, Default)]
pub struct Prose {
    /// Its words and numbers.
    pub cells: Vec<BoardToken>,
    pub answer: Option<u64>,
    /// How many cells its longest stretch of them has.
    pub width: usize,
    /// Whether that stretch is one word, as `090` is.
    pub is_run_together: bool,
}

impl Prose {
    pub fn new(tokens: &[BoardToken], text: &str) -> Self {
        let cells: Vec<BoardToken> =
            tokens.iter().copied().filter(|&token| is_cell(token)).collect();
        // Letters stand for cells only where there are no longer words.
        let is_drawing = cells.iter().all(|cell| cell.span().len() == 1);
        let could_be_cell = |token: &BoardToken| match token.kind {
            BoardTokenKind::Word => {
                is_drawing || ["None", "null", "NaN", "nan"].contains(&token.text(text))
            }
            kind => matches!(kind, BoardTokenKind::Digit(_)),
        };
        let ends_stretch = |token: &BoardToken| match token.kind {
            BoardTokenKind::Word | BoardTokenKind::Number => !could_be_cell(token),
            kind => matches!(
                kind,
                BoardTokenKind::Equals
                    | BoardTokenKind::Colon
                    | BoardTokenKind::Open(_)
                    | BoardTokenKind::Close(_)
            ),
        };
        let is_symbol = |token: &BoardToken| token.text(text) == "&";
        let stretches = tokens.split(ends_stretch);
        let spread = stretches
            .map(|stretch| {
                stretch.iter().filter(|token| could_be_cell(token) && !is_symbol(token)).count()
            })
            .max();
        let together = cells.iter().map(|cell| run_together_width(cell.text(text))).max();
        let is_run_together = together > spread;
        let width = spread.max(together).unwrap_or(0);
        Self { answer: named_answer(tokens, text), cells, width, is_run_together }
    }

    pub fn span(&self) -> Range<usize> {
        let start = self.cells.first().map_or(0, |first| first.span().start);
        start..self.cells.last().map_or(0, |last| last.span().end)
    }

    /// The number in what follows a row, such as `# 67` or `// answer: 67`.
    pub fn marked_answer(tokens: &[BoardToken], text: &str) -> Option<u64> {
        only_number(tokens, text).or(named_answer(tokens, text))
    }

    /// `-> 67` and `*/` leave a row a row. `9 - shark` is a legend, and `1/2/3` is no number.
    pub fn is_remark_on_a_row(tail: &[BoardToken], is_lone: bool, text: &str) -> bool {
        match tail.iter().filter(|&&token| is_cell(token)).count() {
            0 => true,
            _ if is_lone => only_number(tail, text).is_some(),
            _ => Self::marked_answer(tail, text).is_some(),
        }
    }

    /// The odd one out, if it would be a row of `side` cells but for that.
    pub fn stray_cell(&self, side: usize, text: &str) -> Option<Range<usize>> {
        let odd = self.cells.iter().find(|cell| cell.kind == BoardTokenKind::Word)?;
        let numbers = self.cells.iter().filter(|cell| cell.is_number()).count();
        if self.cells.len() == side && 2 * numbers >= side {
            return Some(odd.span());
        }
        let (at, c) = odd.text(text).char_indices().find(|(_, c)| !c.is_numeric())?;
        let start = odd.span().start + at;
        (self.cells.len() == 1 && self.width == side).then(|| start..start + c.len_utf8())
    }
}

fn is_cell(token: BoardToken) -> bool {
    token.is_number() || token.kind == BoardTokenKind::Word
}

/// The length of a word such as `090`, `0o0` or `.S.`, and otherwise 0.
fn run_together_width(word: &str) -> usize {
    let word = word.trim_matches(super::tokens::is_quote);
    let cells = word.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'S')).count();
    if word.len() > 2 && 2 * cells > word.len() && !word.contains('-') { word.len() } else { 0 }
}

fn only_number(tokens: &[BoardToken], text: &str) -> Option<u64> {
    let mut cells = tokens.iter().filter(|&&token| is_cell(token));
    cells.next()?.value(text).filter(|_| cells.next().is_none())
}

/// The number in `answer: 67` or `정답 67`. `Output 1` is a heading, so that word needs its colon.
fn named_answer(tokens: &[BoardToken], text: &str) -> Option<u64> {
    const ALWAYS: [&str; 5] = ["answer", "ans", "expected", "답", "정답"];
    const WITH_COLON: [&str; 4] = ["output", "result", "출력", "결과"];
    let last_word = tokens.iter().rposition(|token| token.kind == BoardTokenKind::Word)?;
    let word = tokens[last_word].text(text).trim_matches(super::tokens::is_quote).to_lowercase();
    let rest = &tokens[last_word + 1..];
    let is_marked = !rest.first()?.is_number();
    let names_it = ALWAYS.contains(&&*word) || (is_marked && WITH_COLON.contains(&&*word));
    only_number(rest, text).filter(|_| names_it)
}
