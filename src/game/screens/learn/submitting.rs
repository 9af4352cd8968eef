//! The person's code, and the ways to have it checked again.

use bevy::prelude::*;

use super::{
    checking::BeginCheck,
    code_draft::{ChangeCode, TypedCode},
};
use crate::{
    game::{
        dialog::Dialog,
        navigation::{Code, Mode, Open, VisitPurpose},
        notices::Notice,
        phase::Phase,
        profile::CurrentLanguage,
        services::{FileWatch, Services, Waker},
        ui::FilePicker,
    },
    judge::{CheckOptions, SourceFile, SourceLanguage},
    platform,
};

pub fn plugin(app: &mut App) {
    let forget = forget_code.run_if(not(in_state(Mode::Learn)));
    app.insert_resource(CheckLimits { options: default(), language: None, checks_on_save: true })
        .add_observer(submit)
        .add_systems(Update, (forget, notice_saving).chain().before(Phase::Deliver));
}

/// The options in the check panel.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckLimits {
    pub options: CheckOptions,
    /// Of pasted code, if the person has named it.
    pub language: Option<SourceLanguage>,
    pub checks_on_save: bool,
}

/// An action of the check panel.
#[derive(Event, Clone, Copy, Debug)]
pub enum Submit {
    ChooseFile,
    Paste,
    Again,
    SetLimits(CheckLimits),
}

/// The code that the person has agreed to run. The agreement ends when Learn is left.
#[derive(Component)]
pub struct Submitted {
    pub code: Code,
    /// As it was last checked.
    source: Option<SourceFile>,
    watch: Option<FileWatch>,
}

/// A sheet to paste code into, and to change it in.
#[derive(Component, Debug)]
#[require(Dialog)]
pub struct Pasting;

pub fn take_code(
    purpose: Res<VisitPurpose>,
    services: Res<Services>,
    waker: Res<Waker>,
    (typed, mut limits): (Res<TypedCode>, ResMut<CheckLimits>),
    mut commands: Commands,
) {
    if let VisitPurpose::Resume(abandoned) = purpose.clone() {
        // The person has agreed to run only the code that this takes the place of.
        commands.run_system_cached(forget_code);
        commands.trigger(ChangeCode::Resume(Box::new(abandoned)));
        commands.spawn(Pasting);
    }
    let VisitPurpose::Check(Some(code)) = purpose.clone() else { return };
    let watch = match &code {
        Code::File(path) => Some(FileWatch::start(path, &services, &waker)),
        Code::Pasted(text) => {
            // A language was named for the code that this takes the place of.
            limits.language.take_if(|_| *text != typed.text);
            commands.trigger(ChangeCode::Paste(text.clone()));
            None
        }
    };
    commands.run_system_cached(forget_code);
    commands.spawn(Submitted { code, source: None, watch });
    commands.run_system_cached(check);
}

fn forget_code(submitted: Query<Entity, With<Submitted>>, mut commands: Commands) {
    for entity in submitted {
        commands.entity(entity).despawn();
    }
}

fn submit(
    action: On<Submit>,
    submitted: Option<Single<&Submitted>>,
    mut limits: ResMut<CheckLimits>,
    mut commands: Commands,
) {
    match (*action, submitted.map(|submitted| &submitted.into_inner().code)) {
        (Submit::SetLimits(wished), _) => *limits = wished,
        (Submit::Paste, _) => {
            commands.spawn(Pasting);
        }
        // A browser cannot read a file a second time unless it is chosen again.
        (Submit::Again, Some(code)) if !platform::IS_BROWSER || matches!(code, Code::Pasted(_)) => {
            commands.run_system_cached(check);
        }
        (Submit::Again | Submit::ChooseFile, _) => {
            commands
                .spawn(FilePicker::new("files-solution", |path| Open::Solution(Code::File(path))));
        }
    }
}

fn check(
    mut submitted: Single<&mut Submitted>,
    (services, limits, words): (Res<Services>, Res<CheckLimits>, Res<CurrentLanguage>),
    typed: Res<TypedCode>,
    mut commands: Commands,
) {
    if let Code::Pasted(text) = &mut submitted.code {
        text.clone_from(&typed.text);
    }
    match submitted.code.read(&*services.documents) {
        Ok(mut source) => {
            submitted.source = Some(source.clone());
            source.language = limits.language.filter(|_| matches!(submitted.code, Code::Pasted(_)));
            commands.trigger(BeginCheck { source, options: limits.options });
        }
        Err(why) => commands.trigger(Notice::Problem(words.unrunnable(&why))),
    }
}

/// A file that is half written, or saved as it was, is no reason to check.
fn notice_saving(
    submitted: Single<&Submitted>,
    services: Res<Services>,
    limits: Res<CheckLimits>,
    mut commands: Commands,
) {
    if submitted.watch.as_ref().is_some_and(FileWatch::may_have_changed)
        && limits.checks_on_save
        && let Ok(source) = submitted.code.read(&*services.documents)
        && !source.text.is_empty()
        && Some(source) != submitted.source
    {
        commands.run_system_cached(check);
    }
}
