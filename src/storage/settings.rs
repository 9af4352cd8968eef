//! How the person likes things shown.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Language,
    stored::{Stored, Version},
};

const SCALES: RangeInclusive<u16> = 75..=200;

/// The stored settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Version<{ <Settings as Stored>::VERSION }>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub scale_percent: u16,
    pub speed: Speed,
    /// Whether each search is shown ring by ring.
    pub wave: bool,
    /// Whether Greedy, or a route that was sent, is seen racing the player.
    pub ghost: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub light_theme: bool,
    /// Of the sounds.
    pub volume_percent: u8,
    pub music_percent: u8,
    pub muted: bool,
    /// Its width and height, in logical pixels.
    pub window: (u16, u16),
    /// Where the game is on the web, as it was typed.
    pub site: String,
    /// Whether Design says what only a teacher of the exercise needs to know.
    pub for_teachers: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            language: None,
            scale_percent: 100,
            speed: Speed::Normal,
            wave: true,
            ghost: true,
            reduced_motion: false,
            high_contrast: false,
            light_theme: false,
            volume_percent: 60,
            music_percent: 50,
            muted: false,
            window: (1280, 720),
            site: String::new(),
            for_teachers: false,
        }
    }
}

/// One choice. It is stored alone, so that it leaves another window's other choices as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Language(Option<Language>),
    ScalePercent(u16),
    Speed(Speed),
    Wave(bool),
    Ghost(bool),
    ReducedMotion(bool),
    HighContrast(bool),
    LightTheme(bool),
    VolumePercent(u8),
    MusicPercent(u8),
    Muted(bool),
    Window((u16, u16)),
    Site(String),
    ForTeachers(bool),
}

impl Settings {
    pub const FILE: &str = "settings.ron";

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Language(language) => self.language = language,
            Setting::ScalePercent(percent) => self.scale_percent = percent,
            Setting::Speed(speed) => self.speed = speed,
            Setting::Wave(is_on) => self.wave = is_on,
            Setting::Ghost(is_on) => self.ghost = is_on,
            Setting::ReducedMotion(is_on) => self.reduced_motion = is_on,
            Setting::HighContrast(is_on) => self.high_contrast = is_on,
            Setting::LightTheme(is_on) => self.light_theme = is_on,
            Setting::VolumePercent(percent) => self.volume_percent = percent,
            Setting::MusicPercent(percent) => self.music_percent = percent,
            Setting::Muted(is_on) => self.muted = is_on,
            Setting::Window(size) => self.window = size,
            Setting::Site(address) => self.site = address,
            Setting::ForTeachers(is_on) => self.for_teachers = is_on,
        }
    }

    /// What `other` has chosen where these are still as they came. A window's size stays its own.
    pub fn to_import_from(&self, other: &Self) -> Vec<Setting> {
        let usual = Self::default().choices();
        let rows = self.choices().into_iter().zip(usual).zip(other.choices());
        rows.filter(|((own, usual), theirs)| own == usual && theirs != own)
            .map(|(_, theirs)| theirs)
            .collect()
    }

    fn choices(&self) -> [Setting; 13] {
        [
            Setting::Language(self.language),
            Setting::ScalePercent(self.scale_percent),
            Setting::Speed(self.speed),
            Setting::Wave(self.wave),
            Setting::Ghost(self.ghost),
            Setting::ReducedMotion(self.reduced_motion),
            Setting::HighContrast(self.high_contrast),
            Setting::LightTheme(self.light_theme),
            Setting::VolumePercent(self.volume_percent),
            Setting::MusicPercent(self.music_percent),
            Setting::Muted(self.muted),
            Setting::Site(self.site.clone()),
            Setting::ForTeachers(self.for_teachers),
        ]
    }

    /// What a link starts with, if the site's address is one. A whole link will do for it.
    pub fn site_for_links(&self) -> Option<&str> {
        let site = self.site.trim().split('#').next()?;
        let host = site.strip_prefix("https://").or(site.strip_prefix("http://"))?;
        let is_one_word = !host.contains(|c: char| c.is_whitespace() || c.is_control());
        (is_one_word && !host.is_empty()).then_some(site)
    }
}

impl Stored for Settings {
    const VERSION: u64 = 3;

    /// A figure out of range is no reason to distrust the rest.
    fn vet(&mut self) -> bool {
        self.scale_percent = self.scale_percent.clamp(*SCALES.start(), *SCALES.end());
        self.volume_percent = self.volume_percent.min(100);
        self.music_percent = self.music_percent.min(100);
        self.window = (self.window.0.clamp(800, 7680), self.window.1.clamp(600, 4320));
        true
    }
}

/// How fast a run is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Quarter,
    Half,
    Normal,
    Double,
    Fast,
    Faster,
    Fastest,
    Instant,
}

impl Speed {
    const ALL: [Self; 8] = {
        use Speed::*;
        [Quarter, Half, Normal, Double, Fast, Faster, Fastest, Instant]
    };

    pub fn slower(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(1)]
    }

    pub fn faster(self) -> Self {
        Self::ALL.get(self as usize + 1).copied().unwrap_or(self)
    }

    /// How many times the normal speed it is, unless it is instant.
    pub fn factor(self) -> Option<f32> {
        [0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0].get(self as usize).copied()
    }
}
