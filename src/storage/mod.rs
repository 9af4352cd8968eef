//! What the product stores, and how two windows' copies of it merge. It knows a [`Store`], and no
//! disk. `docs/formats.md` describes the files.

mod attempt;
mod backlog;
mod backup;
mod course;
mod document;
mod drafts;
mod language;
mod library;
mod progress;
mod recent_files;
mod recovery;
mod settings;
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
pub use document::{Document, OverwriteRisk, file_name_for};
pub use drafts::{CodeDraft, DraftKind, OrphanDraft, StoredDraft};
pub use language::Language;
pub use library::{
    Binned, Collection, FileId, Imported, Library, LibraryError, Location, Namesakes, SaveOutcome,
    SavedLevel, Transaction,
};
#[cfg(test)]
pub use memory::MemoryStore;
pub use progress::{Played, Progress};
pub use recent_files::Files;
pub use recovery::{Recovery, SavedAs};
pub use settings::{Setting, Settings};
pub use store::{Guard, NoStorage, StorageError, Store};
#[cfg(any(test, fuzzing))]
pub use stored::{ParseFailure, Stored};
pub use stored::{load, peek};
