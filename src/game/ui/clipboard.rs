//! The request to copy a text, which only a real window can carry out.

use bevy::prelude::Event;

use crate::i18n::{HasWords, say};

/// Puts a text on the clipboard, or hands it to a phone's share sheet.
#[derive(Event, Clone, Debug)]
pub struct CopyText {
    pub text: String,
    /// What is said once it is on the clipboard.
    pub confirmation: String,
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a desktop has none"))]
    pub by_share_sheet: bool,
}

impl CopyText {
    pub fn new(text: String, speaker: &impl HasWords) -> Self {
        Self { text, confirmation: say!(speaker, "edit-copied"), by_share_sheet: false }
    }
}
