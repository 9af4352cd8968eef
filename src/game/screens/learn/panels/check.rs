//! Check: a solution's code, or the answer that it gave.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{editor, report, steps};
use crate::{
    game::{
        navigation::OpenLevel,
        screens::learn::{
            LearnPage,
            checking::{CheckRequest, Checking, Explanation, Verdict},
            code_draft::TypedCode,
            controls,
            stepping::Stepper,
            submitting::{CheckSettings, Submit, Submitted},
        },
        ui::{Bar, Button, Gui, Tone, access, fields, theme, widgets},
    },
    i18n::{HasWords, printable, say},
    judge::Limits,
    level::Level,
    platform::IS_BROWSER,
};

pub fn panel(
    mut gui: ResMut<Gui>,
    (checking, submitted): (Option<Single<&Checking>>, Option<Single<&Submitted>>),
    (explanation, limits, code): (Res<Explanation>, Res<CheckSettings>, Res<TypedCode>),
    (verdict, open, stepper): (Res<Verdict>, Res<OpenLevel>, Option<Single<&Stepper>>),
    mut typed: Local<String>,
    mut commands: Commands,
) {
    let is_wide = editor::is_wide(&gui);
    let checking = checking.as_deref().copied();
    super::panel(&mut gui, (LearnPage::Check, Bar::Timeline), &mut commands, |ui, commands| {
        let name = verdict
            .0
            .as_ref()
            .map(|judged| printable(&judged.name))
            .filter(|name| !name.is_empty());
        widgets::bold(
            ui,
            &name.unwrap_or_else(|| say!(ui, "learn-check-title")),
            theme::LARGE,
            theme::of(ui).text,
        );
        match (&verdict.0, checking) {
            (Some(judged), _) => {
                let shown = report::Shown {
                    board: open.level().start(),
                    code: code.text(),
                    is_stepped: stepper.is_some(),
                };
                report::verdict(ui, judged, checking, shown, commands);
            }
            (None, Some(checking)) => return report::progress(ui, checking, commands),
            (None, None) => {
                widgets::muted(
                    ui,
                    say!(ui, if IS_BROWSER { "learn-check-how-here" } else { "learn-check-how" }),
                );
                if !is_wide {
                    ways_in(ui, code.is_empty(), commands);
                }
            }
        }
        if let Some(stepper) = stepper.filter(|_| !is_wide) {
            steps::variables(ui, &stepper);
        }
        ui.separator();
        let usual = verdict.0.as_ref().map_or(Limits::of(None), |judged| judged.report.limits);
        let has_file = submitted.is_some_and(|submitted| submitted.path().is_some()) && !IS_BROWSER;
        limit_fields(ui, *limits, usual, has_file, commands);
        // With a program's own verdict on that board, there is no answer left to explain.
        if verdict.about(open.level().start()).is_some() {
            return;
        }
        ui.separator();
        answer_field(ui, &mut typed, open.level(), commands);
        if let Some(answer) =
            explanation.0.as_ref().filter(|answer| answer.board == *open.level().start())
        {
            access::announce(&ui.label(ui.words().why(
                answer.expected,
                answer.got,
                &answer.fitting,
            )));
            report::offer(ui, &answer.fitting, commands);
        }
    });
}

fn ways_in(ui: &mut Ui, is_empty: bool, commands: &mut Commands) {
    let edit = Button::of(&controls::EDIT_CODE).tone(Tone::Primary).filling(ui);
    edit.label(say!(ui, if is_empty { "control-paste-solution" } else { "learn-edit-code" }))
        .act(ui, commands);
    Button::of(&controls::CHOOSE_SOLUTION).filling(ui).act(ui, commands);
}

/// Limits of the person's own start as the `usual` ones.
fn limit_fields(
    ui: &mut Ui,
    before: CheckSettings,
    usual: Limits,
    has_file: bool,
    commands: &mut Commands,
) {
    let mut limits = before;
    if has_file {
        widgets::checkbox(ui, &mut limits.checks_on_save, say!(ui, "learn-check-on-save"));
    }
    let options = &mut limits.options;
    widgets::checkbox(ui, &mut options.is_strict, say!(ui, "learn-strict"));
    let mut has_own_limits = options.time.is_some();
    widgets::checkbox(ui, &mut has_own_limits, say!(ui, "learn-own-limits"));

    let mut seconds = options.time.unwrap_or(usual.time).as_secs();
    let mut megabytes = options.megabytes.unwrap_or(usual.megabytes);
    if has_own_limits {
        fields::labelled(ui, "learn-seconds", |ui, name| {
            fields::number(ui, name, &mut seconds, 1..=600)
        });
        fields::labelled(ui, "learn-megabytes", |ui, name| {
            fields::number(ui, name, &mut megabytes, 16..=16_384)
        });
    }
    options.time = has_own_limits.then_some(Duration::from_secs(seconds));
    options.megabytes = has_own_limits.then_some(megabytes);
    if limits != before {
        commands.trigger(Submit::SetCheckSettings(limits));
    }
}

fn answer_field(ui: &mut Ui, typed: &mut String, level: &Level, commands: &mut Commands) {
    let name = say!(ui, "learn-type-answer", level = ui.words().level_name(level));
    ui.label(&name);
    ui.horizontal(|ui| {
        let entered = fields::text(ui, &name, typed, 1, 80.0).was_entered;
        let got = typed.trim().parse().ok();
        let clicked = Button::new(say!(ui, "learn-explain")).enabled(got.is_some()).clicked(ui);
        if (clicked || entered)
            && let Some(got) = got
        {
            commands.trigger(CheckRequest::Answer(got));
        }
    });
}
