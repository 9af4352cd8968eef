//! What a picture says, for someone else to put into words.

use super::palette::{self, Rgb};
use crate::{
    mistakes::Decision,
    rules::{Count, Ending, Method, Reason, SearchState},
};

/// Something that a picture says, before it is put into a language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Size,
    Eaten,
    Seconds,
    /// The wave has come this far, and found no food.
    Searching(usize),
    Reason(Reason),
    Ending(Ending),
    TheRules,
    TheMistake,
    SameSoFar,
    NoDifference,
    Choice(Decision),
    Method(Method),
    Operation(SearchState),
    /// The queue's length, if that is known.
    Queued(Option<usize>),
    Pushes(Count),
    /// Of an entry of the queue.
    Distance(u32),
}

impl Phrase {
    /// As a caption: gold for a choice, coral for what went wrong or ended, and blue for work.
    pub fn accent(&self) -> Rgb {
        match self {
            Self::Reason(reason) if reason.overlooked.is_none() => palette::GOLD,
            Self::Reason(_) | Self::Choice(_) | Self::Ending(_) => palette::CORAL,
            Self::Searching(_) | Self::Operation(_) => palette::WAVE,
            _ => palette::MUTED,
        }
    }
}

/// Puts a [`Phrase`] into the reader's language.
pub trait Wording {
    fn phrase(&self, phrase: &Phrase) -> String;
}
