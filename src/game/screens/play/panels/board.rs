//! The board in Play: its input, and what is drawn over it.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align2, Color32, PointerButton, Ui, emath::easing, vec2};

use super::{Race, layout::PlayLayout};
use crate::{
    art::{Art, Mark, palette},
    game::{
        screens::play::{
            advice::Ask,
            controls,
            floaters::{Floater, News},
            steering::{Steer, way_to},
        },
        ui::{Fingers, access, board::BoardWidget, hud::Text, pictures, theme},
    },
    i18n::{HasWords, say},
    rules::{Content, Shark, Terrain},
};

pub fn show(
    ui: &mut Ui,
    layout: &PlayLayout,
    race: &Race,
    terrain: &impl Terrain,
    shark: &Shark,
    commands: &mut Commands,
) -> BoardWidget {
    let widget = BoardWidget::within(
        ui,
        layout.screen,
        layout.board,
        &race.watched.board.on_screen,
        commands,
    );
    take_input(ui, &widget, race, commands);
    if let Some(cell) = widget.explore(ui, terrain, shark, commands) {
        commands.trigger(Steer::SwimTo(cell));
    }
    if access::is_read(ui) {
        narrate(ui, race, terrain, shark, commands);
    }
    race.watched.board.show_rivals_plan(&widget, &race.watched.reader);
    if let Some(best) = race.own.best_trail {
        // They have been eaten, and the route would lead to nothing.
        for meal in best.0.meals().iter().filter(|meal| widget.shows(meal.cell())).take(400) {
            let is_gone =
                terrain.content(meal.cell()) == Content::Water && meal.cell() != shark.cell;
            if is_gone {
                pictures::paint(
                    &widget.painter,
                    Art::FishBody(meal.fish),
                    widget.centre(meal.cell()),
                    (0.6 * widget.side()).round(),
                    Color32::WHITE,
                );
            }
        }
        widget.mark(Mark::route(&best.0, palette::GOLD));
        widget.mark_all(Mark::meal_order(&best.0, palette::GOLD));
        for rock in best.0.start().placed_rocks() {
            widget.mark(Mark::Outline(rock, palette::GOLD));
        }
    } else if race.own.is_placing {
        show_placing(&widget, race);
    } else {
        show_wake(&widget, race);
        if !race.is_over() && !race.own.is_gliding {
            show_hovered(&widget, terrain, shark);
        }
    }
    widget
}

fn take_input(ui: &Ui, widget: &BoardWidget, race: &Race, commands: &mut Commands) {
    // A mouse drags the board, and one finger swipes.
    let free: &[_] = if Fingers::of(ui).are_in_use { &[] } else { &[PointerButton::Primary] };
    widget.zoom_and_pan(free, commands);
    for way in widget.swipes().filter(|_| race.own.steering.is_some()) {
        commands.trigger(Steer::Step(way));
    }
    if race.own.best_trail.is_some() && widget.response.clicked() {
        commands.trigger(Ask::ShowBest);
    } else if let Some(cell) = widget.clicked(PointerButton::Primary) {
        commands.trigger(Steer::SwimTo(cell));
        ui.ctx().request_repaint();
    }
}

/// Says what each step led to, and offers the steps as buttons.
fn narrate(ui: &Ui, race: &Race, terrain: &impl Terrain, shark: &Shark, commands: &mut Commands) {
    let said = match race.own.herding.and_then(|herding| herding.cursor) {
        Some(cell) if race.own.is_placing => {
            ui.words().plain_cell(cell, terrain.content(cell), Some(shark))
        }
        _ => ui.words().step(race.timeline().run(), race.timeline().now(), terrain),
    };
    let label = access::unseen_label(ui, ui.id().with("step"), &said);
    if !race.own.is_gliding {
        access::announce(&label);
    }
    let steps =
        [&controls::SWIM_UP, &controls::SWIM_LEFT, &controls::SWIM_RIGHT, &controls::SWIM_DOWN];
    for control in steps.into_iter().chain(race.own.is_placing.then_some(&controls::PLACE)) {
        access::unseen_button(ui, control, commands);
    }
}

fn show_wake(widget: &BoardWidget, race: &Race) {
    let timeline = race.timeline();
    let seconds = timeline.now().saturating_sub(Mark::WAKE_STEPS as u64)..=timeline.now();
    widget.mark(Mark::Wake(seconds.map(|second| timeline.run().shark_at(second).cell).collect()));
}

fn show_placing(widget: &BoardWidget, race: &Race) {
    widget.mark(Mark::route(race.timeline().run(), palette::TEXT));
    let cursor = race.own.herding.and_then(|herding| herding.cursor);
    for cell in widget.hovered().into_iter().chain(cursor) {
        widget.mark(Mark::Outline(cell, palette::TEXT));
    }
}

fn show_hovered(widget: &BoardWidget, terrain: &impl Terrain, shark: &Shark) {
    let Some(cell) = widget.hovered().filter(|&cell| terrain.extent().contains(cell)) else {
        return;
    };
    if let Some(path) = way_to(terrain, shark, cell).filter(|path| !path.is_empty()) {
        widget.mark(Mark::Frame(cell, palette::TEXT, 1.5));
        widget.mark(Mark::path(shark.cell, &path, terrain, palette::TEXT));
    }
    if !matches!(terrain.content(cell), Content::Water | Content::Rock) {
        let holds = widget.painter.ctx().words().content(terrain.content(cell), shark);
        widget.response.clone().on_hover_text_at_pointer(holds);
    }
}

pub fn show_floater(ui: &Ui, widget: &BoardWidget, floater: &Floater, is_still: bool) {
    let (words, size, colour) = match floater.news {
        News::OneSecond => (say!(ui, "play-one-second"), 22.0, theme::sea::GOLD),
        News::Size(size) => (say!(ui, "play-grew", size = size), 32.0, theme::sea::TEXT),
    };
    let age = floater.life.fraction();
    let rise = 0.35 + 0.4 * if is_still { 1.0 } else { easing::cubic_out(age) };
    let mut painter = widget.painter.clone();
    painter.set_opacity((4.0 * (1.0 - age)).min(1.0));
    let point = widget.centre(floater.cell) - vec2(0.0, rise * widget.side());
    let text = Text::line(ui, &words, size, colour);
    let point = painter.clip_rect().shrink2(text.size() / 2.0).clamp(point);
    text.paint_outlined(&painter, Align2::CENTER_CENTER, point);
}
