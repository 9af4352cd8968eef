//! The program that was typed or pasted. It is stored at each change, as a level's draft is.

use bevy::prelude::*;

use crate::{
    game::{
        notices::Notice,
        phase::Phase,
        profile::{CurrentLanguage, SaveQueue},
    },
    i18n::say,
    storage::{Change, CodeDraft, DraftKind, OrphanDraft, StoredDraft},
};

pub fn plugin(app: &mut App) {
    let keep = keep_draft.in_set(Phase::Record).run_if(resource_changed::<TypedCode>);
    app.init_resource::<TypedCode>()
        .add_observer(change_code)
        .add_systems(Startup, take_back)
        .add_systems(PostUpdate, keep);
}

/// This window's draft of a program.
#[derive(Resource, Debug, Default, Deref)]
pub struct TypedCode(CodeDraft);

/// Changes the code in the text box.
#[derive(Event, Clone, Debug)]
pub enum ChangeCode {
    Edit(String),
    /// Another whole program.
    Paste(String),
    Resume(Box<OrphanDraft>),
}

impl TypedCode {
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }
}

fn take_back(mut queue: ResMut<SaveQueue>, mut commands: Commands) {
    if let Some(first) = queue.abandoned(DraftKind::Code).into_iter().next() {
        commands.trigger(ChangeCode::Resume(Box::new(first)));
    }
}

fn change_code(
    change: On<ChangeCode>,
    mut code: ResMut<TypedCode>,
    mut queue: ResMut<SaveQueue>,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    let other = match change.event() {
        ChangeCode::Edit(text) => {
            code.0 = CodeDraft::new(text.clone(), true);
            return;
        }
        ChangeCode::Paste(text) if *text != code.text => CodeDraft::new(text.clone(), false),
        ChangeCode::Resume(abandoned)
            if let StoredDraft::Code(other) = &abandoned.draft
                && queue.take_over(abandoned) =>
        {
            other.clone()
        }
        _ => return,
    };
    if code.edited && !code.is_empty() {
        queue.send(Change::Stashed(StoredDraft::Code(code.0.clone())));
        commands.trigger(Notice::Passing(say!(words, "learn-code-kept")));
    }
    code.0 = other;
}

fn keep_draft(code: Res<TypedCode>, mut queue: ResMut<SaveQueue>) {
    queue.send(match code.is_empty() {
        true => Change::NoDraft(DraftKind::Code),
        false => Change::Draft(StoredDraft::Code(code.0.clone())),
    });
}
