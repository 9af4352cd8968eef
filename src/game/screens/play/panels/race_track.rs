//! Who is ahead: two lanes, with each shark as far along as it has eaten, and a crown for the leader.

use std::cmp::Ordering;

use bevy_egui::egui::{Color32, Rect, Stroke, Ui, pos2, vec2};

use super::Race;
use crate::{
    art::{
        Art,
        palette::{self, Rgb},
    },
    game::ui::{hud, pictures, theme},
    i18n::say,
    rules::Score,
};

const MOST_DOTS: u32 = 16;

/// Whoever the player is up against.
pub struct Opponent {
    art: Art,
    colour: Rgb,
    /// The id of its message.
    name: &'static str,
    score: Score,
}

pub fn opponent(race: &Race) -> Option<Opponent> {
    let timeline = race.timeline();
    match race.ghosts.single().ok().filter(|_| race.settings.ghost) {
        Some(ghost) if race.open.challenge().is_some() => Some(Opponent {
            art: Art::BABY,
            colour: palette::MUTED,
            name: "race-friend",
            score: ghost.score(),
        }),
        Some(ghost) => Some(Opponent {
            art: Art::GREEDY,
            colour: palette::LILAC,
            name: "race-greedy",
            score: ghost.score(),
        }),
        None => {
            let eaten = race.watched.rival()?.eaten;
            let last_meal = timeline.run().rival_meals_by(timeline.now()).last();
            let score = Score { eaten, seconds: last_meal.map_or(0, |meal| meal.second()) };
            Some(Opponent { art: Art::RIVAL, colour: palette::CORAL, name: "race-rival", score })
        }
    }
}

pub fn show(ui: &Ui, row: Rect, race: &Race) {
    let Some(other) = opponent(race) else { return };
    let own = race.timeline().score();
    let left_on_the_board: u32 = race.watched.board.on_screen.index.census().iter().sum();
    let fish =
        (left_on_the_board + own.eaten + race.watched.rival().map_or(0, |rival| rival.eaten))
            .max(1);
    let lead = own.cmp(&other.score);
    let lanes = [
        (other.art, theme::ink(ui, other.colour), other.score.eaten, lead.is_lt(), 26.0),
        (Art::BABY, theme::of(ui).aqua, own.eaten, lead.is_gt(), 8.0),
    ];
    let painter = ui.painter();
    for (art, colour, eaten, is_ahead, down) in lanes {
        let at = |eaten: f32| {
            pos2(row.left() + 32.0 + (row.width() - 72.0) * eaten / fish as f32, row.top() + down)
        };
        let shown = ui.animate_value_with_time(
            ui.id().with(down as u8),
            eaten as f32,
            2.0 * ui.style().animation_time,
        );
        painter.line_segment(
            [at(0.0), at(fish as f32)],
            Stroke::new(2.0, theme::faded(ui, colour, 0.22)),
        );
        painter.line_segment([at(0.0), at(shown)], Stroke::new(5.0, colour));
        for meal in (eaten + 1..=fish).take_while(|_| fish <= MOST_DOTS) {
            painter.circle_filled(at(meal as f32), 2.4, theme::faded(ui, colour, 0.6));
        }
        pictures::paint(painter, art, at(shown), 29.0, Color32::WHITE);
        if is_ahead {
            pictures::paint(
                painter,
                Art::Crown,
                at(shown) + vec2(22.0, -1.0),
                17.0,
                Color32::WHITE,
            );
        }
    }
    let standing = match lead {
        Ordering::Greater => say!(ui, "race-you-lead"),
        Ordering::Less => say!(ui, "race-other-leads", who = say!(ui, other.name)),
        Ordering::Equal => say!(ui, "race-level"),
    };
    hud::name(ui, row, &standing);
}
