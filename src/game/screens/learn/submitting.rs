//! Where the person's code came from, and the ways to have it checked again.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    LearnPage, LearnState, TurnTo,
    checking::BeginCheck,
    code_draft::{ChangeCode, TypedCode},
    code_view::ShowCode,
};
use crate::{
    game::{
        navigation::{Code, Mode, Open, VisitPurpose},
        notices::Notice,
        phase::Phase,
        profile::CurrentLanguage,
        services::{FileWatch, Services, Waker},
        ui::FilePicker,
    },
    i18n::{printable_path, say},
    judge::{CheckOptions, SourceFile, SourceLanguage},
};

pub fn plugin(app: &mut App) {
    let forget = forget_code.run_if(not(in_state(Mode::Learn)));
    app.insert_resource(CheckSettings { options: default(), language: None, checks_on_save: true })
        .add_observer(submit)
        .add_observer(save)
        .add_systems(Update, (forget, notice_saving).chain().before(Phase::Deliver));
}

/// The options in the check panel.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckSettings {
    pub options: CheckOptions,
    /// If the person has named it.
    pub language: Option<SourceLanguage>,
    pub checks_on_save: bool,
}

/// An action of the check panel.
#[derive(Event, Clone, Copy, Debug)]
pub enum Submit {
    ChooseFile,
    Edit,
    Again,
    SaveAs,
    SetCheckSettings(CheckSettings),
}

#[derive(Event, Clone, Debug)]
struct SaveCode(PathBuf);

/// The person has agreed to run this code, and what they make of it in the editor. The agreement
/// ends when Learn is left.
#[derive(Component)]
pub struct Submitted {
    /// As it was pasted, or last read.
    original: SourceFile,
    file: Option<(PathBuf, FileWatch)>,
}

impl Submitted {
    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|(path, _)| &**path)
    }

    /// `None` if there is no file, or it is as it was, or half written.
    fn changed_file(&self, services: &Services) -> Option<SourceFile> {
        let read = Code::File(self.path()?.into()).read(&*services.documents).ok()?;
        (!read.text.is_empty() && read != self.original).then_some(read)
    }

    /// The file's name says what the text is, until another program is typed in its place.
    fn source_of(&self, text: &str) -> SourceFile {
        if text == self.original.shown_text() {
            return self.original.clone();
        }
        let [named, unnamed] = [&*self.original.name, ""].map(|name| SourceFile::new(name, text));
        let family = |source: &SourceFile| {
            source.likeliest_language().map(|language| {
                if language == SourceLanguage::C { SourceLanguage::Cpp } else { language }
            })
        };
        if family(&unnamed).is_none_or(|guess| family(&named) == Some(guess)) {
            named
        } else {
            unnamed
        }
    }
}

pub fn take_code(
    purpose: Res<VisitPurpose>,
    (services, waker, words): (Res<Services>, Res<Waker>, Res<CurrentLanguage>),
    (typed, mut limits): (Res<TypedCode>, ResMut<CheckSettings>),
    mut commands: Commands,
) {
    if let VisitPurpose::Resume(orphan) = purpose.clone() {
        // The person has agreed to run only the code that this takes the place of.
        commands.run_system_cached(forget_code);
        commands.trigger(ChangeCode::Resume(Box::new(orphan)));
        commands.trigger(ShowCode::OnANarrowScreen(true));
    }
    let VisitPurpose::Check(Some(code)) = purpose.clone() else { return };
    let original = match code.read(&*services.documents) {
        Ok(original) => original,
        Err(why) => return commands.trigger(Notice::Problem(words.unrunnable(&why))),
    };
    // A language was named for the code that this takes the place of.
    limits.language.take_if(|_| original.shown_text() != typed.text());
    let file = match code {
        Code::File(path) => Some((path.clone(), FileWatch::start(&path, &services, &waker))),
        Code::Pasted(_) => None,
    };
    commands.trigger(ChangeCode::Open(original.clone()));
    commands.run_system_cached(forget_code);
    commands.spawn(Submitted { original, file });
    commands.run_system_cached(check);
}

fn forget_code(submitted: Query<Entity, With<Submitted>>, mut commands: Commands) {
    for entity in submitted {
        commands.entity(entity).despawn();
    }
}

fn submit(
    action: On<Submit>,
    submitted: Option<Single<&mut Submitted>>,
    (typed, learning, services): (Res<TypedCode>, Res<LearnState>, Res<Services>),
    mut limits: ResMut<CheckSettings>,
    mut commands: Commands,
) {
    if matches!(*action, Submit::Edit | Submit::Again) && learning.page != LearnPage::Check {
        commands.trigger(TurnTo::Page(LearnPage::Check));
    }
    match (*action, submitted) {
        (Submit::SetCheckSettings(wished), _) => *limits = wished,
        (Submit::Edit, _) => commands.trigger(ShowCode::ToType),
        (Submit::SaveAs, submitted) => {
            let language = limits.language.or(typed.language);
            let ending = language.map_or("txt", SourceLanguage::extension);
            let path = submitted.as_ref().and_then(|submitted| submitted.path());
            let path = path.unwrap_or(Path::new("Main")).with_extension(ending);
            commands.spawn(FilePicker::new("learn-save-code", SaveCode).saving_as(&path, ending));
        }
        (Submit::Again, Some(mut submitted)) if !typed.is_empty() => {
            let is_unedited = typed.text() == submitted.original.shown_text();
            if let Some(read) = submitted.changed_file(&services).filter(|_| is_unedited) {
                commands.trigger(ChangeCode::Open(read.clone()));
                submitted.original = read;
            }
            commands.run_system_cached(check);
        }
        (Submit::Again, None) if !typed.is_empty() => {
            commands.trigger(Open::Solution(Code::Pasted(typed.text().into())));
        }
        (Submit::Again | Submit::ChooseFile, _) => {
            commands
                .spawn(FilePicker::new("files-solution", |path| Open::Solution(Code::File(path))));
        }
    }
}

fn save(
    save: On<SaveCode>,
    (typed, services, words): (Res<TypedCode>, Res<Services>, Res<CurrentLanguage>),
    mut commands: Commands,
) {
    let SaveCode(path) = save.event();
    commands.trigger(match services.documents.write(path, typed.text().as_bytes()) {
        Ok(()) => Notice::Passing(say!(words, "edit-saved", file = printable_path(path))),
        Err(storage_error) => Notice::Storage(storage_error),
    });
}

fn check(
    submitted: Single<&Submitted>,
    limits: Res<CheckSettings>,
    typed: Res<TypedCode>,
    mut commands: Commands,
) {
    let source = SourceFile { language: limits.language, ..submitted.source_of(typed.text()) };
    commands.trigger(BeginCheck { source, options: limits.options });
}

fn notice_saving(
    mut submitted: Single<&mut Submitted>,
    services: Res<Services>,
    limits: Res<CheckSettings>,
    mut commands: Commands,
) {
    if submitted.file.as_ref().is_some_and(|(_, watch)| watch.may_have_changed())
        && limits.checks_on_save
        && let Some(read) = submitted.changed_file(&services)
    {
        commands.trigger(ChangeCode::Open(read.clone()));
        submitted.original = read;
        commands.run_system_cached(check);
    }
}
