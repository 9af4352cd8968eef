//! What the product stores, and how two windows' copies of it merge. It knows a [`Store`], and no
//! disk. `docs/formats.md` describes the files.

mod attempt;
mod backlog;
mod backup;
mod course;
mod document;
mod language;
mod packs;
mod progress;
mod recovery;
mod settings;
mod shelf;
mod store;
mod stored;

#[cfg(test)]
mod memory;
#[cfg(test)]
pub mod tests;

pub use attempt::Attempt;
pub use backlog::{Backlog, Change, Writer};
pub use backup::{Backup, BadBackup};
pub use course::Course;
pub use document::{Document, Hazard, file_name_for};
pub use language::Language;
#[cfg(test)]
pub use memory::MemoryStore;
pub use packs::{PackId, load_packs};
pub use progress::{Played, Progress};
pub use recovery::{Abandoned, Recovery};
pub use settings::{Setting, Settings};
pub use shelf::Files;
pub use store::{Guard, NoStorage, Store, Trouble};
#[cfg(any(test, fuzzing))]
pub use stored::{Stored, Unfit};
pub use stored::{load, peek};

/// A field that version 1 lacks is left out while it says nothing.
fn is_zero(number: &u8) -> bool {
    *number == 0
}
