//! How the person likes things shown.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::words::Language;

pub const FILE: &str = "settings.ron";
pub const SCALES: RangeInclusive<u16> = 75..=200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u64,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub scale_percent: u16,
    pub speed: Speed,
    /// Whether each search is shown ring by ring.
    pub wave: bool,
    /// Whether the greedy shark races the player.
    pub ghost: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub volume_percent: u8,
    pub muted: bool,
    /// Its width and height, in logical pixels.
    pub window: (u16, u16),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            language: None,
            scale_percent: 100,
            speed: Speed::Normal,
            wave: true,
            ghost: true,
            reduced_motion: false,
            high_contrast: false,
            volume_percent: 60,
            muted: false,
            window: (1280, 720),
        }
    }
}

impl Stored for Settings {
    const VERSION: u64 = 1;

    /// A figure out of range is no reason to distrust the rest.
    fn vet(&mut self) -> bool {
        self.scale_percent = self.scale_percent.clamp(*SCALES.start(), *SCALES.end());
        self.volume_percent = self.volume_percent.min(100);
        self.window = (self.window.0.clamp(800, 7680), self.window.1.clamp(600, 4320));
        true
    }
}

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
