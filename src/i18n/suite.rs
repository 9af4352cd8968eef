//! What the suite's boards are for.

use super::{Words, say};
use crate::mistakes::{BoardPurpose, Mutant, Mutation};

impl Words {
    pub fn board_purpose(self, purpose: &BoardPurpose) -> String {
        let id = match purpose {
            BoardPurpose::Example => "suite-example",
            BoardPurpose::Aimed => "suite-aimed",
            BoardPurpose::Chosen(_) => "suite-chosen",
            BoardPurpose::Extreme => "suite-extreme",
            BoardPurpose::Random => "suite-random",
        };
        say!(self, id)
    }

    pub fn mutant(self, mutant: &Mutant) -> String {
        let id = match mutant.fault {
            Mutation::Arithmetic => "suite-arithmetic",
            Mutation::Axis => "suite-axis",
            Mutation::Bound => "suite-bound",
            Mutation::Comparison => "suite-comparison",
            Mutation::Condition => "suite-condition",
            Mutation::Constant => "suite-constant",
            Mutation::Dropped => "suite-dropped",
        };
        say!(self, id, right = mutant.right.as_str(), wrong = mutant.wrong.as_str())
    }
}
