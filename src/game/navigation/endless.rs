//! Levels without end, from the generator. A deal belongs to a dialog, so whatever else the person
//! does meanwhile calls it off.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{Mode, OpenLevel, Origin, Visit};
use crate::{
    design::Difficulty,
    game::{
        dialog::{CloseDialog, Dialog},
        jobs::{self, Failed, Replied},
        ui::{Gui, Pane, widgets},
    },
    platform,
    words::say,
    work::DealLevel,
};

pub fn plugin(app: &mut App) {
    app.add_observer(deal)
        .add_observer(open_dealt)
        .add_observer(give_up)
        .add_systems(EguiPrimaryContextPass, show_dealing.in_set(Pane::Above));
}

#[derive(Event, Clone, Copy, Debug)]
pub struct Deal(pub Difficulty);

#[derive(Component, Debug)]
#[require(Dialog)]
struct Dealing(Difficulty);

/// A button for each difficulty.
pub fn offer_endless(ui: &mut Ui, open: &OpenLevel, commands: &mut Commands) {
    let choices = [
        (Difficulty::Easy, "endless-easy"),
        (Difficulty::Medium, "endless-medium"),
        (Difficulty::Hard, "endless-hard"),
    ];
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
    commands.spawn(Dealing(difficulty)).queue(jobs::start(task));
}

fn open_dealt(dealt: On<Replied<DealLevel>>, dealing: Single<&Dealing>, mut commands: Commands) {
    if let Some(level) = dealt.reply.level() {
        commands.trigger(Visit::to(Mode::Play).on(level, Origin::Endless(dealing.0)));
    }
}

fn give_up(_: On<Failed<DealLevel>>, mut commands: Commands) {
    commands.trigger(CloseDialog);
}

fn show_dealing(gui: Res<Gui>, _: Single<&Dealing>, mut commands: Commands) {
    gui.sheet(&say!(gui, "endless-dealing"), 300.0, &mut commands, |_, _| ());
}
