//! What a picture says, for someone else to put into words.

use crate::{
    rules::{Count, Ending, Method, Moment, Reason},
    tutor::Choice,
};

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
    Choice(Choice),
    Method(Method),
    Operation(Moment),
    /// The queue's length, if that is known.
    Queued(Option<usize>),
    Pushes(Count),
    /// Of an entry of the queue.
    Distance(u32),
    /// How often one cell was pushed.
    Times(Count),
}

pub trait Wording {
    fn phrase(&self, phrase: &Phrase) -> String;
}
