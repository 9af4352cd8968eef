//! The board in Play: its input, what is drawn over it, and the sentence beneath it.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, PointerButton, Ui};

use super::{Race, verdict};
use crate::{
    art::{Mark, palette},
    game::{
        screens::play::{
            Remark,
            steering::{Steer, way_to},
            steps_so_far,
        },
        ui::{
            Device, Fingers, Gui,
            board::{self, BoardWidget},
            theme,
        },
    },
    i18n::{HasWords, say},
    jobs::{Hint, Tip},
    rules::{Content, Shark, Terrain},
};

pub fn show(mut gui: ResMut<Gui>, race: Race, mut commands: Commands) {
    let (Some(terrain), Some(shark)) = (race.watched.terrain(), race.watched.shark()) else {
        return;
    };
    gui.dock("board", |ui| {
        let free = ui.available_rect_before_wrap();
        let (room, strip) = free.split_top_bottom_at_y(free.bottom() - verdict::HEIGHT);
        let widget = BoardWidget::show(ui, room, &race.watched.board.staged, &mut commands);
        take_input(ui, &widget, &race, &mut commands);
        show_trails(&widget, &race);
        race.watched.board.show_rivals_plan(&widget, &race.watched.reader);
        if race.own.is_placing {
            show_placing(&widget, &race, &terrain, &shark);
        } else if !race.is_over() && !race.own.is_gliding {
            show_hovered(&widget, &terrain, &shark);
        }
        if race.is_over() && race.own.remark.is_none() {
            verdict::banner(ui, strip, &race);
        } else {
            let (sentence, accent) = sentence(ui, &widget, &race, &terrain, &shark);
            board::caption(ui, strip, &sentence, accent);
        }
    });
}

fn take_input(ui: &Ui, widget: &BoardWidget, race: &Race, commands: &mut Commands) {
    // A mouse drags the board, and one finger swipes.
    let free: &[_] = if Fingers::of(ui).are_in_use { &[] } else { &[PointerButton::Primary] };
    widget.zoom_and_pan(free, commands);
    for way in widget.swipes().filter(|_| race.own.steering.is_some()) {
        commands.trigger(Steer::Step(way));
    }
    if let Some(cell) = widget.clicked(PointerButton::Primary) {
        commands.trigger(Steer::SwimTo(cell));
        ui.ctx().request_repaint();
    }
}

fn show_trails(widget: &BoardWidget, race: &Race) {
    let start = race.level().start().shark.cell;
    let strength = if race.is_over() { 0.9 } else { 0.45 };
    widget.mark(Mark::trail(start, steps_so_far(race.timeline()), palette::WAVE, strength, 1.0));
    if let Some(best) = race.own.best_trail {
        widget.mark(Mark::trail(start, best.0.steps(), palette::GOLD, 1.0, -1.0));
        for rock in best.0.start().placed_rocks() {
            widget.mark(Mark::Outline(rock, palette::GOLD));
        }
    }
}

/// Only the first hunt is given away. The rest is the puzzle.
fn show_placing(widget: &BoardWidget, race: &Race, terrain: &impl Terrain, shark: &Shark) {
    if let Some(prey) = &race.watched.board.search.prey {
        widget.mark(Mark::path(shark.cell, &prey.path, terrain, palette::TEXT));
    }
    let cursor = race.own.herding.and_then(|herding| herding.cursor);
    for cell in widget.hovered().into_iter().chain(cursor) {
        widget.mark(Mark::Outline(cell, palette::TEXT));
    }
}

fn show_hovered(widget: &BoardWidget, terrain: &impl Terrain, shark: &Shark) {
    let Some(cell) = widget.hovered().filter(|&cell| terrain.extent().contains(cell)) else {
        return;
    };
    widget.mark(Mark::Outline(cell, palette::MUTED));
    if let Some(path) = way_to(terrain, shark, cell) {
        widget.mark(Mark::path(shark.cell, &path, terrain, palette::TEXT));
    }
    if terrain.content(cell) != Content::Water {
        let holds = widget.painter.ctx().words().content(terrain.content(cell), shark);
        widget.response.clone().on_hover_text_at_pointer(holds);
    }
}

fn sentence(
    ui: &Ui,
    widget: &BoardWidget,
    race: &Race,
    terrain: &impl Terrain,
    shark: &Shark,
) -> (String, Color32) {
    let words = ui.words();
    let start = race.level().start();
    let is_at_the_start = race.timeline().now() == 0;
    if let Some(&remark) = race.own.remark {
        return (show_remark(ui, widget, remark, shark), theme::CORAL);
    }
    if let Some(hint) = race.advice().and_then(|advice| advice.hint.as_ref()) {
        return (show_hint(ui, widget, race, hint, terrain), theme::GOLD);
    }
    match race.own.herding {
        _ if race.own.seeks_hint => (say!(ui, "play-thinking"), theme::GOLD),
        _ if is_at_the_start && let Some(sent) = race.open.challenge() => {
            (say!(ui, "play-challenge", score = words.score(sent.score(), start)), theme::GOLD)
        }
        Some(herding) if race.own.is_placing => {
            let left = usize::from(start.shepherd) - herding.rocks.present().len();
            (say!(ui, "play-place-rocks", left = left), theme::AQUA)
        }
        Some(_) => (say!(ui, "play-swimming"), theme::AQUA),
        None if is_at_the_start && start.rival.is_some() => {
            (say!(ui, "play-begin-rival"), theme::CORAL)
        }
        None if is_at_the_start => {
            (say!(ui, Device::of(ui).tip("play-begin", "play-begin-by-touch")), theme::AQUA)
        }
        None if start.is_plain() => {
            let left = race.own.player.greedy.meals().len().saturating_sub(shark.eaten as usize);
            (say!(ui, "play-meals-left", meals = left), theme::AQUA)
        }
        None => (
            say!(
                ui,
                "play-fish-left",
                fish = race.watched.board.staged.index.census().iter().sum::<u32>()
            ),
            theme::AQUA,
        ),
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
    let id = match &hint.tip {
        Tip::Swim { from, path, fish } => {
            widget.mark(Mark::path(*from, path, terrain, palette::GOLD));
            widget.mark(Mark::Ring(*fish, palette::GOLD));
            "play-tip-swim"
        }
        Tip::Place(cell) => {
            widget.mark(Mark::Ring(*cell, palette::GOLD));
            "play-tip-place"
        }
        Tip::Lift(cell) => {
            widget.mark(Mark::Ring(*cell, palette::CORAL));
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
