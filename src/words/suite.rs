//! What the suite's boards are for.

use super::{Words, say};
use crate::tutor::{Mutant, Purpose, Slip};

impl Words {
    pub fn board_purpose(self, purpose: &Purpose) -> String {
        let id = match purpose {
            Purpose::Example => "suite-example",
            Purpose::Aimed => "suite-aimed",
            Purpose::Chosen(_) => "suite-chosen",
            Purpose::Extreme => "suite-extreme",
            Purpose::Random => "suite-random",
        };
        say!(self, id)
    }

    pub fn mutant(self, mutant: &Mutant) -> String {
        let id = match mutant.fault {
            Slip::Arithmetic => "suite-arithmetic",
            Slip::Axis => "suite-axis",
            Slip::Bound => "suite-bound",
            Slip::Comparison => "suite-comparison",
            Slip::Condition => "suite-condition",
            Slip::Constant => "suite-constant",
            Slip::Dropped => "suite-dropped",
        };
        say!(self, id, right = mutant.right.as_str(), wrong = mutant.wrong.as_str())
    }
}
