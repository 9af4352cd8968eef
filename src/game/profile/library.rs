//! The person's levels and packs, as this window last read them, and the way to change them.

use std::{ops::Deref, path::Path, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowFocused};

use super::{CurrentLanguage, SaveQueue};
use crate::{
    game::{notices::Notice, services::Services},
    level::Pack,
    storage::{Change, FileId, Library, LibraryError, SavedLevel, Transaction},
};

pub fn plugin(app: &mut App) {
    let library = app.world_mut().resource_mut::<SaveQueue>().library(&Library::default());
    let refresh = refresh.run_if(regained_focus);
    app.insert_resource(MyLibrary(library))
        .add_message::<WindowFocused>()
        .add_systems(PreUpdate, refresh);
}

/// The library as this window last read it.
#[derive(Resource, Debug, Deref, PartialEq)]
pub struct MyLibrary(Library);

/// For a system that changes the library, or needs it as it is at this moment.
#[derive(SystemParam)]
pub struct LibraryAccess<'w, 's> {
    library: ResMut<'w, MyLibrary>,
    pub queue: ResMut<'w, SaveQueue>,
    services: Res<'w, Services>,
    words: Res<'w, CurrentLanguage>,
    commands: Commands<'w, 's>,
}

impl Deref for LibraryAccess<'_, '_> {
    type Target = Library;

    fn deref(&self) -> &Library {
        &self.library
    }
}

impl LibraryAccess<'_, '_> {
    /// Takes in what other windows and text editors have done.
    pub fn refresh(&mut self) {
        let now = self.queue.library(&self.library);
        self.library.set_if_neq(MyLibrary(now));
    }

    /// It is stored before this returns. If it cannot be, the person is told why.
    pub fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Transaction) -> Result<T, LibraryError>,
    ) -> Option<T> {
        self.queue.flush();
        let outcome = match Transaction::begin(&*self.services.store, &self.library) {
            Ok(mut transaction) => change(&mut transaction),
            Err(storage_error) => Err(storage_error.into()),
        };
        self.refresh();
        if let Err(error) = &outcome {
            self.commands.trigger(Notice::Problem(self.words.library_error(error)));
        }
        outcome.ok()
    }

    /// Unlike a change, this never fails: a pack that was sent must be playable on a full disk.
    pub fn receive_pack(&mut self, pack: Pack) -> FileId {
        let id = self.unused_pack_id();
        self.queue.send(Change::Received(id.clone(), Arc::new(pack)));
        self.refresh();
        id
    }

    /// If that is the file of one of My levels.
    pub fn level_at(&self, path: &Path) -> Option<SavedLevel> {
        let documents = &self.services.documents;
        let path_of = |id: &FileId| documents.full_path(&self.services.store.place_of(id.as_str()));
        let path = documents.full_path(path);
        self.level_file(self.file_ids().find(|id| path_of(id) == path)?)
    }
}

fn regained_focus(mut changes: MessageReader<WindowFocused>) -> bool {
    changes.read().last().is_some_and(|change| change.focused)
}

fn refresh(mut library: LibraryAccess) {
    library.refresh();
}
