//! What the game asks of a browser's page, answered for a window that has none.

use crate::{
    art::Theme,
    platform::{Delivery, Mirror},
};

/// Dropped files come as the window's own events, and there are no links.
pub fn on_delivery(_take: impl Fn(Delivery)) {}

pub fn show_address(_address: &str, _is_new_entry: bool, _has_dialog: bool) {}

/// Where the game is served from, in a browser.
pub fn own_site() -> Option<String> {
    None
}

/// A window has an input method and a link to screen readers of its own.
pub fn show_mirror(_mirror: &Mirror) {}

pub fn set_page_theme(_is_light: bool) {}

pub fn set_full_screen(_is_full: bool) {}

/// The theme that another page has asked for, if the game is embedded in one.
pub fn embedded_theme() -> Option<Theme> {
    None
}

pub fn set_page_language(_tag: &str) {}

/// A desktop lets a window choose.
pub fn given_window_size() -> Option<(u16, u16)> {
    None
}

/// Where a desktop has a touch screen, it has a mouse as well.
pub fn is_worked_by_touch() -> bool {
    false
}

/// winit does not pass that setting on.
pub fn prefers_reduced_motion() -> bool {
    false
}

pub fn has_share_sheet() -> bool {
    false
}

/// Nothing erases a disk's files unasked.
pub fn protect_storage() {}

pub fn install() {}
