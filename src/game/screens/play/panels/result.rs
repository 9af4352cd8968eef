//! The card after a run: what it came to, its medal, and the way on. It waits for the last bite, and
//! keeps clear of whatever it points at.

use bevy::prelude::Commands;
use bevy_egui::egui::{
    Align, Align2, Area, Color32, Id, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    emath::easing, pos2, vec2,
};

use super::{
    Race,
    layout::PlayLayout,
    medals::{self, Badge},
    verdict,
};
use crate::{
    art::{Art, Character, Mark, Pose, palette},
    game::{
        menus::controls::COPY_DAILY,
        navigation::Origin,
        screens::play::controls,
        ui::{
            ScreenShape, access,
            board::BoardWidget,
            controls::Control,
            hud::{self, Pill, Text},
            pictures, theme, widgets,
        },
    },
    i18n::{HasWords, say},
    rules::Cell,
    solver::{Medal, Target},
};

// In seconds after the last step.
const APPEARS: f32 = 0.75;
const ARRIVED: f32 = 1.15;

const PADDING: f32 = 14.0;
const BUTTON: f32 = 50.0;
const PICTURE: f32 = 84.0;

pub fn show(
    ui: &Ui,
    layout: &PlayLayout,
    widget: &BoardWidget,
    race: &Race,
    commands: &mut Commands,
) {
    let Some(finish) = race.own.finish.filter(|_| race.is_over()) else { return };
    // A shepherd's Enter lets the shark go, and may have ended this very run.
    let takes_enter = race.own.herding.is_none() || finish.age > APPEARS;
    if takes_enter && widgets::take_spare_enter(ui) {
        way_on(race).0.fire(ui, commands);
    }
    if race.own.best_trail.is_some() {
        return;
    }
    let culprit = verdict::cause(race).map(|(_, cell)| cell);
    if let Some(cell) = culprit {
        point_at(widget, cell, race);
    }
    if finish.age < APPEARS {
        return;
    }
    let arrived = if race.settings.reduced_motion {
        1.0
    } else {
        ((finish.age - APPEARS) / (ARRIVED - APPEARS)).min(1.0)
    };
    let card = place(layout, widget, race, culprit);
    Area::new(Id::new("result")).fixed_pos(card.min).constrain(false).fade_in(false).show(
        ui,
        |ui| {
            ui.set_opacity((3.0 * arrived).min(1.0));
            access::hide_behind_a_dialog(ui);
            access::announce_all(ui);
            ui.allocate_exact_size(card.size(), Sense::CLICK);
            let edge = Stroke::new(2.0, colour(ui, race));
            ui.painter().add(theme::floating(ui).shadow.as_shape(card, 24));
            ui.painter().rect(card, 24.0, theme::of(ui).panel, edge, StrokeKind::Inside);
            picture(ui, card.center_top(), race, arrived);
            words(ui, card.shrink(PADDING), race);
            buttons(ui, card.shrink(PADDING), race, commands);
        },
    );
}

fn colour(ui: &Ui, race: &Race) -> Color32 {
    match (race.is_won(), race.medal()) {
        (_, Some(Medal::Gold)) => theme::of(ui).gold,
        (true, _) => theme::of(ui).aqua,
        (false, _) => theme::of(ui).coral,
    }
}

/// A ring round it, and an arrow that bobs above.
fn point_at(widget: &BoardWidget, cell: Cell, race: &Race) {
    widget.mark(Mark::Ring(cell, palette::CORAL));
    let size = (0.22 * widget.side()).max(10.0);
    let tip = widget.square(cell).center_top()
        - vec2(0.0, size * (0.25 + 0.2 * race.ambience.sway(1.2, 0.0)));
    let corners = vec![tip, tip + vec2(-0.75, -1.0) * size, tip + vec2(0.75, -1.0) * size];
    widget.painter.add(Shape::convex_polygon(
        corners,
        theme::sea::CORAL,
        Stroke::new(2.0, theme::sea::INK),
    ));
}

/// It is placed by its foot, so that the buttons stay put when a better medal makes it shorter.
fn place(layout: &PlayLayout, widget: &BoardWidget, race: &Race, culprit: Option<Cell>) -> Rect {
    const TALLEST: f32 = 276.0;
    let screen = layout.screen.shrink(if layout.shape == ScreenShape::Roomy { 20.0 } else { 10.0 });
    let width = if layout.shape == ScreenShape::Sideways {
        290.0
    } else {
        screen.width().min(if layout.shape == ScreenShape::Roomy { 300.0 } else { 330.0 })
    };
    let target = if next_target(race).is_some() { 30.0 } else { 0.0 };
    let rewind = if offers_a_rewind(race) { 44.0 } else { 0.0 };
    let size = vec2(width, TALLEST - 74.0 + target + rewind);
    let middle = (screen.center().y + TALLEST / 2.0 + 12.0).min(screen.bottom());
    let highest = screen.top() + PICTURE / 2.0 + TALLEST;
    let at_the_sides = |right: f32, foot: f32| {
        [screen.left(), right - width].map(|left| pos2(left + width / 2.0, foot))
    };
    let low = pos2(screen.center().x, (layout.buttons[0].top() - 8.0).max(highest));
    let mut feet = Vec::from(match layout.shape {
        ScreenShape::Upright => [low, pos2(low.x, highest)],
        ScreenShape::Sideways => at_the_sides(layout.release.left() - 8.0, middle),
        ScreenShape::Roomy => {
            at_the_sides(screen.right(), middle.min(layout.release.bottom()).max(highest))
        }
    });
    if culprit.is_none() && layout.shape != ScreenShape::Upright {
        let aside = (0.5 * width + 0.6 * widget.side()).min((screen.width() - width) / 2.0);
        feet.splice(..0, [0.0, -aside, aside].map(|right| pos2(screen.center().x + right, middle)));
    }
    let hides = |foot: &Pos2| {
        let card = Align2::CENTER_BOTTOM.anchor_size(*foot, size).expand2(Vec2::Y * 24.0);
        let is_hidden = |cell| card.intersects(widget.square(cell).shrink(4.0));
        (
            culprit.is_some_and(is_hidden),
            race.watched.shark().is_some_and(|shark| is_hidden(shark.cell)),
        )
    };
    let foot = feet.iter().copied().min_by_key(hides).unwrap_or(feet[0]);
    Align2::CENTER_BOTTOM.anchor_size(foot.round(), size)
}

/// After a loss the cause says enough.
fn next_target(race: &Race) -> Option<Target> {
    medals::target_after(race.medal(), race).filter(|_| race.is_won())
}

/// A shepherd takes no steps to go back to.
fn offers_a_rewind(race: &Race) -> bool {
    race.medal() != Some(Medal::Gold) && race.own.herding.is_none()
}

fn picture(ui: &Ui, centre: Pos2, race: &Race, arrived: f32) {
    let painter = ui.painter();
    let drop = vec2(0.0, -24.0 * (1.0 - easing::bounce_out(arrived)));
    match (race.medal(), race.is_won()) {
        (Some(medal), _) => {
            if medal == Medal::Gold {
                glitter(ui, centre, race, arrived);
            }
            let swing = 0.06 * race.ambience.sway(0.5, 0.0);
            pictures::paint_turned(
                painter,
                Art::Medal(medal),
                centre + drop - Vec2::Y * 8.0,
                PICTURE,
                1.0,
                swing,
            );
            hud::name(
                ui,
                Rect::from_center_size(centre, Vec2::splat(PICTURE)),
                &say!(ui, medal.id()),
            );
        }
        (None, _) if race.own.herding.is_some() => {
            pictures::paint(painter, Art::GREEDY, centre + drop, PICTURE - 8.0, Color32::WHITE)
        }
        (None, true) => pictures::paint(painter, Art::BABY, centre + drop, PICTURE, Color32::WHITE),
        (None, false) => {
            for part in [Art::Shark(Character::Baby, Pose::Tail), Art::SadBody] {
                pictures::paint(
                    painter,
                    part,
                    centre + drop - Vec2::Y * 4.0,
                    PICTURE - 8.0,
                    Color32::WHITE,
                );
            }
        }
    }
}

fn glitter(ui: &Ui, centre: Pos2, race: &Race, arrived: f32) {
    for number in 0..9u8 {
        let turn = std::f32::consts::PI * (f32::from(number) / 7.0 - 0.07);
        let reach = arrived * PICTURE * if number % 2 == 0 { 0.72 } else { 1.0 };
        let size = if number % 2 == 0 { 26.0 } else { 17.0 };
        let twinkle = 0.65 + 0.35 * race.ambience.sway(0.8, 2.4 * f32::from(number));
        let point = centre - Vec2::angled(turn) * vec2(1.3, 0.8) * reach;
        pictures::paint(
            ui.painter(),
            Art::Spark,
            point,
            size,
            Color32::WHITE.lerp_to_gamma(theme::sea::GOLD, twinkle),
        );
    }
}

fn words(ui: &Ui, room: Rect, race: &Race) {
    let words = ui.words();
    let text = |text: &str, size, colour, rows| {
        Text::wrapped(ui, text, size, colour, (room.width() - 12.0, rows), Align::Center)
    };
    let at = |down: f32| room.center_top() + vec2(0.0, down);
    let (size, rows) = if race.is_won() { (28.0, 1) } else { (19.0, 2) };
    text(&verdict::headline(race, words), size, colour(ui, race), rows).show(
        ui,
        Align2::CENTER_CENTER,
        at(44.0),
    );
    let score = race.timeline().score();
    let figures = say!(ui, "unit-score", fish = score.eaten, seconds = score.seconds);
    let figures =
        if race.own.player.hinted { say!(ui, "play-hinted", score = figures) } else { figures };
    text(&figures, 20.0, theme::of(ui).text, 1).show(ui, Align2::CENTER_CENTER, at(80.0));
    text(&verdict::sentence(race, words), 15.0, theme::of(ui).muted, 1).show(
        ui,
        Align2::CENTER_CENTER,
        at(104.0),
    );
    if let Some(target) = next_target(race) {
        let badge = Badge::of(ui, target, room.width()).named(ui, room.width());
        badge.show(
            ui,
            badge.place(
                Rect::from_center_size(at(132.0), vec2(room.width(), 30.0)),
                Align2::CENTER_CENTER,
            ),
        );
    }
}

/// The thing to do next, and the id of its label.
fn way_on(race: &Race) -> (&'static Control, &'static str) {
    match (race.is_won(), race.open.origin()) {
        (_, Origin::Draft) => (&controls::BACK_TO_DESIGN, "play-back-to-design"),
        (false, _) => try_again(race),
        (true, _) if race.records.day_of(race.level()).is_some() => (&COPY_DAILY, COPY_DAILY.label),
        (true, _) => (&controls::PLAY_ON, "play-next"),
    }
}

fn try_again(race: &Race) -> (&'static Control, &'static str) {
    match race.own.herding {
        Some(herding) if herding.rocks.present().is_empty() => {
            (&controls::UNDO_STEP, "play-place-a-rock")
        }
        Some(_) => (&controls::UNDO_STEP, "play-move-rocks"),
        None => (&controls::RESTART, "answer-try-again"),
    }
}

fn buttons(ui: &Ui, room: Rect, race: &Race, commands: &mut Commands) {
    let pill = |(control, label)| Pill::of(control).label(say!(ui, label)).icon(None);
    let mut row = room.with_min_y(room.bottom() - BUTTON);
    let above =
        row.with_min_y(room.bottom() - BUTTON - 48.0).with_max_y(room.bottom() - BUTTON - 4.0);
    let could_do_better = race.medal() != Some(Medal::Gold);
    let again = (could_do_better && way_on(race).1 != try_again(race).1).then(|| {
        let (left, right) = row.split_left_right_at_fraction(0.43);
        row = right.with_min_x(right.left() + 8.0);
        left
    });
    pill(way_on(race)).primary().show(ui, row, commands);
    if let Some(place) = again {
        pill(try_again(race)).raised().show(ui, place, commands);
    }
    if offers_a_rewind(race) && race.advice().is_some_and(|advice| advice.first_loss.is_some()) {
        Pill::of(&controls::FIRST_LOSS).show(ui, above, commands);
    }
}
