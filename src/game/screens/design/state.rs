//! The level being designed, and where it is saved.

use bevy::prelude::*;

use crate::{
    editor::{Draft, History},
    storage::{Collection, FileId, Library, SavedAs, SavedLevel},
};

/// The level being designed. It outlives the mode, so that a test run loses nothing.
#[derive(Resource, Debug)]
pub struct EditorState {
    pub(super) history: History<Draft>,
    /// Another level becomes the draft only through [`Self::open`], which replaces this too. So a
    /// save can only ever replace the level that the draft grew from.
    saved_as: Option<SavedAs>,
    /// The draft as it was opened or last saved. A recovered one may have none.
    pub(super) unchanged: Option<Draft>,
    /// The pack whose strip is shown.
    pub(super) pack: Option<FileId>,
    /// The library as it was when `saved_as` was last brought up to date.
    library: Library,
}

impl Default for EditorState {
    fn default() -> Self {
        Self {
            history: History::default(),
            saved_as: None,
            unchanged: Some(Draft::default()),
            pack: None,
            library: Library::default(),
        }
    }
}

impl EditorState {
    pub fn draft(&self) -> &Draft {
        self.history.present()
    }

    pub fn saved_as(&self) -> Option<&SavedAs> {
        self.saved_as.as_ref()
    }

    pub fn is_unsaved(&self) -> bool {
        Some(self.draft()) != self.unchanged.as_ref()
    }

    /// Whether there is nothing in it to come back to.
    pub(super) fn is_blank(&self) -> bool {
        *self.draft() == Draft::default() && self.saved_as.is_none() && self.pack.is_none()
    }

    /// The library's version of the draft, unless that has been deleted or changed elsewhere.
    pub(super) fn in_library(&self) -> Option<&SavedLevel> {
        match &self.saved_as {
            Some(SavedAs::Library(saved)) if self.library.holds(saved) => Some(saved),
            _ => None,
        }
    }

    pub(super) fn collection(&self) -> Option<Collection> {
        self.in_library().map(|saved| saved.location.collection())
    }

    pub(super) fn open(&mut self, draft: Draft, saved_as: Option<SavedAs>, library: &Library) {
        self.history = History::new(draft);
        self.note_saved(saved_as, library);
    }

    pub(super) fn note_saved(&mut self, saved_as: Option<SavedAs>, library: &Library) {
        self.unchanged = Some(self.draft().clone());
        self.saved_as = saved_as;
        self.library = library.clone();
        if let Some(Collection::Pack(id)) = self.collection() {
            self.pack = Some(id);
        }
    }

    pub(super) fn is_behind(&self, library: &Library) -> bool {
        self.library != *library
    }

    /// Takes in what has been done to the saved level outside the editor. If that clashes with the
    /// draft's own changes it is left out, and saving then keeps both.
    pub(super) fn catch_up(&mut self, library: &Library) {
        let earlier = std::mem::replace(&mut self.library, library.clone());
        let Some(SavedAs::Library(saved)) = &self.saved_as else { return };
        let Some(now) = library.track(saved, &earlier) else { return };
        if now.level != saved.level {
            let [base, theirs] = [&saved.level, &now.level].map(Draft::copy_of);
            if Draft::merge(&base, self.draft(), &theirs).is_none() {
                return;
            }
            self.history.rewrite(|ours| {
                *ours = Draft::merge(&base, ours, &theirs).unwrap_or_else(|| theirs.clone());
            });
            self.unchanged = Some(theirs);
        }
        self.saved_as = Some(SavedAs::Library(now));
    }
}
