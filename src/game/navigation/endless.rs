//! Endless and daily levels, from the generator. Generating belongs to a dialog, so whatever else the person
//! does meanwhile calls it off.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{Mode, OpenLevel, Origin, Visit};
use crate::{
    game::{
        dialog::{CloseDialog, Dialog},
        jobs::{self, Failed, Replied},
        profile::{Records, SaveQueue},
        ui::{Gui, PanelSet, widgets},
    },
    generator::{Day, Difficulty},
    i18n::say,
    jobs::{GenerateDaily, GenerateEndless, Task},
    platform,
};

pub fn plugin(app: &mut App) {
    app.add_observer(generate_endless)
        .add_observer(open_endless)
        .add_observer(generate_daily)
        .add_observer(take_daily)
        .add_systems(OnEnter(Mode::Play), check_daily_name)
        .add_observer(give_up::<GenerateEndless>)
        .add_observer(give_up::<GenerateDaily>)
        .add_systems(EguiPrimaryContextPass, show_wait.in_set(PanelSet::Above));
}

/// Generates a level of this difficulty, and plays it.
#[derive(Event, Clone, Copy, Debug)]
pub struct OpenEndless(pub Difficulty);

#[derive(Component, Debug)]
#[require(Dialog)]
struct GeneratingDialog;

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
    let choices = Difficulty::ALL.map(|difficulty| (difficulty, difficulty_name(difficulty)));
    if let Some(difficulty) = widgets::choice(ui, &choices, open.entry().endless_difficulty()) {
        commands.trigger(OpenEndless(difficulty));
    }
}

fn generate_endless(asked: On<OpenEndless>, mut commands: Commands) {
    let task = GenerateEndless { difficulty: asked.0, seed: platform::fresh_seed() };
    commands.spawn(GeneratingDialog).queue(jobs::start(task));
}

fn open_endless(made: On<Replied<GenerateEndless>>, mut commands: Commands) {
    if let Some(level) = made.reply.level() {
        commands.trigger(Visit::to(Mode::Play).on(level, Origin::Nowhere));
    }
}

fn generate_daily(_: On<OpenDaily>, mut commands: Commands) {
    commands.spawn(GeneratingDialog).queue(jobs::start(GenerateDaily(platform::today())));
}

/// Anyone can give a level a day's name. It counts once that day's level has been made, and is the same.
fn check_daily_name(open: Res<OpenLevel>, records: Res<Records>, mut commands: Commands) {
    if let Some(day) = Day::of_level_name(&open.level.about.name)
        && records.day_of(&open.level).is_none()
    {
        commands.spawn(DespawnOnExit(Mode::Play)).queue(jobs::start(GenerateDaily(day)));
    }
}

fn take_daily(
    made: On<Replied<GenerateDaily>>,
    dialogs: Query<(), With<GeneratingDialog>>,
    open: Res<OpenLevel>,
    (mut records, mut queue): (ResMut<Records>, ResMut<SaveQueue>),
    mut commands: Commands,
) {
    let Some(level) = made.reply.level() else { return };
    let was_asked_for = dialogs.contains(made.entity);
    if was_asked_for || level.start() == open.level.start() {
        records.note_daily(&level, &mut queue);
    }
    if was_asked_for {
        commands.trigger(Visit::to(Mode::Play).on(level, Origin::Nowhere));
    }
}

fn give_up<T: Task>(_: On<Failed<T>>, mut commands: Commands) {
    commands.trigger(CloseDialog);
}

fn show_wait(gui: Res<Gui>, _: Single<&GeneratingDialog>, mut commands: Commands) {
    gui.sheet(&say!(gui, "endless-dealing"), 300.0, &mut commands, |_, _| ());
}
