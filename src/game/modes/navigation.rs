//! Moving between the modes, with the level that each should show.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    Mode,
    edit::{
        Workshop,
        documents::{Leave, Sequel},
    },
    library::{Current, Open},
    notice::Notice,
};
use crate::{launch::Origin, words::say};

pub fn plugin(app: &mut App) {
    app.add_message::<WindowCloseRequested>()
        .add_observer(go)
        .add_systems(Update, ask_before_closing);
}

#[derive(Event, Clone, Copy, Debug)]
pub struct Go(pub Mode);

fn go(
    go: On<Go>,
    mode: Res<State<Mode>>,
    mut current: ResMut<Current>,
    workshop: Res<Workshop>,
    mut commands: Commands,
) {
    match (*mode.get(), go.0) {
        (from, to) if from == to => return,
        (Mode::Home, Mode::Play) => commands.trigger(Open::Resume),
        (Mode::Design, Mode::Watch | Mode::Play | Mode::Learn) => match workshop.draft().level() {
            Some(level) => *current = Current { level, origin: Origin::Draft },
            // An untouched draft is nothing to try out, and no reason to hold anyone back.
            None if !workshop.is_unsaved() => {}
            None => return commands.trigger(Notice::Passing(say!("edit-needs-shark"))),
        },
        (Mode::Watch | Mode::Play, Mode::Design) if current.origin != Origin::Draft => {
            commands.trigger(Leave(current.as_draft()));
        }
        _ => {}
    }
    commands.set_state(go.0);
}

fn ask_before_closing(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.trigger(Leave(Sequel::Quit));
    }
}
