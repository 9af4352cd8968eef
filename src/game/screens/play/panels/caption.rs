//! The sentence beside the board, when there is something to say, and the marks that go with it.

use bevy_egui::egui::{Align, Align2, Color32, Rect, Sense, Ui, WidgetType, vec2};

use super::{Race, callout, layout::PlayLayout};
use crate::{
    art::{Mark, palette},
    game::{
        screens::play::{Remark, introductions::Topic},
        ui::{Device, ScreenShape, access, board::BoardWidget, hud::Text, theme, widgets},
    },
    i18n::{HasWords, say},
    jobs::{Hint, Tip},
    level::catalogue,
    rules::{Shark, Terrain},
};

pub fn show(
    ui: &Ui,
    layout: &PlayLayout,
    widget: &BoardWidget,
    race: &Race,
    terrain: &impl Terrain,
    shark: &Shark,
) {
    let Some((sentence, colour)) = sentence(ui, widget, race, terrain, shark) else { return };
    // A small screen has room for one message at a time.
    if layout.shape != ScreenShape::Roomy && callout::topic(race).is_some() {
        return;
    }
    let room = layout.caption;
    let (size, rows, corner) = match layout.shape {
        ScreenShape::Roomy => (17.0, 2, Align2::CENTER_CENTER),
        ScreenShape::Upright => (15.0, 3, Align2::CENTER_BOTTOM),
        ScreenShape::Sideways => (14.0, (room.height() / 16.0) as usize, Align2::CENTER_BOTTOM),
    };
    let text = Text::wrapped(
        ui,
        &sentence,
        theme::text_size(ui, size),
        colour,
        (room.width() - 24.0, rows + theme::text_size(ui, 2.0) as usize - 2),
        Align::Center,
    );
    let plate: Rect = corner.align_size_within_rect(text.size() + vec2(24.0, 12.0), room);
    ui.painter().rect_filled(plate, 16.0, theme::of(ui).plate);
    text.paint(ui.painter(), Align2::CENTER_CENTER, plate.center());
    let response = ui.interact(plate, ui.id().with("caption"), Sense::hover());
    widgets::describe(&response, WidgetType::Label, &sentence);
    access::announce(&response);
}

fn sentence(
    ui: &Ui,
    widget: &BoardWidget,
    race: &Race,
    terrain: &impl Terrain,
    shark: &Shark,
) -> Option<(String, Color32)> {
    if let Some(&remark) = race.own.remark {
        return Some((show_remark(ui, widget, remark, shark), theme::of(ui).text));
    }
    if race.is_over() {
        return race.own.best_trail.map(|_| (say!(ui, "play-best-shown"), theme::of(ui).gold));
    }
    if let Some(hint) = race.advice().and_then(|advice| advice.hint.as_ref()) {
        return Some((show_hint(ui, widget, race, hint, terrain), theme::of(ui).gold));
    }
    if race.own.seeks_hint {
        return Some((say!(ui, "play-thinking"), theme::of(ui).gold));
    }
    if race.own.player.knows_the_idea {
        return Some((ui.words().level_notes(race.level()), theme::of(ui).gold));
    }
    (race.timeline().now() == 0)
        .then(|| opening_words(ui, race))
        .flatten()
        .map(|words| (words, theme::of(ui).text))
}

fn opening_words(ui: &Ui, race: &Race) -> Option<String> {
    let level = race.level();
    let notes = ui.words().notes_unless_a_hint(level);
    match race.open.challenge() {
        Some(sent) => {
            Some(say!(ui, "play-challenge", score = ui.words().score(sent.score(), level.start())))
        }
        None if notes.is_some() => notes,
        None if race.own.is_placing => Some(say!(ui, "play-place-rocks")),
        None if catalogue::is_introductory(level.start())
            || !Topic::Steps.is_known(&race.records) =>
        {
            Some(say!(ui, Device::of(ui).tip("play-begin", "play-begin-by-touch")))
        }
        None => None,
    }
}

fn show_remark(ui: &Ui, widget: &BoardWidget, remark: Remark, shark: &Shark) -> String {
    match remark {
        Remark::Blocked(blocked) => ui.words().blocked(blocked, shark),
        Remark::NoWay => say!(ui, "play-no-way"),
        Remark::NoRoomForARock => say!(ui, "play-rock-needs-water"),
        Remark::Slip { step, lost_fish } => {
            widget.mark(Mark::Arrow {
                from: shark.cell,
                to: shark.cell.towards(step),
                colour: palette::CORAL,
            });
            say!(
                ui,
                if lost_fish { "play-slip-fish" } else { "play-slip-time" },
                way = ui.words().way(step)
            )
        }
    }
}

fn show_hint(
    ui: &Ui,
    widget: &BoardWidget,
    race: &Race,
    hint: &Hint,
    terrain: &impl Terrain,
) -> String {
    let tell =
        |words: String| access::announce(&access::unseen_label(ui, ui.id().with("hint"), &words));
    let id = match &hint.tip {
        Tip::Swim { from, path, fish } => {
            widget.mark(Mark::path(*from, path, terrain, palette::GOLD));
            widget.mark(Mark::Ring(*fish, palette::GOLD));
            let steps: Vec<String> = path.iter().map(|&step| ui.words().way(step)).collect();
            tell(say!(ui, "hint-way", cell = fish.to_string(), steps = steps.join(", ")));
            "play-tip-swim"
        }
        Tip::Place(cell) => {
            widget.mark(Mark::Ring(*cell, palette::GOLD));
            tell(say!(ui, "hint-cell", cell = cell.to_string()));
            "play-tip-place"
        }
        Tip::Lift(cell) => {
            widget.mark(Mark::Ring(*cell, palette::CORAL));
            tell(say!(ui, "hint-cell", cell = cell.to_string()));
            "play-tip-lift"
        }
        Tip::NoMoreMeals => "play-tip-no-more",
        Tip::Release => "play-tip-release",
    };
    let score = ui.words().score(hint.finish, race.level().start());
    say!(
        ui,
        if hint.is_proven { "play-hint" } else { "play-hint-unproven" },
        tip = say!(ui, id),
        score = score
    )
}
