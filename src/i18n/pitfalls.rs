//! The usual puzzles, each in a sentence.

use super::{Words, printable, say};
use crate::judge::Pitfall;

impl Words {
    pub fn pitfall(self, pitfall: &Pitfall) -> String {
        match pitfall {
            Pitfall::RecursionDepth => say!(self, "pitfall-recursion-depth"),
            Pitfall::TakenName(name) => say!(self, "pitfall-taken-name", name = name),
            Pitfall::MissingReturn(place) => {
                say!(self, "pitfall-missing-return", place = printable(place))
            }
            Pitfall::MissingImport { name, line } => {
                say!(self, "pitfall-missing-import", name = name, line = line)
            }
            Pitfall::OutputFile => say!(self, "pitfall-output-file"),
            Pitfall::TestCases => say!(self, "pitfall-test-cases"),
            Pitfall::BadAddress => say!(self, "pitfall-bad-address"),
        }
    }
}
