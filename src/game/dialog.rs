//! What covers the mode for a moment. A dialog is an entity, which whoever opened it draws. There
//! is at most one at a time, and any job on it ends when it closes.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(close_the_others).add_observer(close);
}

/// Marks the entity of the dialog that is open.
#[derive(Component, Debug, Default)]
pub struct Dialog;

/// Closes the dialog that is open.
#[derive(Event, Clone, Copy, Debug)]
pub struct CloseDialog;

pub fn no_dialog(dialogs: Query<(), With<Dialog>>) -> bool {
    dialogs.is_empty()
}

fn close_the_others(
    added: On<Add, Dialog>,
    dialogs: Query<Entity, With<Dialog>>,
    mut commands: Commands,
) {
    for other in dialogs.iter().filter(|&dialog| dialog != added.entity) {
        commands.entity(other).try_despawn();
    }
}

fn close(_: On<CloseDialog>, dialogs: Query<Entity, With<Dialog>>, mut commands: Commands) {
    for dialog in dialogs {
        commands.entity(dialog).try_despawn();
    }
}
