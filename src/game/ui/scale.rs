//! How large the interface is drawn.

use bevy_egui::egui::{Vec2, vec2};

/// The least room that the panels can be laid out in, upright and sideways.
pub const LEAST_UPRIGHT: Vec2 = vec2(320.0, 480.0);
pub const LEAST_SIDEWAYS: Vec2 = vec2(560.0, 280.0);
/// A presentation is laid out for this, whatever the screen.
const SLIDE: Vec2 = vec2(960.0, 540.0);

/// By how much everything is enlarged, and by how much more its running text is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub zoom: f32,
    pub text: f32,
}

impl Scale {
    /// A large window gets a larger interface, in quarter steps. Where the setting would leave the
    /// panels too little room, as on a phone, the text makes up the rest.
    pub fn of(window: Vec2, percent: u16) -> Self {
        let usual = steps((window / vec2(1280.0, 760.0)).min_elem(), 4.0);
        let wanted = usual * f32::from(percent) / 100.0;
        let fitting = |least: Vec2| (window / least).min_elem();
        let is_upright = window.y > 0.8 * window.x;
        let most = steps(
            fitting(if is_upright { LEAST_UPRIGHT } else { vec2(LEAST_SIDEWAYS.x, 320.0) }),
            20.0,
        );
        let zoom = wanted.min(most);
        Self { zoom, text: wanted / zoom }
    }

    pub fn of_a_slide(window: Vec2) -> Self {
        Self { zoom: steps((window / SLIDE).min_elem(), 20.0), text: 1.3 }
    }
}

/// Down to a multiple of one part in `parts`, and at least 1.
fn steps(factor: f32, parts: f32) -> f32 {
    ((factor * parts + 0.01).floor() / parts).max(1.0)
}

#[test]
fn text_is_as_large_as_the_setting_says_on_any_screen() {
    for window in [vec2(320.0, 568.0), vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(1280.0, 720.0)]
    {
        for percent in [75, 100, 150, 200] {
            let Scale { zoom, text } = Scale::of(window, percent);
            assert!((100.0 * zoom * text - f32::from(percent)).abs() < 0.01, "{window} {percent}");
            assert!(window.x / zoom >= LEAST_UPRIGHT.x && window.y / zoom >= LEAST_SIDEWAYS.y);
        }
    }
}
