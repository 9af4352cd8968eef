//! Endless and daily levels, from the generator. A deal belongs to a dialog, so whatever else the person
//! does meanwhile calls it off.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{Mode, OpenLevel, Origin, Visit};
use crate::{
    design::{Difficulty, Draft},
    game::{
        dialog::{CloseDialog, Dialog},
        jobs::{self, Failed, Replied},
        ui::{Gui, Pane, widgets},
    },
    platform,
    words::say,
    work::{DealDaily, DealLevel, Task},
};

pub fn plugin(app: &mut App) {
    app.add_observer(deal)
        .add_observer(open_dealt)
        .add_observer(deal_daily)
        .add_observer(open_daily)
        .add_observer(give_up::<DealLevel>)
        .add_observer(give_up::<DealDaily>)
        .add_systems(EguiPrimaryContextPass, show_dealing.in_set(Pane::Above));
}

#[derive(Event, Clone, Copy, Debug)]
pub struct Deal(pub Difficulty);

#[derive(Component, Debug)]
#[require(Dialog)]
struct Dealing(Origin);

#[derive(Event, Clone, Copy, Debug)]
pub struct DealToday;

/// The id of its message.
pub fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "endless-easy",
        Difficulty::Medium => "endless-medium",
        Difficulty::Hard => "endless-hard",
    }
}

/// A button for each difficulty.
pub fn offer_endless(ui: &mut Ui, open: &OpenLevel, commands: &mut Commands) {
    let choices = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
        .map(|difficulty| (difficulty, difficulty_name(difficulty)));
    let playing = match open.origin {
        Origin::Endless(difficulty) => Some(difficulty),
        _ => None,
    };
    if let Some(difficulty) = widgets::choice(ui, &choices, playing) {
        commands.trigger(Deal(difficulty));
    }
}

fn deal(deal: On<Deal>, mut commands: Commands) {
    let Deal(difficulty) = *deal;
    let task = DealLevel { difficulty, seed: platform::fresh_seed() };
    commands.spawn(Dealing(Origin::Endless(difficulty))).queue(jobs::start(task));
}

fn open_dealt(dealt: On<Replied<DealLevel>>, dealing: Single<&Dealing>, mut commands: Commands) {
    dealing.open(&dealt.reply, &mut commands);
}

fn deal_daily(_: On<DealToday>, mut commands: Commands) {
    commands.spawn(Dealing(Origin::Nowhere)).queue(jobs::start(DealDaily(platform::today())));
}

fn open_daily(dealt: On<Replied<DealDaily>>, dealing: Single<&Dealing>, mut commands: Commands) {
    dealing.open(&dealt.reply, &mut commands);
}

impl Dealing {
    fn open(&self, dealt: &Draft, commands: &mut Commands) {
        if let Some(level) = dealt.level() {
            commands.trigger(Visit::to(Mode::Play).on(level, self.0.clone()));
        }
    }
}

fn give_up<T: Task>(_: On<Failed<T>>, mut commands: Commands) {
    commands.trigger(CloseDialog);
}

fn show_dealing(gui: Res<Gui>, _: Single<&Dealing>, mut commands: Commands) {
    gui.sheet(&say!(gui, "endless-dealing"), 300.0, &mut commands, |_, _| ());
}
