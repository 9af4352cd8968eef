//! The usual puzzles, each in a sentence.

use super::{Words, say};
use crate::tutor::Pitfall;

impl Words {
    pub fn pitfall(self, pitfall: &Pitfall) -> String {
        match pitfall {
            Pitfall::RecursionDepth => say!(self, "pitfall-recursion-depth"),
        }
    }
}
