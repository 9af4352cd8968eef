//! The Play screen.

mod medals;
mod result;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Color32, Panel, PointerButton},
};

use super::{
    Gui, Pane,
    board::{self, BoardWidget},
    controls, stats, theme,
    watch::Watched,
    widgets::{self, Button, Tone},
};
use crate::{
    game::{
        modes::{
            Mode,
            library::Current,
            play::{
                Player,
                advice::Advice,
                ghost::GhostOf,
                records::{Bests, Records},
                steering::{Gliding, Refusal, Steer, Steering},
            },
            preferences::Preferences,
        },
        sim::Timeline,
    },
    words::{self, say},
};

pub fn plugin(app: &mut App) {
    let screen = (panel.in_set(Pane::Sides), bar.in_set(Pane::Bottom), centre.in_set(Pane::Board));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Play)));
}

#[derive(SystemParam)]
struct Race<'w, 's> {
    watched: Watched<'w, 's>,
    player: Single<'w, 's, &'static Player>,
    steering: Single<'w, 's, (&'static Steering, Has<Gliding>)>,
    advice: Single<'w, 's, &'static Advice>,
    ghost: Single<'w, 's, &'static Timeline, With<GhostOf>>,
    records: Res<'w, Records>,
    bests: Res<'w, Bests>,
    current: Res<'w, Current>,
}

impl Race<'_, '_> {
    fn timeline(&self) -> &Timeline {
        self.watched.board.timeline
    }

    fn is_over(&self) -> bool {
        self.watched.board.over.is_some()
    }

    fn lead(&self) -> (String, Color32) {
        let (mine, ghosts) =
            (self.timeline().meals_so_far().len(), self.ghost.meals_so_far().len());
        let finish = self.ghost.run().seconds();
        match mine.cmp(&ghosts) {
            _ if self.timeline().now() > finish => {
                (say!("play-ghost-done", seconds = finish), theme::CORAL)
            }
            std::cmp::Ordering::Greater => (say!("play-ahead", fish = mine - ghosts), theme::AQUA),
            std::cmp::Ordering::Less => (say!("play-behind", fish = ghosts - mine), theme::CORAL),
            std::cmp::Ordering::Equal => (say!("play-level"), theme::MUTED),
        }
    }
}

fn panel(mut gui: ResMut<Gui>, race: Race, mut commands: Commands) {
    let Some(shark) = race.watched.seas.shark(race.watched.board.entity) else { return };
    gui.side_panel(|ui| {
        if race.is_over() {
            egui::ScrollArea::vertical()
                .show(ui, |ui| result::show(ui, &race, &shark, &mut commands));
            return;
        }
        stats::title(ui, &race.player.level);
        stats::shark(ui, &shark);
        medals::times(ui, &race);
        stats::fish_left(ui, race.watched.board.index.census(), &shark);
        if let Some(second) = stats::meals(ui, race.timeline()) {
            commands.trigger(Steer::Seek(second));
        }
    });
}

fn bar(mut gui: ResMut<Gui>, race: Race, settings: Res<Preferences>, mut commands: Commands) {
    let (commands, timeline, (steering, _)) = (&mut commands, race.timeline(), *race.steering);
    let panel = Panel::bottom("play").frame(theme::panel()).resizable(false).exact_size(52.0);
    gui.dock("play", |ui| {
        panel.show(ui, |ui| {
            ui.horizontal(|ui| {
                let is_roomy = ui.available_width() > 700.0;
                Button::of(&controls::UNDO_STEP)
                    .labelled(is_roomy)
                    .enabled(steering.can_undo(timeline))
                    .act(ui, commands);
                Button::of(&controls::REDO_STEP)
                    .labelled(is_roomy)
                    .enabled(steering.can_redo(timeline))
                    .act(ui, commands);
                Button::of(&controls::RESTART).enabled(timeline.now() > 0).act(ui, commands);
                Button::of(&controls::HINT).enabled(!race.is_over()).act(ui, commands);
                ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
                    Button::of(&controls::GHOST)
                        .labelled(is_roomy)
                        .tone(Tone::Plain)
                        .chosen(settings.ghost)
                        .act(ui, commands);
                    if settings.ghost && !race.is_over() {
                        let (lead, colour) = race.lead();
                        widgets::bold(ui, &lead, theme::BODY, colour);
                    }
                });
            });
        });
    });
}

fn centre(mut gui: ResMut<Gui>, race: Race, mut commands: Commands) {
    let (board, seas) = (&*race.watched.board, &race.watched.seas);
    let (Some(sea), Some(shark)) = (seas.sea(board.entity), seas.shark(board.entity)) else {
        return;
    };
    let (steering, is_gliding) = *race.steering;
    gui.dock("board", |ui| {
        let (room, strip) = board::with_caption(ui);
        let widget = BoardWidget::show(ui, room, board.entity, board.placement, &mut commands);
        widget.zoom_and_pan(&[PointerButton::Primary], &mut commands);
        if let Some(cell) = widget.clicked(PointerButton::Primary) {
            commands.trigger(Steer::SwimTo(cell));
            ui.ctx().request_repaint();
        }
        if !race.is_over()
            && !is_gliding
            && let Some(path) = widget.tell_hovered(&sea, &shark)
        {
            widget.path(shark.cell, &path, &sea, theme::TEXT);
        }
        let (sentence, accent) = match (steering.refusal, *race.advice) {
            _ if race.is_over() => board.explain(&widget, &sea, &shark),
            (Some(Refusal::Blocked(blocked)), _) => (words::blocked(blocked, &shark), theme::CORAL),
            (Some(Refusal::NoWay(cell)), _) => {
                (say!("play-no-way", cell = cell.to_string()), theme::CORAL)
            }
            (None, Advice::Thinking) => (say!("play-thinking"), theme::GOLD),
            (None, Advice::Hint { path, from, fish, finish, proven }) => {
                widget.path(*from, path, &sea, theme::GOLD);
                widget.ring(*fish, theme::GOLD);
                let id = if *proven { "play-hint" } else { "play-hint-unproven" };
                (say!(id, cell = fish.to_string(), seconds = finish), theme::GOLD)
            }
            _ if board.timeline.now() == 0 => (say!("play-begin"), theme::AQUA),
            _ => (
                say!(
                    "play-meals-left",
                    meals = race.ghost.run().meals().len() - shark.eaten as usize
                ),
                theme::AQUA,
            ),
        };
        board::caption(ui, strip, &sentence, accent);
    });
}
