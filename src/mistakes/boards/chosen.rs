//! The boards that mutation testing chose. `tests/mutation` writes their file.

use serde::Deserialize;

use super::shapes::drawn;
use crate::rules::Position;

/// One line of a right solution, changed.
#[derive(Clone, Debug, Deserialize)]
pub struct Mutant {
    pub fault: Mutation,
    pub right: String,
    /// Empty where the line is dropped.
    pub wrong: String,
}

/// The kind of change that a [`Mutant`] has.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mutation {
    Arithmetic,
    Axis,
    Bound,
    Comparison,
    Condition,
    Constant,
    Dropped,
}

#[derive(Deserialize)]
struct ChosenBoard {
    rows: Vec<String>,
    catches: Vec<Mutant>,
}

/// Each with the mutants that it was chosen for.
pub fn chosen() -> impl Iterator<Item = (Position, Vec<Mutant>)> {
    let entries: Vec<ChosenBoard> =
        serde_json::from_str(include_str!("../../../assets/chosen-boards.json"))
            .expect("every test of the suite reads it");
    entries
        .into_iter()
        .map(|entry| (drawn(entry.rows.len() as u16, &entry.rows, |_| 0), entry.catches))
}
