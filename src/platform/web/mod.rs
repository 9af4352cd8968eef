//! A browser: its storage, workers and downloads, reached through the page in `web/`.

mod deliveries;
mod documents;
mod page;
mod programs;
mod storage;
mod system;
mod workers;

use std::sync::Arc;

pub use deliveries::{ask_for_a_file, on_delivery, show_fields};
pub use documents::download_path;
pub use page::{given_window_size, is_worked_by_touch, own_site, show_address};
pub use system::{
    Speaker, Stopwatch, end_all_programs, find_hangul_font, fresh_seed, log_filter,
    system_language, today,
};

use super::Platform;

pub const IS_BROWSER: bool = true;

/// A program runs in a sandboxed frame.
pub fn can_confine() -> bool {
    true
}

impl Platform {
    pub fn of_this_machine() -> Self {
        Self {
            store: Arc::new(storage::LocalStorage),
            documents: Arc::new(documents::BrowserDocuments),
            workers: Arc::new(workers::WebWorkers),
        }
    }
}
