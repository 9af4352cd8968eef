//! The Play screen.

mod medals;
mod result;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Color32, PointerButton},
};

use super::{
    Player,
    advice::Advice,
    controls,
    steering::{Gliding, Refusal, Steer, Steering},
};
use crate::{
    game::{
        jobs::Job,
        navigation::{Mode, OpenLevel, Origin},
        profile::{Bests, Packs, Preferences, Records},
        sim::Timeline,
        stage::GhostOf,
        ui::{
            Bar, Button, Device, Fingers, Gui, Pane, Tone, Watched,
            board::{self, BoardWidget},
            stats, theme, widgets,
        },
    },
    words::{Speaks, Words, say},
    work::{FindBest, FindHint, Hint, ReviewRun, Tip},
};

pub fn plugin(app: &mut App) {
    let screen = (panel.in_set(Pane::Sides), bar.in_set(Pane::Bottom), centre.in_set(Pane::Board));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Play)));
}

#[derive(QueryData)]
struct Playing {
    player: &'static Player,
    steering: &'static Steering,
    advice: Option<&'static Advice>,
    is_gliding: Has<Gliding>,
    seeks_best: Has<Job<FindBest>>,
    seeks_hint: Has<Job<FindHint>>,
    is_reviewing: Has<Job<ReviewRun>>,
}

#[derive(SystemParam)]
struct Race<'w, 's> {
    watched: Watched<'w, 's>,
    own: Single<'w, 's, Playing>,
    ghost: Single<'w, 's, &'static Timeline, With<GhostOf>>,
    records: Res<'w, Records>,
    bests: Res<'w, Bests>,
    open: Res<'w, OpenLevel>,
    packs: Res<'w, Packs>,
}

impl Race<'_, '_> {
    fn timeline(&self) -> &Timeline {
        self.watched.board.timeline
    }

    fn is_over(&self) -> bool {
        self.watched.board.over.is_some()
    }

    /// Which level of which pack this is.
    fn place_in_pack(&self, words: Words) -> Option<String> {
        let Origin::Pack(id, place) = self.open.origin() else { return None };
        let pack =
            self.packs.get(id).filter(|pack| pack.levels.get(*place) == Some(self.open.level()))?;
        Some(say!(
            words,
            "pack-place",
            name = words.pack_name(pack),
            number = place + 1,
            count = pack.levels.len()
        ))
    }

    fn advice(&self) -> Option<&Advice> {
        self.own.advice.filter(|advice| advice.is_about(self.timeline()))
    }

    fn lead(&self, words: Words) -> (String, Color32) {
        let mine = self.timeline().meals_so_far().len();
        let ghosts = self.ghost.meals_so_far().len();
        let finish = self.ghost.run().seconds();
        match mine.cmp(&ghosts) {
            _ if self.timeline().now() > finish => {
                (say!(words, "play-ghost-done", seconds = finish), theme::CORAL)
            }
            std::cmp::Ordering::Greater => {
                (say!(words, "play-ahead", fish = mine - ghosts), theme::AQUA)
            }
            std::cmp::Ordering::Less => {
                (say!(words, "play-behind", fish = ghosts - mine), theme::CORAL)
            }
            std::cmp::Ordering::Equal => (say!(words, "play-level"), theme::MUTED),
        }
    }
}

fn panel(mut gui: ResMut<Gui>, race: Race, mut commands: Commands) {
    let Some(shark) = race.watched.shark() else { return };
    gui.side_panel(Bar::Buttons, |ui| {
        if let Some(place) = race.place_in_pack(ui.words()) {
            widgets::note(ui, &place, 2);
        }
        if race.is_over() {
            egui::ScrollArea::vertical()
                .show(ui, |ui| result::show(ui, &race, &shark, &mut commands));
            return;
        }
        widgets::scrolling_if_compact(ui, |ui| {
            stats::title(ui, &race.own.player.level);
            stats::shark(ui, &shark);
            medals::times(ui, &race);
            stats::fish_left(ui, race.watched.board.staged.index.census(), &shark);
            if let Some(second) = stats::meals(ui, race.timeline()) {
                commands.trigger(Steer::Seek(second));
            }
        });
    });
}

fn bar(mut gui: ResMut<Gui>, race: Race, settings: Res<Preferences>, mut commands: Commands) {
    let commands = &mut commands;
    let timeline = race.timeline();
    let steering = race.own.steering;
    let is_compact = gui.device().is_compact();
    gui.bottom_bar(Bar::Buttons, |ui| {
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
            Button::of(&controls::RESTART)
                .labelled(!is_compact)
                .enabled(timeline.now() > 0)
                .act(ui, commands);
            if is_compact && race.is_over() {
                result::way_on(ui, &race, commands);
                return;
            }
            Button::of(&controls::HINT).enabled(!race.is_over()).act(ui, commands);
            ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
                Button::of(&controls::GHOST)
                    .labelled(is_roomy)
                    .tone(Tone::Plain)
                    .chosen(settings.ghost)
                    .act(ui, commands);
                if settings.ghost && !race.is_over() && !is_compact {
                    let (lead, colour) = race.lead(ui.words());
                    widgets::bold(ui, &lead, theme::BODY, colour);
                }
            });
        });
    });
}

fn centre(mut gui: ResMut<Gui>, race: Race, mut commands: Commands) {
    let board = &*race.watched.board;
    let (Some(sea), Some(shark)) = (race.watched.sea(), race.watched.shark()) else {
        return;
    };
    let hint = race.advice().and_then(|advice| advice.hint.as_ref());
    gui.dock("board", |ui| {
        let (room, strip) = board::with_caption(ui);
        let widget = BoardWidget::show(ui, room, &board.staged, &mut commands);
        // A mouse drags the board, and one finger swipes.
        let free: &[_] = if Fingers::of(ui).are_in_use { &[] } else { &[PointerButton::Primary] };
        widget.zoom_and_pan(free, &mut commands);
        for way in widget.swipes() {
            commands.trigger(Steer::Step(way));
        }
        if let Some(cell) = widget.clicked(PointerButton::Primary) {
            commands.trigger(Steer::SwimTo(cell));
            ui.ctx().request_repaint();
        }
        if !race.is_over()
            && !race.own.is_gliding
            && let Some(path) = widget.tell_hovered(&sea, &shark)
        {
            widget.path(shark.cell, &path, &sea, theme::TEXT);
        }
        let (sentence, accent) = match (race.own.steering.refusal, hint) {
            _ if race.is_over()
                && let Some(rival) = race.open.challenge() =>
            {
                result::against(rival, shark.seconds, ui.words())
            }
            _ if race.is_over() => board.explain(&widget, &sea, &shark),
            (Some(Refusal::Blocked(blocked)), _) => {
                (ui.words().blocked(blocked, &shark), theme::CORAL)
            }
            (Some(Refusal::NoWay(cell)), _) => {
                (say!(ui, "play-no-way", cell = cell.to_string()), theme::CORAL)
            }
            (None, None) if race.own.seeks_hint => (say!(ui, "play-thinking"), theme::GOLD),
            (None, Some(Hint { tip: Tip::Swim { path, from, fish }, finish, is_proven })) => {
                widget.path(*from, path, &sea, theme::GOLD);
                widget.ring(*fish, theme::GOLD);
                let id = if *is_proven { "play-hint" } else { "play-hint-unproven" };
                (say!(ui, id, cell = fish.to_string(), seconds = finish.seconds), theme::GOLD)
            }
            _ if board.timeline.now() == 0
                && let Some(rival) = race.open.challenge() =>
            {
                (say!(ui, "play-challenge", seconds = rival.seconds()), theme::GOLD)
            }
            _ if board.timeline.now() == 0 => {
                (say!(ui, Device::of(ui).tip("play-begin", "play-begin-by-touch")), theme::AQUA)
            }
            _ => (
                say!(
                    ui,
                    "play-meals-left",
                    meals =
                        race.own.player.greedy.meals().len().saturating_sub(shark.eaten as usize)
                ),
                theme::AQUA,
            ),
        };
        board::caption(ui, strip, &sentence, accent);
    });
}
