//! The single way in for files, standard input, pastes and drops.

use std::{borrow::Cow, ops::Range};

use super::{
    Level, LevelOrPack, MAX_INPUT_BYTES, PostedLevel, ReadError, ReadErrorKind, Shared, SideLimit,
    decode,
    error::SpannedError,
    parts::{self, Form, Parts},
    ron_lexer, text,
};

pub fn names_a_level_file(path: &str) -> bool {
    path.to_lowercase().ends_with(".ron")
}

/// One thing that an input holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Board(PostedLevel),
    Ron(LevelOrPack),
    Code(Shared),
}

impl Item {
    pub fn into_levels(self) -> Vec<PostedLevel> {
        match self {
            Self::Board(posted) => vec![posted],
            Self::Ron(level_or_pack) | Self::Code(Shared { level_or_pack, .. }) => {
                let unanswered = |level| PostedLevel { level, posted_answer: None };
                level_or_pack.into_levels().into_iter().map(unanswered).collect()
            }
        }
    }
}

/// One input, as text.
#[derive(Debug)]
pub struct Decoded<'a> {
    /// What to call it in messages: a path, as a rule.
    origin: &'a str,
    text: Cow<'a, str>,
}

impl<'a> Decoded<'a> {
    pub fn new(origin: &'a str, bytes: &'a [u8]) -> Result<Self, ReadError> {
        let text = decode(bytes).map_err(|kind| ReadError::new(origin, kind))?;
        Ok(Self { origin, text })
    }

    /// What it holds, in order. There is at least one item, and an error is the last.
    pub fn items(&self, limit: SideLimit) -> impl Iterator<Item = Result<Item, ReadError>> {
        Items {
            origin: self.origin,
            text: &self.text,
            limit,
            parts: Parts::of(&self.text, names_a_level_file(self.origin)),
            boards: None,
            room_to_unpack: MAX_INPUT_BYTES,
            has_found: false,
            has_failed: false,
        }
    }

    /// The same, with each pack taken apart.
    pub fn levels(&self, limit: SideLimit) -> impl Iterator<Item = Result<PostedLevel, ReadError>> {
        self.items(limit).flat_map(|item| match item {
            Ok(item) => item.into_levels().into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        })
    }

    pub fn only_level(&self, limit: SideLimit) -> Result<Level, ReadError> {
        let mut levels = self.levels(limit);
        match (levels.next().transpose()?, levels.next().transpose()?) {
            (Some(posted), None) => Ok(posted.level),
            _ => Err(ReadError::new(self.origin, ReadErrorKind::SeveralBoards)),
        }
    }
}

struct Items<'a> {
    origin: &'a str,
    text: &'a str,
    limit: SideLimit,
    parts: Parts<'a>,
    /// The board text that is being read, and where it is.
    boards: Option<(text::Boards<'a>, Range<usize>)>,
    /// All the codes of an input together unpack to no more than an input may be.
    room_to_unpack: usize,
    has_found: bool,
    has_failed: bool,
}

impl Items<'_> {
    fn advance(&mut self) -> Result<Option<Item>, ReadError> {
        loop {
            if let Some(posted) = self.next_board()? {
                return Ok(Some(Item::Board(posted)));
            }
            let Some((form, span)) = self.parts.next() else { break };
            let part = &self.text[span.clone()];
            match form {
                Form::Text => {
                    parts::refuse_stray_start_size(part)
                        .map_err(|error| self.locate(error, &span))?;
                    self.boards = Some((text::Boards::new(part, self.limit), span));
                }
                Form::Ron => {
                    let ron = ron_lexer::tidy(parts::unquoted(self.text, span.clone()));
                    let locate = |error: SpannedError| {
                        error.locate_after(&self.text[..span.start], self.origin, &ron)
                    };
                    return Ok(Some(Item::Ron(
                        LevelOrPack::read(&ron, self.limit).map_err(locate)?,
                    )));
                }
                Form::Code => {
                    let shared = Shared::read(part, self.limit, &mut self.room_to_unpack);
                    let shared =
                        shared.map_err(|kind| self.locate(kind.at(0..part.len()), &span))?;
                    return Ok(Some(Item::Code(shared)));
                }
            }
        }
        if self.has_found {
            return Ok(None);
        }
        let kind = if parts::mentions_a_code(self.text) {
            ReadErrorKind::MistypedCode
        } else {
            ReadErrorKind::NoBoard
        };
        Err(ReadError::new(self.origin, kind))
    }

    fn next_board(&mut self) -> Result<Option<PostedLevel>, ReadError> {
        let Some((boards, span)) = &mut self.boards else { return Ok(None) };
        let span = span.clone();
        match boards.next() {
            Some(Ok(posted)) => Ok(Some(posted)),
            // The text around a level or a code is mostly prose.
            Some(Err(SpannedError { kind: ReadErrorKind::NoBoard, .. })) | None => Ok(None),
            Some(Err(error)) => Err(self.locate(error, &span)),
        }
    }

    fn locate(&self, error: SpannedError, part: &Range<usize>) -> ReadError {
        error.moved_by(part.start).locate(self.origin, self.text)
    }
}

impl Iterator for Items<'_> {
    type Item = Result<Item, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let item = self.advance().transpose()?;
        self.has_found = true;
        self.has_failed = item.is_err();
        Some(item)
    }
}
