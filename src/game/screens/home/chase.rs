//! The title's picture: Greedy and the baby shark, after the same fish.

use bevy_egui::egui::{Color32, Painter, Rect, vec2};

use crate::{
    art::Art,
    game::{presentation::Ambience, ui::pictures},
    rules::FishSize,
};

pub fn paint(painter: &Painter, room: Rect, ambience: &Ambience) {
    let unit = (0.8 * room.height()).min(room.width() / 2.7).floor();
    let at = |right: f32, down: f32| room.center() + vec2(right, down) * unit;
    for number in 0..7u8 {
        let number = f32::from(number);
        let rise = (0.13 * ambience.time + 0.37 * number).fract();
        let bubble =
            at(-0.55 - 0.04 * number + 0.02 * ambience.sway(0.6, number), 0.1 - 0.6 * rise);
        let fade = Color32::WHITE.gamma_multiply((4.0 * rise * (1.0 - rise)).min(0.8));
        pictures::paint(
            painter,
            Art::Bubble,
            bubble,
            (unit * (0.05 + 0.012 * (number % 3.0))).round(),
            fade,
        );
    }
    let [one, two, three, ..] = FishSize::ALL.map(Art::FishBody);
    // Each with its place, its size and the way that it faces. Fish are drawn facing left.
    let cast = [
        (Art::GREEDY, at(-0.95, 0.12), 0.72, 1.0),
        (Art::BABY, at(-0.02, 0.0), 1.0, 1.0),
        (one, at(0.76, -0.04), 0.36, -1.0),
        (two, at(1.08, 0.22), 0.38, -1.0),
        (three, at(1.12, -0.26), 0.36, -1.0),
    ];
    for (place, (art, centre, size, facing)) in (0u8..).zip(cast) {
        let phase = 1.9 * f32::from(place);
        let drift =
            vec2(0.04 * ambience.sway(0.21, phase), 0.035 * ambience.sway(0.42, phase)) * unit;
        let tilt = 0.07 * ambience.sway(0.42, phase + 1.5);
        pictures::paint_turned(painter, art, centre + drift, (size * unit).round(), facing, tilt);
    }
}
