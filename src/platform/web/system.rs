//! What the browser knows and has: the time, chance, the language, a font and a speaker.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::page;
use crate::{
    art::{Font, Script},
    generator::Day,
    storage::Language,
};

#[wasm_bindgen(js_namespace = performance)]
extern "C" {
    /// In milliseconds. A worker has it too.
    fn now() -> f64;
}

/// Measures the time since it was started.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(f64);

impl Stopwatch {
    pub fn start() -> Self {
        Self(now())
    }

    pub fn elapsed(self) -> Duration {
        Duration::from_secs_f64((now() - self.0) / 1e3)
    }
}

pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day::at((now.get_time() / 1e3) as i64, (-60.0 * now.get_timezone_offset()) as i32)
}

/// Short enough to note down. The standard library has no entropy here.
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}

pub fn system_language() -> Language {
    Language::of_locale(&page::locale())
}

/// `take` is called once the page has downloaded it, or has failed to.
pub fn seek_font(script: Script, take: impl FnOnce(Option<Font>) + 'static) {
    let take_bytes = |bytes: Option<Vec<u8>>| take(bytes.map(|bytes| Font { bytes, index: 0 }));
    page::find_font(&format!("{script:?}"), Closure::once_into_js(take_bytes));
}

/// None can have been started.
pub fn end_all_programs() {}

/// Plays samples through Web Audio.
pub struct Speaker;

impl Speaker {
    pub const SAMPLE_RATE: u32 = 22_050;

    pub fn open() -> Self {
        Self
    }

    pub fn play(&self, samples: Vec<f32>) {
        page::play_sound(&samples, Self::SAMPLE_RATE);
    }

    /// It is played round and round, in place of any other.
    pub fn set_music(&self, samples: Vec<f32>) {
        page::set_music(&samples, Self::SAMPLE_RATE);
    }

    pub fn set_music_volume(&self, volume: f32) {
        page::set_music_volume(volume);
    }
}
