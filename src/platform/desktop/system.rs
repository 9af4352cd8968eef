//! What the operating system knows: the time, chance, and the person's language.

use std::{
    hash::{BuildHasher, RandomState},
    time::{Duration, Instant, SystemTime},
};

use crate::{
    design::Day,
    platform::{Delivery, PageField},
    saves::Language,
};

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn elapsed(self) -> Duration {
        self.0.elapsed()
    }
}

pub fn today() -> Day {
    Day::at(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
}

/// Short enough to note down.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

pub fn system_language() -> Language {
    sys_locale::get_locale().map(|locale| Language::of_locale(&locale)).unwrap_or_default()
}

/// Bevy reads `RUST_LOG` itself.
pub fn log_filter() -> Option<String> {
    None
}

/// Dropped files come as the window's own events, and there are no links.
pub fn on_delivery(_take: impl Fn(Delivery)) {}

/// A window has no address.
pub fn show_address(_address: &str, _is_new_entry: bool) {}

/// Where the game is served from, in a browser.
pub fn own_site() -> Option<String> {
    None
}

/// A window has an input method of its own.
pub fn show_fields(_fields: &[PageField]) {}

/// A desktop lets a window choose.
pub fn given_window_size() -> Option<(u16, u16)> {
    None
}

/// Where a desktop has a touch screen, it has a mouse as well.
pub fn is_worked_by_touch() -> bool {
    false
}
