//! A wrong program's run on its failing board, kept so that it can be stepped through.
//!
//! | file | does |
//! |---|---|
//! | [`python`] | records each line of a Python program, with its variables |
//! | [`cells`] | tells which of those are the board, the queue and the grids of a search |
//! | [`parting`] | follows them, to the first step at which they part from the rules |
//! | [`meals`] | for any other language, records the line and the variables at each meal |
//! | [`moment`] | gives what two boards show at a step: the program's, and the rules' |

mod cells;
mod meals;
mod moment;
mod parting;
mod python;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use moment::{Moment, SearchView};
pub use parting::Parting;

use super::{SourceLanguage, Toolchain, Unrunnable, WrongProgram};
use crate::rules::{Cell, DirectionOrder};

/// One run, as steps.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Recording {
    /// There is at least one.
    pub steps: Vec<Step>,
    /// Each value that any variable had, once.
    variables: Vec<Variable>,
    meals: Vec<Cell>,
    /// The name of the variable that holds the shark's size.
    size: Option<String>,
    /// The rules' search is shown with the program's own order, so that only real faults differ.
    order: DirectionOrder,
    /// The step to open at, and what is wrong there.
    pub parting: Option<(usize, Parting)>,
    /// Whether a step is a line, and not a meal.
    pub is_by_line: bool,
    /// Whether it has the run from its start to its end.
    pub is_whole: bool,
}

/// The moment after a line has run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Step {
    pub line: usize,
    /// By their places in the recording.
    variables: Vec<usize>,
    /// How many meals came before it.
    pub meals: usize,
    pub eats: Option<Cell>,
    search: Option<SearchProgress>,
}

/// How far the program's present search has come.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct SearchProgress {
    pushes: usize,
    pops: usize,
    /// What this step took from the queue, and its place there.
    taken: Option<(usize, Cell)>,
    /// The distance that it gives the shark's own cell, which is often 1.
    start_distance: i64,
}

/// A variable with one of its values.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub text: String,
    cells: Option<Cells>,
}

/// What a variable says of the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Cells {
    Visited(Vec<Cell>),
    Distances(Vec<(Cell, i64)>),
    Queue(Vec<Cell>),
}

impl Step {
    pub fn takes_from_the_queue(&self) -> bool {
        self.search.is_some_and(|search| search.taken.is_some())
    }
}

impl Recording {
    pub fn has_a_queue(&self) -> bool {
        self.variables.iter().any(|variable| matches!(variable.cells, Some(Cells::Queue(_))))
    }

    pub fn variables_at(&self, step: usize) -> impl Iterator<Item = &Variable> {
        self.steps[step].variables.iter().map(|&place| &self.variables[place])
    }

    /// Whether that step gave the variable a new value.
    pub fn changes(&self, step: usize, variable: &Variable) -> bool {
        let is_the_same = |old: &Variable| std::ptr::eq(old, variable);
        step > 0 && !self.variables_at(step - 1).any(is_the_same)
    }

    /// An object has another name in each function, so `baby.size` will do for `self.size`.
    fn variable_at(&self, step: usize, name: &str) -> Option<&Variable> {
        let field = name.rsplit_once('.').map(|(_, field)| format!(".{field}"));
        let exact = self.variables_at(step).find(|variable| variable.name == name);
        let alias = || {
            self.variables_at(step)
                .find(|variable| field.as_ref().is_some_and(|field| variable.name.ends_with(field)))
        };
        exact.or_else(alias)
    }

    fn number_at(&self, step: usize, name: &str) -> Option<i64> {
        self.variable_at(step, name)?.text.parse().ok()
    }

    fn queue_at(&self, step: usize) -> Option<&[Cell]> {
        self.variables_at(step).find_map(|variable| match &variable.cells {
            Some(Cells::Queue(cells)) => Some(&cells[..]),
            _ => None,
        })
    }

    fn distances_at(&self, step: usize) -> Option<&[(Cell, i64)]> {
        self.variables_at(step).find_map(|variable| match &variable.cells {
            Some(Cells::Distances(cells)) => Some(&cells[..]),
            _ => None,
        })
    }
}

/// `None` if the run could not be followed, or there is nothing wrong in it to see.
pub async fn record(
    toolchain: &dyn Toolchain,
    wrong: &WrongProgram,
) -> Result<Option<Recording>, Unrunnable> {
    let recording = match wrong.source.language {
        _ if wrong.failure.is_right() => None,
        SourceLanguage::Python => python::record(toolchain, wrong).await?,
        _ => meals::record(toolchain, wrong).await?,
    };
    Ok(recording.filter(|recording| !recording.steps.is_empty()))
}
