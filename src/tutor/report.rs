//! What a check tells, while it runs and when it is done.

use serde::{Deserialize, Serialize};

use super::{Response, Variant};
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckStage {
    Compiling,
    Testing,
    Naming,
    Shrinking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckProgress {
    pub stage: CheckStage,
    pub done: usize,
    pub total: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Report {
    Accepted { boards: usize, is_noisy: bool },
    DoesNotCompile(String),
    Failed(Counterexample),
}

impl Report {
    /// Whether the program printed more than its answer.
    pub fn is_noisy(&self) -> bool {
        matches!(
            self,
            Self::Accepted { is_noisy: true, .. }
                | Self::Failed(Counterexample {
                    response: Response::Answer { is_noisy: true, .. },
                    ..
                })
        )
    }

    /// What the compiler or the program had to say.
    pub fn own_text(&self) -> Option<&str> {
        match self {
            Self::DoesNotCompile(text)
            | Self::Failed(Counterexample {
                response: Response::Crash(text) | Response::NoAnswer(text),
                ..
            }) => Some(text.as_str()).filter(|text| !text.is_empty()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Counterexample {
    pub board: Position,
    pub expected: u64,
    pub response: Response,
    /// The likeliest first. Each matches the program on every board that it was given.
    pub mistakes: Vec<Variant>,
}
