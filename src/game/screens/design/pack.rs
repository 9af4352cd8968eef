//! The pack that is being edited beside the draft: its order, and its levels' ratings.

use bevy::{platform::collections::HashMap, prelude::*};

use super::EditorState;
use crate::{
    game::{
        dialog::Dialog,
        jobs::{self, Failed, Job, Replied},
        presentation::MainBoard,
        profile::LibraryAccess,
    },
    jobs::RateLevels,
    rules::Position,
    solver::Rating,
    storage::FileId,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Ratings>()
        .add_observer(offer_packs)
        .add_observer(show_pack)
        .add_observer(shift)
        .add_observer(rate)
        .add_observer(take_rating)
        .add_observer(give_up_rating);
}

/// Asks which pack the level should join.
#[derive(Event, Clone, Copy, Debug)]
pub struct OfferPacks;

/// The sheet on which a pack is chosen.
#[derive(Component, Debug)]
#[require(Dialog)]
pub struct PackChoice;

/// `None` hides the strip.
#[derive(Event, Clone, Debug)]
pub struct ShowPack(pub Option<FileId>);

/// Moves the open level within its pack, by that many places.
#[derive(Event, Clone, Copy, Debug)]
pub struct Shift(pub isize);

/// Of each board that a strip has shown.
#[derive(Resource, Debug, Default, Deref)]
pub struct Ratings(HashMap<Position, Rating>);

/// It is passed over while other boards are being rated.
#[derive(Event, Clone, Debug)]
pub struct Rate(pub Vec<Position>);

/// Keeps a job that fails from being started again on every frame.
#[derive(Component, Debug)]
struct RatingFailed;

fn offer_packs(_: On<OfferPacks>, mut library: LibraryAccess, mut commands: Commands) {
    library.refresh();
    commands.spawn(PackChoice);
}

fn show_pack(show: On<ShowPack>, mut editor: ResMut<EditorState>) {
    editor.pack = show.0.clone();
}

fn shift(shift: On<Shift>, mut editor: ResMut<EditorState>, mut library: LibraryAccess) {
    library.refresh();
    editor.catch_up(&library);
    let Some(saved) = editor.in_library().cloned() else { return };
    library.change(|library| library.shift_level(&saved, shift.0));
}

fn rate(
    rate: On<Rate>,
    board: Single<Entity, (With<MainBoard>, Without<Job<RateLevels>>, Without<RatingFailed>)>,
    mut commands: Commands,
) {
    commands.entity(*board).queue(jobs::start(RateLevels(rate.0.clone())));
}

fn take_rating(rated: On<Replied<RateLevels>>, mut ratings: ResMut<Ratings>) {
    let (start, rating) = rated.reply.clone();
    ratings.0.insert(start, rating);
}

fn give_up_rating(failed: On<Failed<RateLevels>>, mut commands: Commands) {
    commands.entity(failed.entity).insert(RatingFailed);
}
