//! Making and changing a pack. Each change is stored at once, and can be undone.

use std::path::PathBuf;

use bevy::prelude::*;

use super::browser::ShowLevels;
use crate::{
    design::History,
    game::{
        dialog::Dialog,
        machine::Machine,
        navigation::{Entry, OpenLevel, Origin, Shelves},
        notices::Notice,
        profile::{Packs, SaveQueue, Spoken},
        ui::Question,
    },
    level::{About, Level, Pack},
    saves::{PackId, Trouble},
    words::{printable_path, say},
};

pub fn plugin(app: &mut App) {
    app.add_observer(open_editor)
        .add_observer(arrange)
        .add_observer(save_as_file)
        .add_observer(ask_to_remove)
        .add_observer(remove);
}

/// `None` begins a new one.
#[derive(Event, Clone, Debug)]
pub struct EditPack(pub Option<PackId>);

#[derive(Component, Debug)]
#[require(Dialog)]
pub struct PackEditor {
    pub id: PackId,
    pub history: History<Pack>,
    /// The levels that can be added.
    pub offered: Vec<Entry>,
}

#[derive(Event, Clone, Debug)]
pub enum Arrange {
    /// It adds up to one step of undo until something else is done.
    Describe(About),
    Add(Level),
    Remove(usize),
    /// That level and the one after it.
    Swap(usize),
    Undo,
}

#[derive(Event, Clone, Debug)]
pub struct SavePack(pub Pack, pub PathBuf);

#[derive(Event, Clone, Debug)]
pub struct AskToRemove(pub PackId);

#[derive(Event, Clone, Debug)]
struct RemovePack(PackId);

fn open_editor(
    edit: On<EditPack>,
    mut shelves: Shelves,
    open: Res<OpenLevel>,
    mut commands: Commands,
) {
    let id = edit.0.clone().unwrap_or_else(Packs::fresh_id);
    let pack = shelves.packs().get(&id).cloned().unwrap_or_default();
    let mut offered = shelves.own();
    // A draft is no saved level, and may have changed since it was tried out.
    let is_finished = *open.origin() != Origin::Draft;
    let open =
        is_finished.then(|| Entry { level: open.level().clone(), origin: open.origin().clone() });
    for entry in shelves.recent().into_iter().chain(open) {
        if offered.iter().all(|other| other.level != entry.level) {
            offered.push(entry);
        }
    }
    commands.spawn(PackEditor { id, history: History::new(pack), offered });
}

fn arrange(
    action: On<Arrange>,
    mut editor: Single<&mut PackEditor>,
    mut packs: ResMut<Packs>,
    mut queue: ResMut<SaveQueue>,
) {
    let PackEditor { id, history, .. } = &mut **editor;
    let count = history.present().levels.len();
    match action.event().clone() {
        Arrange::Describe(about) => history.change().about = about,
        Arrange::Add(level) if count < Pack::MOST_LEVELS => {
            history.step(|pack| pack.levels.push(level))
        }
        Arrange::Remove(place) if place < count => history.step(|pack| {
            pack.levels.remove(place);
        }),
        Arrange::Swap(place) if place + 1 < count => {
            history.step(|pack| pack.levels.swap(place, place + 1))
        }
        Arrange::Undo => history.undo(),
        Arrange::Add(_) | Arrange::Remove(_) | Arrange::Swap(_) => return,
    }
    packs.keep(id, history.present().clone(), &mut queue);
}

fn save_as_file(
    save: On<SavePack>,
    machine: Res<Machine>,
    words: Res<Spoken>,
    mut commands: Commands,
) {
    let SavePack(pack, path) = save.event();
    let text = pack.to_ron().map_err(|_| Trouble::TooLarge(path.clone()));
    commands.trigger(match text.and_then(|text| machine.documents.write(path, text.as_bytes())) {
        Ok(()) => Notice::Passing(say!(words, "edit-saved", file = printable_path(path))),
        Err(trouble) => Notice::Trouble(trouble),
    });
}

fn ask_to_remove(
    ask: On<AskToRemove>,
    packs: Res<Packs>,
    words: Res<Spoken>,
    mut commands: Commands,
) {
    let Some(pack) = packs.get(&ask.0) else { return };
    let text = say!(words, "ask-remove-pack", name = words.pack_name(pack));
    let question = Question::new("ask-remove-pack-title", text)
        .answer("answer-keep-it", ShowLevels::Own)
        .answer("answer-remove", RemovePack(ask.0.clone()));
    commands.spawn(question);
}

fn remove(
    remove: On<RemovePack>,
    mut packs: ResMut<Packs>,
    mut queue: ResMut<SaveQueue>,
    mut commands: Commands,
) {
    packs.keep(&remove.0, Pack::default(), &mut queue);
    commands.trigger(ShowLevels::Own);
}
