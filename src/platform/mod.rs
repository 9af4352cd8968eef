//! The machine. Files, threads, clocks and processes are touched here and nowhere else.

#[cfg(not(target_family = "wasm"))]
mod desktop;
mod documents;
mod mirror;
#[cfg(target_family = "wasm")]
#[cfg_attr(feature = "gui", warn(dead_code, unused_imports))]
mod web;
mod workers;

use std::{path::PathBuf, sync::Arc};

use serde::Deserialize;

#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use documents::Documents;
pub use mirror::{
    CodeField, ElementRole, FieldKind, LineMark, Mirror, PageElement, PageField, Typed, Typing,
};
#[cfg(target_family = "wasm")]
pub use web::*;
#[cfg(test)]
pub use workers::{Callback, Listener};
pub use workers::{JobEvent, Workers};

use crate::storage::{self, Language, Settings, Store};

/// What the window runs on. Tests bring their own.
#[derive(Clone)]
pub struct Platform {
    pub store: Arc<dyn Store>,
    pub documents: Arc<dyn Documents>,
    pub workers: Arc<dyn Workers>,
}

/// What reaches the game other than through its window's own events.
#[derive(Debug, Deserialize)]
pub enum Delivery {
    File(PathBuf),
    /// What follows the `#` of the page's address.
    Link(String),
    /// The browser's Back, while a dialog is open.
    Back,
    Typed(Typed),
    /// With the element's id.
    Clicked(String),
    Focused(String),
    LeftFullScreen,
    /// With the sentence that says so.
    Copied(String),
    /// The browser has not promised to keep what is stored.
    StorageAtRisk(Installing),
}

/// How the site can be installed in this browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Installing {
    ByButton,
    /// As on an iPhone, where the installed site has storage of its own.
    FromShareMenu,
    Not,
}

impl Platform {
    /// By the setting, or else the system's.
    pub fn usual_language(&self) -> Language {
        let settings: Settings = storage::peek(&*self.store, Settings::FILE);
        settings.language.unwrap_or_else(system_language)
    }
}
