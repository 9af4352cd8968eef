//! Linux, Windows and macOS: files, threads and child processes.

mod atomic_write;
mod console;
mod data_folder;
mod files;
mod fonts;
#[cfg(feature = "gui")]
mod no_page;
mod programs;
mod retry;
#[cfg(feature = "gui")]
mod speaker;
mod system;
mod threads;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use console::{arguments, restart_without_console};
pub use files::{
    Disk, entries_of, file_length, is_file, is_folder, is_input_typed, is_link, is_same_file,
    make_folder, read_file, read_standard_input, write_file,
};
pub use fonts::{fonts_for_pictures, seek_font};
#[cfg(feature = "gui")]
pub use no_page::*;
pub use programs::{LocalTools, can_confine, end_all_programs, run_programs};
#[cfg(feature = "gui")]
pub use speaker::Speaker;
pub use system::{Stopwatch, fresh_seed, system_language, today};
pub use threads::side_by_side;
#[cfg(test)]
pub use threads::work_here;

use super::Platform;
use data_folder::DataFolder;

pub const IS_BROWSER: bool = false;

impl Platform {
    pub fn of_this_machine() -> Self {
        Self {
            store: Arc::new(DataFolder::find()),
            documents: Arc::new(Disk),
            workers: Arc::new(threads::Threads),
        }
    }
}
