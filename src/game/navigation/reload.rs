//! Opens a level again when its file changes, for people who write RON by hand, and keeps up with
//! what is done to it in the library.

use bevy::prelude::*;

use super::{
    ListedLevel, Mode, OpenLevel, Origin, Visit, VisitPurpose,
    opening::{Arrival, Opener},
};
use crate::{
    game::{
        dialog::no_dialog,
        notices::Notice,
        profile::{LibraryAccess, MyLibrary},
        services::{FileWatch, Services, Waker},
    },
    storage::{Library, SavedLevel},
};

const FOLLOWING_MODES: [Mode; 2] = [Mode::Watch, Mode::Play];

pub fn plugin(app: &mut App) {
    for mode in FOLLOWING_MODES {
        app.add_systems(OnEnter(mode), follow_file);
    }
    let follow = (notice_change, follow_library.run_if(no_dialog)).chain();
    app.add_observer(reload).add_systems(Update, follow);
}

#[derive(Component)]
struct FollowedFile(FileWatch);

/// If the file holds anything new.
#[derive(Event, Clone, Copy, Debug)]
struct Reload;

fn reload(_: On<Reload>, mut opener: Opener) {
    let Origin::File(document) = opener.here.level().origin else { return };
    let now = opener.services.documents.as_it_is(&document.path);
    if FOLLOWING_MODES.contains(&opener.here.mode()) && document.is_behind(&now) {
        opener.open_file(&now.path, Arrival::Reloaded);
    }
}

fn follow_file(
    open: Res<OpenLevel>,
    mode: Res<State<Mode>>,
    services: Res<Services>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let path = match &open.origin {
        Origin::File(document) => document.path.clone(),
        Origin::Library(location) => services.store.place_of(location.file().as_str()),
        _ => return,
    };
    let watch = FileWatch::start(&path, &services, &waker);
    commands.spawn((FollowedFile(watch), DespawnOnExit(*mode.get())));
}

fn notice_change(
    file: Single<&FollowedFile>,
    open: Res<OpenLevel>,
    mut library: LibraryAccess,
    mut commands: Commands,
) {
    if !file.0.may_have_changed() {
        return;
    }
    let Origin::Library(location) = &open.origin else {
        commands.trigger(Reload);
        return;
    };
    library.refresh();
    if let Some((_, error)) = library.unreadable().find(|&(id, _)| id == location.file()) {
        commands.trigger(Notice::BadInput(error.clone()));
    }
}

/// A level that has only moved stays on the screen as it is. One that has changed is opened again.
fn follow_library(
    library: Res<MyLibrary>,
    mut open: ResMut<OpenLevel>,
    mode: Res<State<Mode>>,
    mut seen: Local<Library>,
    mut commands: Commands,
) {
    if *seen == **library {
        return;
    }
    if let Origin::Library(location) = open.origin.clone() {
        let was = SavedLevel { location, level: open.level.clone() };
        let now = match library.level_file(was.location.file()) {
            Some(now) => Some(now),
            None => library.track(&was, &seen),
        };
        match now.map(ListedLevel::from) {
            Some(now) if now.level == open.level => open.origin = now.origin,
            Some(_) if !FOLLOWING_MODES.contains(&mode) => return,
            Some(now) => {
                let visit = Visit::to(**mode).on(now.level, now.origin);
                commands.trigger(visit.in_order_to(VisitPurpose::ShowOpened));
            }
            None => {}
        }
    }
    *seen = library.clone();
}
