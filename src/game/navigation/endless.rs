//! Endless and daily levels, from the generator. Generating belongs to a dialog, so whatever else the person
//! does meanwhile calls it off.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{Mode, OpenLevel, Origin, Visit};
use crate::{
    editor::Draft,
    game::{
        dialog::{CloseDialog, Dialog},
        jobs::{self, Failed, Replied},
        ui::{Gui, PanelSet, widgets},
    },
    generator::Difficulty,
    i18n::say,
    jobs::{GenerateDaily, GenerateEndless, Task},
    platform,
};

pub fn plugin(app: &mut App) {
    app.add_observer(deal)
        .add_observer(open_dealt)
        .add_observer(deal_daily)
        .add_observer(open_daily)
        .add_observer(give_up::<GenerateEndless>)
        .add_observer(give_up::<GenerateDaily>)
        .add_systems(EguiPrimaryContextPass, show_dealing.in_set(PanelSet::Above));
}

/// Generates a level of this difficulty, and plays it.
#[derive(Event, Clone, Copy, Debug)]
pub struct OpenEndless(pub Difficulty);

#[derive(Component, Debug)]
#[require(Dialog)]
struct GeneratingDialog(Origin);

/// Plays today's level.
#[derive(Event, Clone, Copy, Debug)]
pub struct OpenDaily;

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
        commands.trigger(OpenEndless(difficulty));
    }
}

fn deal(deal: On<OpenEndless>, mut commands: Commands) {
    let OpenEndless(difficulty) = *deal;
    let task = GenerateEndless { difficulty, seed: platform::fresh_seed() };
    commands.spawn(GeneratingDialog(Origin::Endless(difficulty))).queue(jobs::start(task));
}

fn open_dealt(
    dealt: On<Replied<GenerateEndless>>,
    dealing: Single<&GeneratingDialog>,
    mut commands: Commands,
) {
    dealing.open(&dealt.reply, &mut commands);
}

fn deal_daily(_: On<OpenDaily>, mut commands: Commands) {
    commands
        .spawn(GeneratingDialog(Origin::Nowhere))
        .queue(jobs::start(GenerateDaily(platform::today())));
}

fn open_daily(
    dealt: On<Replied<GenerateDaily>>,
    dealing: Single<&GeneratingDialog>,
    mut commands: Commands,
) {
    dealing.open(&dealt.reply, &mut commands);
}

impl GeneratingDialog {
    fn open(&self, dealt: &Draft, commands: &mut Commands) {
        if let Some(level) = dealt.level() {
            commands.trigger(Visit::to(Mode::Play).on(level, self.0.clone()));
        }
    }
}

fn give_up<T: Task>(_: On<Failed<T>>, mut commands: Commands) {
    commands.trigger(CloseDialog);
}

fn show_dealing(gui: Res<Gui>, _: Single<&GeneratingDialog>, mut commands: Commands) {
    gui.sheet(&say!(gui, "endless-dealing"), 300.0, &mut commands, |_, _| ());
}
