//! What each medal takes, and the player's own best.

use bevy_egui::egui::{Align, Align2, Color32, Rect, Sense, Ui, vec2};

use super::Race;
use crate::{
    art::{Art, Icon},
    game::ui::{
        hud::{self, Text},
        pictures, theme,
    },
    i18n::{HasWords, Words, say},
    solver::{Medal, Target},
};

fn targets(race: &Race) -> Vec<Target> {
    race.best().map(Target::all).unwrap_or_default()
}

fn held(race: &Race) -> Option<Medal> {
    race.best_routes.held(race.level(), &race.records)
}

/// The lowest that is above `medal`.
pub fn target_after(medal: Option<Medal>, race: &Race) -> Option<Target> {
    targets(race).into_iter().find(|target| Some(target.medal) > medal)
}

fn goal(target: Target, words: Words) -> String {
    match target.seconds {
        Some(seconds) => say!(words, "target-in-time", fish = target.fish, seconds = seconds),
        None => say!(words, "target-fish", fish = target.fish),
    }
}

/// A medal and the words for it, side by side.
pub struct Badge {
    art: Art,
    text: Text,
    name: String,
}

impl Badge {
    const PICTURE: f32 = 30.0;

    pub fn of(ui: &Ui, target: Target, width: f32) -> Self {
        Self::new(ui, Art::Medal(target.medal), target.medal.id(), &goal(target, ui.words()), width)
    }

    /// With its name in words too, where the picture alone would not tell what it is.
    pub fn named(self, ui: &Ui, width: f32) -> Self {
        Self { text: Self::text(ui, &self.name, width), ..self }
    }

    fn text(ui: &Ui, words: &str, width: f32) -> Text {
        Text::wrapped(
            ui,
            words,
            17.0,
            theme::of(ui).text,
            (width - Self::PICTURE - 22.0, 1),
            Align::LEFT,
        )
    }

    fn new(ui: &Ui, art: Art, name: &str, words: &str, width: f32) -> Self {
        Self {
            art,
            text: Self::text(ui, words, width),
            name: format!("{}: {words}", say!(ui, name)),
        }
    }

    pub fn place(&self, room: Rect, corner: Align2) -> Rect {
        corner.align_size_within_rect(
            vec2(Self::PICTURE + self.text.size().x + 22.0, room.height()),
            room,
        )
    }

    pub fn show(&self, ui: &Ui, place: Rect) {
        let picture = place.left_center() + vec2(6.0 + Self::PICTURE / 2.0, 0.0);
        let (height, tint) = match self.art {
            Art::Icon(_) => (20.0, theme::of(ui).gold),
            _ => (Self::PICTURE - 2.0, Color32::WHITE),
        };
        pictures::paint(ui.painter(), self.art, picture, height, tint);
        self.text.paint(
            ui.painter(),
            Align2::LEFT_CENTER,
            picture + vec2(Self::PICTURE / 2.0 + 2.0, 0.0),
        );
        hud::name(ui, place, &self.name);
    }
}

/// A route that was sent comes before any medal. With gold in hand, it is gold again, ticked.
pub fn show_next_target(ui: &Ui, room: Rect, corner: Align2, race: &Race) {
    let badge = match race.open.challenge() {
        Some(sent) => {
            let score = ui.words().score(sent.score(), race.level().start());
            Badge::new(ui, Art::Icon(Icon("flag")), "times-challenge", &score, room.width())
        }
        None => {
            let Some(target) = target_after(held(race), race).or(targets(race).pop()) else {
                return;
            };
            Badge::of(ui, target, room.width())
        }
    };
    let place = badge.place(room, corner);
    hud::plate(ui.painter(), place);
    badge.show(ui, place);
    if race.open.challenge().is_none() && held(race) == Some(Medal::Gold) {
        let corner = place.left_center() + vec2(31.0, 10.0);
        ui.painter().circle_filled(corner, 7.0, theme::of(ui).aqua);
        pictures::paint(
            ui.painter(),
            Art::Icon(Icon("check")),
            corner,
            11.0,
            theme::of(ui).inverse,
        );
    }
}

/// Every target, and the player's best.
pub fn list(ui: &mut Ui, race: &Race) {
    let words = ui.words();
    let mut rows: Vec<_> =
        targets(race).into_iter().map(|target| Badge::of(ui, target, f32::INFINITY)).collect();
    let own = race.records.best_on(race.level());
    let name = if own.is_some_and(|own| own.hinted) { "times-yours-hinted" } else { "times-yours" };
    if let Some(score) = race.records.best_score(race.level()) {
        let score = words.score(score, race.level().start());
        rows.push(Badge::new(ui, Art::BABY, name, &score, f32::INFINITY).named(ui, f32::INFINITY));
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        for badge in rows {
            let size = badge
                .place(Rect::from_min_size(ui.cursor().min, vec2(0.0, 32.0)), Align2::LEFT_TOP)
                .size();
            let (place, _) = ui.allocate_exact_size(size, Sense::hover());
            badge.show(ui, place);
        }
    });
    if race.best().is_some_and(|best| !best.is_proven()) && !race.own.seeks_best {
        ui.weak(say!(ui, "target-unproven"));
    }
}
