//! How the person likes things shown.

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub speed: Speed,
    /// Whether each search is shown ring by ring.
    pub wave: bool,
    /// Whether the greedy shark races the player.
    pub ghost: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { speed: Speed::Normal, wave: true, ghost: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
