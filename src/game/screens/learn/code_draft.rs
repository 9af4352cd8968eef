//! The program in the editor. It is stored at each change, as a level's draft is.

use bevy::prelude::*;

use crate::{
    game::{
        notices::Notice,
        phase::Phase,
        profile::{CurrentLanguage, SaveQueue},
    },
    i18n::say,
    judge::{Mend, SourceFile, SourceLanguage},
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
#[derive(Resource, Debug, Default)]
pub struct TypedCode {
    draft: CodeDraft,
    /// As far as its name or its look tells.
    pub language: Option<SourceLanguage>,
    /// How often it has been changed other than by typing.
    pub revision: u32,
}

/// Changes the code in the editor.
#[derive(Event, Clone, Debug)]
pub enum ChangeCode {
    Edit(String),
    Mend(Mend),
    /// Another whole program.
    Open(SourceFile),
    Resume(Box<OrphanDraft>),
}

/// A shorter edit is typing, which is not worth a new guess at the language.
const LEAST_PASTED_BYTES: usize = 20;

impl TypedCode {
    pub fn text(&self) -> &str {
        &self.draft.text
    }

    pub fn is_empty(&self) -> bool {
        self.text().trim().is_empty()
    }
}

fn take_back(mut queue: ResMut<SaveQueue>, mut commands: Commands) {
    if let Some(first) = queue.orphans(DraftKind::Code).into_iter().next() {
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
    let (other, name) = match change.event() {
        ChangeCode::Edit(text) => {
            let ends_a_line = text.lines().count() != code.text().lines().count();
            if text.len().abs_diff(code.text().len()) >= LEAST_PASTED_BYTES
                || (code.language.is_none() && ends_a_line)
            {
                code.language = SourceFile::new("", text).likeliest_language().or(code.language);
            }
            code.draft = CodeDraft::new(text.clone(), true);
            return;
        }
        ChangeCode::Mend(mend) => {
            code.draft = CodeDraft::new(mend.apply(code.text()), true);
            code.revision += 1;
            return;
        }
        ChangeCode::Open(source) if source.shown_text() != code.text() => {
            (CodeDraft::new(source.shown_text(), false), &*source.name)
        }
        ChangeCode::Resume(orphan)
            if let StoredDraft::Code(other) = &orphan.draft
                && queue.take_over(orphan) =>
        {
            (other.clone(), "")
        }
        _ => return,
    };
    if code.draft.edited && !code.is_empty() {
        queue.send(Change::Stashed(StoredDraft::Code(code.draft.clone())));
        commands.trigger(Notice::Passing(say!(words, "learn-code-kept")));
    }
    let language = SourceFile::new(name, &other.text).likeliest_language();
    *code = TypedCode { draft: other, language, revision: code.revision + 1 };
}

fn keep_draft(code: Res<TypedCode>, mut queue: ResMut<SaveQueue>) {
    queue.send(match code.is_empty() {
        true => Change::NoDraft(DraftKind::Code),
        false => Change::Draft(StoredDraft::Code(code.draft.clone())),
    });
}
