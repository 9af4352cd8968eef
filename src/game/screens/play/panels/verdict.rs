//! What a finished run has come to, in a headline and a sentence, beneath the board.

use std::cmp::Ordering;

use bevy_egui::egui::{Color32, Rect, Sense, Stroke, StrokeKind, Ui, WidgetType, pos2, vec2};

use super::Race;
use crate::{
    art::Art,
    game::ui::{pictures, theme, widgets},
    i18n::{HasWords, Words, say},
    rules::Score,
    solver::Medal,
};

/// The board keeps this clear all through the run, so that it does not move at the end.
pub const HEIGHT: f32 = 76.0;

pub fn banner(ui: &Ui, strip: Rect, race: &Race) {
    let medal = race.medal();
    let colour = match medal {
        Some(Medal::Gold) => theme::GOLD,
        Some(_) => theme::AQUA,
        None => theme::CORAL,
    };
    let painter = ui.painter();
    let (headline, sentence) = (say!(ui, headline(race)), sentence(race, ui.words()));
    let widest = strip.width() - 100.0;
    let large = widgets::fitted(painter, &headline, theme::LARGE, widest, 1);
    let small = widgets::fitted(painter, &sentence, 13.0, widest, 2);
    let size = vec2(large.size().x.max(small.size().x) + 84.0, HEIGHT - 10.0);
    let plate = Rect::from_center_size(strip.center(), size);
    painter.rect(plate, 14.0, theme::PANEL, Stroke::new(2.0, colour), StrokeKind::Inside);
    let art = medal.map_or(Art::Shark, Art::Medal);
    pictures::paint(painter, art, plate.left_center() + vec2(35.0, 0.0), 52.0, Color32::WHITE);
    let corner =
        pos2(plate.left() + 68.0, plate.center().y - (large.size().y + small.size().y) / 2.0);
    painter.galley(corner + vec2(0.0, large.size().y), small, theme::TEXT);
    widgets::paint_bold(painter, corner, large, colour);
    for text in [headline, sentence] {
        widgets::describe(
            &ui.interact(plate, ui.id().with(&text), Sense::hover()),
            WidgetType::Label,
            &text,
        );
    }
}

/// The id of its message.
fn headline(race: &Race) -> &'static str {
    let against_greedy = race.timeline().score().cmp(&race.own.player.greedy.score());
    match (race.medal(), against_greedy) {
        (Some(Medal::Gold), _) if race.best().is_some_and(|best| best.is_proven()) => {
            "verdict-perfect"
        }
        (Some(Medal::Gold), _) => "verdict-best-known",
        (_, Ordering::Greater) => "verdict-outwitted",
        (_, Ordering::Equal) => "verdict-tied",
        (Some(_), Ordering::Less) => "verdict-finished",
        (None, Ordering::Less) => "verdict-lost",
    }
}

fn sentence(race: &Race, words: Words) -> String {
    let score = race.timeline().score();
    let comparison = match race.open.challenge() {
        Some(sent) => against(score, sent.score(), &say!(words, "verdict-sent-route"), words),
        None => against(
            score,
            race.own.player.greedy.score(),
            &say!(words, "verdict-greedy-shark"),
            words,
        ),
    };
    let to_be_had = match race.best().map(|best| best.score) {
        Some(best) if best.eaten > score.eaten => {
            say!(words, "verdict-fish-missed", fish = best.eaten - score.eaten)
        }
        Some(best) if best > score => {
            say!(words, "verdict-seconds-missed", seconds = score.seconds - best.seconds)
        }
        Some(_) if race.own.seeks_best => String::new(),
        Some(best) if best == race.own.player.greedy.score() && race.open.challenge().is_none() => {
            return say!(words, "verdict-unbeatable");
        }
        _ => String::new(),
    };
    format!("{comparison} {to_be_had}").trim_end().to_owned()
}

fn against(own: Score, other: Score, who: &str, words: Words) -> String {
    let fish = own.eaten.abs_diff(other.eaten);
    let (id, by) = match (own.cmp(&other), fish) {
        (Ordering::Equal, _) => return say!(words, "verdict-same", who = who),
        (Ordering::Greater, 0) => ("verdict-faster", own.seconds.abs_diff(other.seconds)),
        (Ordering::Less, 0) => ("verdict-slower", own.seconds.abs_diff(other.seconds)),
        (Ordering::Greater, _) => ("verdict-more-fish", fish.into()),
        (Ordering::Less, _) => ("verdict-fewer-fish", fish.into()),
    };
    say!(words, id, by = by, who = who)
}
