//! Cuts the text into rows and prose, a line at a time. It decides nothing about boards.
//!
//! Brackets, quotes and `\n` part a line into *segments*. `b = [[0, 1], [9, 0]] # 2` has the prose
//! `b =` and the rows `0, 1` and `9, 0`, with the answer 2.

use super::{
    line_numbers::LineNumbers,
    prose::Prose,
    row::Row,
    tokens::{BoardToken, BoardTokenKind, Lexer, is_quote},
};

/// One thing that a line holds.
#[derive(Debug)]
pub enum TextPiece {
    Row(Row, Surroundings),
    /// A whole line, or a part of one that could be a damaged row.
    Prose(Prose),
    /// Words beside a row. An assignment among them begins a new list.
    Code {
        assigns: bool,
    },
    /// The number after a list or a string, as in `solve([[9, 1], [0, 1]]) == 2`.
    Answer(u64),
}

/// Rows in code need not be a board: they may be a table of directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Surroundings {
    #[default]
    Text,
    Code,
}

/// Cuts a text into runs of numbers that could be rows.
pub struct Cutter<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    line_numbers: LineNumbers<'a>,
    /// The last bracket, while only separators have come since, and whether its list is in another.
    last_bracket: Option<(BoardTokenKind, bool)>,
    /// Whether the last line ended within a list or a call.
    is_in_list: bool,
}

/// The tokens between two brackets, quotes or escapes.
struct Segment<'t> {
    tokens: &'t [BoardToken],
    /// `None` at the ends of the line.
    before: Option<BoardTokenKind>,
    after: Option<BoardTokenKind>,
    /// Whether it is a list directly within another.
    is_nested: bool,
    is_among_words: bool,
}

impl<'a> Cutter<'a> {
    pub fn new(text: &'a str) -> Self {
        let (lexer, line_numbers) = (Lexer::new(text), LineNumbers::default());
        Self { text, lexer, line_numbers, last_bracket: None, is_in_list: false }
    }

    /// Where the next line starts.
    pub fn place(&self) -> usize {
        self.lexer.at
    }

    pub fn is_among_line_numbers(&self) -> bool {
        self.line_numbers.is_counting()
    }

    /// Passes over lines that have been read in another way.
    pub fn skip(&mut self, bytes: usize) {
        self.lexer.at += bytes;
        self.last_bracket = None;
        self.is_in_list = false;
    }

    /// The pieces of the next line. `most_cells` is given its first token, and cuts a line short
    /// that is too long to be of use.
    pub fn next_line(&mut self, most_cells: impl Fn(BoardToken) -> usize) -> Vec<TextPiece> {
        let (tokens, nested) = self.take_line(most_cells);
        let (tokens, comment) = split_off_comment(&tokens);
        let mut pieces = Vec::new();
        for segment in segments(tokens, nested) {
            let follows_a_row = matches!(pieces.last(), Some(TextPiece::Row(..)));
            pieces.extend(self.piece(&segment, follows_a_row));
        }
        self.note_end_of_line(tokens, comment);
        if pieces.iter().any(|piece| matches!(piece, TextPiece::Row(..))) {
            pieces.extend(Prose::marked_answer(comment, self.text).map(TextPiece::Answer));
            return pieces;
        }
        // A line with no row is one piece of prose, unless several parts of it are like rows.
        pieces.retain(|piece| matches!(piece, TextPiece::Prose(_)));
        let line = Prose::new(tokens, self.text);
        if pieces.len() < 2 && !line.cells.is_empty() {
            let width = pieces.pop().map_or(0, |part| part.width());
            pieces.push(TextPiece::Prose(Prose { width, ..line }));
        }
        pieces
    }

    /// Also tells, for each list that opens, whether it is directly within another. Such a list is
    /// one row however many lines it takes, as JSON and NumPy write it.
    fn take_line(
        &mut self,
        most_cells: impl Fn(BoardToken) -> usize,
    ) -> (Vec<BoardToken>, Vec<bool>) {
        let mut tokens: Vec<BoardToken> = Vec::new();
        let mut nested = Vec::new();
        let mut is_in_inner_list = false;
        let mut is_in_comment = false;
        let mut most_tokens = None;
        self.skip_line_number();
        while let Some(token) = self.lexer.next() {
            match token.kind {
                BoardTokenKind::LineEnd if is_in_inner_list => {
                    self.skip_line_number();
                    continue;
                }
                BoardTokenKind::LineEnd => break,
                BoardTokenKind::Open(bracket) => {
                    let is_nested = match self.last_bracket {
                        Some((BoardTokenKind::Close(closed), was_nested)) => {
                            closed == bracket && was_nested
                        }
                        last => last.is_some(),
                    };
                    let is_argument =
                        matches!(self.last_bracket, Some((BoardTokenKind::Open(b'('), _)));
                    is_in_inner_list = is_nested && !is_argument;
                    nested.push(is_nested);
                    self.last_bracket = Some((token.kind, is_nested));
                }
                BoardTokenKind::Close(_) => {
                    is_in_inner_list = false;
                    self.last_bracket = Some((token.kind, nested.last() == Some(&true)));
                }
                BoardTokenKind::Separator(_) => {}
                _ => {
                    is_in_inner_list &= token.is_number();
                    // A comment after one row of a list does not part it from the next.
                    is_in_comment |= token.kind == BoardTokenKind::Comment;
                    self.last_bracket.take_if(|_| !is_in_comment);
                }
            }
            tokens.push(token);
            if tokens.len() / 2 > *most_tokens.get_or_insert_with(|| most_cells(token)) {
                break;
            }
        }
        (tokens, nested)
    }

    fn skip_line_number(&mut self) {
        let (before, rest) = self.text.split_at(self.lexer.at);
        if !before.ends_with('>') {
            self.lexer.at += self.line_numbers.length_at(rest);
        }
    }

    fn note_end_of_line(&mut self, tokens: &[BoardToken], comment: &[BoardToken]) {
        let opens = tokens.iter().any(|token| matches!(token.kind, BoardTokenKind::Open(_)));
        self.is_in_list = match tokens.last().map(|last| last.kind) {
            Some(BoardTokenKind::Open(_)) => true,
            Some(BoardTokenKind::Separator(b',')) => self.is_in_list || opens,
            Some(_) => false,
            None => self.is_in_list && comment.is_empty(),
        };
    }

    fn piece(&self, segment: &Segment, follows_a_row: bool) -> Option<TextPiece> {
        let is_lead = |token: &&BoardToken| {
            matches!(token.kind, BoardTokenKind::Marker | BoardTokenKind::Comment)
        };
        let tokens = &segment.tokens[segment.tokens.iter().take_while(is_lead).count()..];
        if follows_a_row
            && segment.is_after_a_list_or_string()
            && let Some(answer) = Prose::marked_answer(tokens, self.text)
        {
            return Some(TextPiece::Answer(answer));
        }
        let setting = self.setting(segment);
        let (body, tail) = tokens.split_at(self.length_of_body(tokens, setting));
        let is_whole_line = segment.before.is_none() && segment.after.is_none();
        match setting {
            Surroundings::Code if self.is_row(segment, body, tail) => {
                self.row_of_code(body).map(|row| TextPiece::Row(row, setting))
            }
            Surroundings::Text if self.is_row(segment, body, tail) => {
                Some(TextPiece::Row(Row::new(body, Prose::marked_answer(tail, self.text)), setting))
            }
            Surroundings::Text if is_whole_line && self.is_sheet_line(tokens) => {
                Some(TextPiece::Row(Row::new(tokens, None), setting))
            }
            _ => self.words(segment, tokens),
        }
    }

    fn words(&self, segment: &Segment, tokens: &[BoardToken]) -> Option<TextPiece> {
        let prose = Prose::new(tokens, self.text);
        let is_a_place = prose.width == 2 && segment.before == Some(BoardTokenKind::Open(b'('));
        if prose.width > 1 && !is_a_place {
            return Some(TextPiece::Prose(prose));
        }
        let assigns = tokens
            .iter()
            .any(|token| matches!(token.kind, BoardTokenKind::Equals | BoardTokenKind::Colon));
        (assigns || !prose.cells.is_empty()).then_some(TextPiece::Code { assigns })
    }

    /// `1.` numbers a list, except in brackets, where NumPy prints it.
    fn length_of_body(&self, tokens: &[BoardToken], setting: Surroundings) -> usize {
        let is_in_body = |token: &&BoardToken| match token.kind {
            BoardTokenKind::Separator(_) => true,
            _ => {
                token.is_number()
                    && (setting == Surroundings::Code || !token.text(self.text).ends_with('.'))
            }
        };
        tokens.iter().take_while(is_in_body).count()
    }

    fn setting(&self, segment: &Segment) -> Surroundings {
        let is_in_code = match (segment.before, segment.after) {
            (Some(BoardTokenKind::Quote), Some(BoardTokenKind::Quote)) => {
                segment.is_among_words || self.is_in_list
            }
            (Some(BoardTokenKind::Quote | BoardTokenKind::Escape), _)
            | (_, Some(BoardTokenKind::Quote | BoardTokenKind::Escape)) => false,
            (Some(BoardTokenKind::Open(_)), _) | (_, Some(BoardTokenKind::Close(_))) => true,
            _ => self.is_in_list,
        };
        if is_in_code { Surroundings::Code } else { Surroundings::Text }
    }

    fn is_row(&self, segment: &Segment, body: &[BoardToken], tail: &[BoardToken]) -> bool {
        let numbers = body.iter().filter(|token| token.is_number()).count();
        let has_fitting_tail = match tail.first().map(|first| first.kind) {
            _ if numbers == 0 => return false,
            None => true,
            Some(BoardTokenKind::Marker | BoardTokenKind::Equals) => {
                Prose::is_remark_on_a_row(tail, numbers == 1, self.text)
            }
            Some(_) => false,
        };
        let stands_apart = match (segment.before, segment.after) {
            _ if !segment.is_among_words => true,
            // A call's arguments, or a place on a board.
            (Some(BoardTokenKind::Open(b'(')), _) => segment.is_nested,
            (Some(BoardTokenKind::Quote), _) => body[0].is_number(),
            (Some(BoardTokenKind::Close(_)), _) | (_, Some(BoardTokenKind::Open(_))) => false,
            _ => true,
        };
        has_fitting_tail && stands_apart
    }

    /// `None` for an index or a length, as in `board[21][21]`.
    fn row_of_code(&self, body: &[BoardToken]) -> Option<Row> {
        let cells = Row::new(body, None).filled().to_vec();
        let is_string = cells[0].text(self.text).starts_with(is_quote)
            && cells[0].kind == BoardTokenKind::Number;
        (cells.len() > 1 || is_string).then_some(Row { cells, answer: None })
    }

    /// A line of empty cells, or of a sheet's column letters.
    fn is_sheet_line(&self, tokens: &[BoardToken]) -> bool {
        let mut count = 0;
        for cell in
            tokens.iter().filter(|token| !matches!(token.kind, BoardTokenKind::Separator(_)))
        {
            count += 1;
            let letters = cell.text(self.text).trim_matches(is_quote).bytes();
            let add = |sum: usize, letter: u8| {
                letter.is_ascii_uppercase().then(|| 26 * sum + usize::from(letter - b'A') + 1)
            };
            if letters.take(4).try_fold(0, add) != Some(count) {
                return false;
            }
        }
        !tokens.is_empty() && count != 1
    }
}

impl Segment<'_> {
    /// A string that starts there is the next row instead.
    fn is_after_a_list_or_string(&self) -> bool {
        matches!(self.before, Some(BoardTokenKind::Close(_) | BoardTokenKind::Quote))
            && !matches!(self.after, Some(BoardTokenKind::Quote | BoardTokenKind::Escape))
    }
}

/// `nested` says of each bracket that opens whether it is directly within another.
fn segments(tokens: &[BoardToken], nested: Vec<bool>) -> Vec<Segment<'_>> {
    let mut segments = Vec::new();
    let mut nested = nested.into_iter();
    let mut before = None;
    // An escape starts a line of the string, which is as free of code as any other line.
    for line in tokens.split_inclusive(|token| token.kind == BoardTokenKind::Escape) {
        let is_among_words = line.iter().any(|token| token.kind == BoardTokenKind::Word);
        for part in line.split_inclusive(|token| is_delimiter(token.kind)) {
            let after = part.last().map(|last| last.kind).filter(|&kind| is_delimiter(kind));
            let tokens = &part[..part.len() - usize::from(after.is_some())];
            let is_nested =
                matches!(before, Some(BoardTokenKind::Open(_))) && nested.next() == Some(true);
            segments.push(Segment { tokens, before, after, is_nested, is_among_words });
            before = after;
        }
    }
    segments
}

impl TextPiece {
    fn width(&self) -> usize {
        if let Self::Prose(prose) = self { prose.width } else { 0 }
    }
}

fn is_delimiter(kind: BoardTokenKind) -> bool {
    matches!(
        kind,
        BoardTokenKind::Open(_)
            | BoardTokenKind::Close(_)
            | BoardTokenKind::Quote
            | BoardTokenKind::Escape
    )
}

/// A comment mark after a number or a bracket ends the line. One before any is a row's lead.
fn split_off_comment(tokens: &[BoardToken]) -> (&[BoardToken], &[BoardToken]) {
    let is_content =
        |token: &BoardToken| token.is_number() || matches!(token.kind, BoardTokenKind::Open(_));
    let first = tokens.iter().position(is_content).unwrap_or(tokens.len());
    let length = tokens[first..].iter().position(|token| token.kind == BoardTokenKind::Comment);
    tokens.split_at(length.map_or(tokens.len(), |length| first + length))
}
