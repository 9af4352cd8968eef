//! Opens a level again when its file changes, for people who write RON by hand.

use bevy::prelude::*;

use super::{Mode, Navigation, OpenLevel, Origin, mode, opening, queue};
use crate::game::{
    machine::{FileWatch, Machine, Waker},
    phase::Phase,
};

const FOLLOWING_MODES: [Mode; 2] = [Mode::Watch, Mode::Play];

pub fn plugin(app: &mut App) {
    for mode in FOLLOWING_MODES {
        app.add_systems(OnEnter(mode), follow_file);
    }
    app.add_observer(queue::<Reload>).add_systems(Update, notice_change.before(Phase::Navigate));
}

#[derive(Component)]
struct FollowedFile(FileWatch);

/// If the file holds anything new.
#[derive(Event, Clone, Copy, Debug)]
struct Reload;

impl Navigation for Reload {
    fn carry_out(self, world: &mut World) {
        let Origin::File(document) = &world.resource::<OpenLevel>().origin else { return };
        let now = world.resource::<Machine>().documents.as_it_is(&document.path);
        if FOLLOWING_MODES.contains(&mode(world)) && document.is_behind(&now) {
            opening::open_file(world, &now.path, opening::Arrival::InPlace);
        }
    }
}

fn follow_file(
    open: Res<OpenLevel>,
    mode: Res<State<Mode>>,
    machine: Res<Machine>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let Origin::File(document) = &open.origin else { return };
    let watch = FileWatch::start(&document.path, &machine, &waker);
    commands.spawn((FollowedFile(watch), DespawnOnExit(*mode.get())));
}

fn notice_change(file: Single<&FollowedFile>, mut commands: Commands) {
    if file.0.may_have_changed() {
        commands.trigger(Reload);
    }
}
