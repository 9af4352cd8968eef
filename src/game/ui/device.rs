//! The shape of the screen and the way that it is worked, by which every panel is laid out.

use bevy_egui::egui::{Context, Id, Margin, Vec2};

/// The least that a finger can be sure to hit.
pub const FINGER: f32 = 44.0;

/// Whether the screen is a desktop's, or a phone's held upright or sideways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScreenShape {
    /// The header is above the board, the panel beside it and the bar beneath it.
    #[default]
    Roomy,
    /// One column: the header, the board, the bar and the panel.
    Upright,
    /// The board has the whole height, between a rail and a column with the panel and the bar.
    Sideways,
}

/// The screen's shape, and whether it is being touched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Device {
    pub shape: ScreenShape,
    /// Whether its main pointer is a finger.
    pub is_touched: bool,
}

impl Device {
    pub(super) fn new(size: Vec2, is_touched: bool) -> Self {
        let roomy = if is_touched { Vec2::new(1000.0, 600.0) } else { Vec2::new(780.0, 480.0) };
        let shape = if size.x >= roomy.x && size.y >= roomy.y {
            ScreenShape::Roomy
        } else if size.y > 0.8 * size.x {
            ScreenShape::Upright
        } else {
            ScreenShape::Sideways
        };
        Self { shape, is_touched }
    }

    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn is_compact(self) -> bool {
        self.shape != ScreenShape::Roomy
    }

    pub fn has_large_controls(self) -> bool {
        self.is_compact() || self.is_touched
    }

    /// The height of something to press, which for a mouse is `usual`.
    pub fn target(self, usual: f32) -> f32 {
        if self.has_large_controls() { usual.max(FINGER) } else { usual }
    }

    pub fn panel_margin(self) -> Margin {
        if self.is_compact() { Margin::symmetric(10, 6) } else { Margin::symmetric(14, 10) }
    }

    /// The id of the one of two messages that suits it.
    pub fn tip(self, for_a_mouse: &'static str, for_a_finger: &'static str) -> &'static str {
        if self.is_touched { for_a_finger } else { for_a_mouse }
    }
}
