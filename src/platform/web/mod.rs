//! A browser: its storage, workers and downloads, reached through the page in `web/`.

mod deliveries;
mod documents;
mod page;
#[cfg(not(feature = "gui"))]
mod programs;
mod storage;
mod system;
#[cfg(not(feature = "gui"))]
mod worker;
mod workers;

use std::sync::Arc;

pub use deliveries::{ask_for_a_file, on_delivery, show_mirror};
pub use documents::download_path;
pub use page::{
    copy_text, embedded_theme, given_window_size, has_share_sheet, install, is_worked_by_touch,
    own_site, prefers_reduced_motion, protect_storage, set_full_screen, set_page_language,
    set_page_theme, share_text, show_address,
};
pub use system::{
    Speaker, Stopwatch, end_all_programs, fresh_seed, seek_font, system_language, today,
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
