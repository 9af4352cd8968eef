//! Keeps the unsaved draft on disk, and offers one back after a crash.

use std::sync::Arc;

use bevy::prelude::*;

use super::Workshop;
use crate::{
    design::{Draft, History},
    game::{
        Phase,
        jobs::Scribe,
        modes::{
            Mode,
            dialog::{Dialog, Question, Show},
            notice::Notice,
        },
    },
    storage::recovery::{Claim, Recovery},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Keeper>()
        .add_observer(recover)
        .add_systems(Startup, offer)
        .add_systems(Update, keep_draft.in_set(Phase::Follow).run_if(resource_changed::<Workshop>));
}

#[derive(Resource, Debug, Default)]
pub(super) struct Keeper {
    own: Option<Arc<Claim>>,
    /// Left by another window. Unless it is answered, it stays for the next start.
    offered: Option<(Claim, Recovery)>,
    has_complained: bool,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Recover {
    Yes,
    Discard,
}

fn offer(scribe: Res<Scribe>, mut keeper: ResMut<Keeper>, mut commands: Commands) {
    let (found, troubles) = Claim::abandoned(&scribe.home);
    troubles.into_iter().for_each(|trouble| commands.trigger(Notice::from(trouble)));
    if let Some(draft) = found.as_ref().and_then(|(_, recovery)| recovery.draft()) {
        commands.trigger(Show(Dialog::Ask(Question::Recover(draft))));
    }
    keeper.offered = found;
}

fn recover(
    answer: On<Recover>,
    mut keeper: ResMut<Keeper>,
    mut workshop: ResMut<Workshop>,
    scribe: Res<Scribe>,
    mut commands: Commands,
) {
    let Some((claim, recovery)) = keeper.offered.take() else { return };
    match (*answer, recovery.draft()) {
        (Recover::Yes, Some(draft)) => {
            // No draft has a start size of 0, so the recovered one counts as unsaved.
            let saved = Draft { start_size: 0, ..default() };
            *workshop = Workshop { history: History::new(draft), file: recovery.file, saved };
            keeper.own = Some(Arc::new(claim));
            commands.set_state(Mode::Design);
        }
        _ => scribe.send(move |_| claim.keep(None).err()),
    }
}

pub(super) fn keep_draft(
    workshop: Res<Workshop>,
    mut keeper: ResMut<Keeper>,
    scribe: Res<Scribe>,
    mut commands: Commands,
) {
    let unsaved = workshop.is_unsaved().then(|| (workshop.draft().clone(), workshop.file.clone()));
    if unsaved.is_some() && keeper.own.is_none() {
        match Claim::new(&scribe.home) {
            Ok(claim) => keeper.own = Some(Arc::new(claim)),
            Err(_) if std::mem::replace(&mut keeper.has_complained, true) => {}
            Err(trouble) => commands.trigger(Notice::from(trouble)),
        }
    }
    if let Some(claim) = keeper.own.clone() {
        scribe.send_latest("draft", move |_| {
            claim.keep(unsaved.map(|(draft, file)| Recovery::new(&draft, file)).as_ref()).err()
        });
    }
}
