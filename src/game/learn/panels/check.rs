//! Check: a solution's file, or the answer that it gave.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use crate::{
    game::{
        learn::{
            Page, TurnTo,
            checking::{Check, Checking, Explanation, Verdict, show_counterexample},
            controls,
        },
        navigation::OpenLevel,
        ui::{Button, Gui, Tone, fields, theme, widgets},
    },
    level::Level,
    platform,
    tutor::{Report, Variant},
    words::{Speaks, printable, quoted, say},
};

pub fn panel(
    mut gui: ResMut<Gui>,
    checking: Option<Single<&Checking>>,
    explanation: Res<Explanation>,
    (verdict, open): (Res<Verdict>, Res<OpenLevel>),
    mut typed: Local<String>,
    mut commands: Commands,
) {
    super::panel(&mut gui, Page::Check, &mut commands, |ui, commands| {
        let width = ui.available_width();
        widgets::bold(ui, &say!(ui, "learn-check-title"), theme::LARGE, theme::TEXT);
        if let Some(Checking { progress, .. }) = checking.as_deref() {
            ui.label(ui.words().stage(progress.stage));
            widgets::meter(ui, (100 * progress.done / progress.total) as u32, 100, theme::AQUA);
            Button::of(&controls::CANCEL_CHECK).width(width).act(ui, commands);
            return;
        }
        if platform::IS_BROWSER {
            widgets::muted(ui, say!(ui, "check-needs-desktop"));
        } else {
            widgets::muted(ui, say!(ui, "learn-check-how"));
            Button::of(&controls::CHOOSE_SOLUTION)
                .tone(Tone::Primary)
                .width(width)
                .act(ui, commands);
        }
        if let Some((source, report)) = &verdict.0 {
            widgets::muted(
                ui,
                printable(&source.file_name().unwrap_or_default().to_string_lossy()),
            );
            show_report(ui, report, open.level(), commands);
        }
        ui.separator();
        answer_field(ui, &mut typed, open.level(), commands);
        if let Some(answer) = &explanation.0
            && answer.board == *open.level().start()
        {
            ui.label(ui.words().why(answer.expected, answer.got, &answer.fitting));
            if let Some(variant) = offer(ui, &answer.fitting) {
                commands.trigger(TurnTo::Mistake(variant));
            }
        }
    });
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
            commands.trigger(Check::Answer(got));
        }
    });
}

fn show_report(ui: &mut Ui, report: &Report, shown: &Level, commands: &mut Commands) {
    let colour = if matches!(report, Report::Accepted { .. }) { theme::AQUA } else { theme::CORAL };
    match report {
        Report::Failed(failure) if failure.board != *shown.start() => {
            ui.label(RichText::new(say!(ui, "check-failed-elsewhere")).color(colour));
            let show = Button::new(say!(ui, "learn-show-board")).width(ui.available_width());
            if show.clicked(ui) {
                commands.trigger(show_counterexample(failure));
            }
            return;
        }
        _ => ui.label(RichText::new(ui.words().report(report)).color(colour)),
    };
    if report.is_noisy() {
        widgets::muted(ui, say!(ui, "check-noisy"));
    }
    if let Some(text) = report.own_text() {
        theme::card().show(ui, |ui| ui.label(RichText::new(quoted(text)).monospace().size(11.0)));
    }
    if let Report::Failed(failure) = report {
        ui.label(say!(
            ui,
            if failure.mistakes.is_empty() { "check-no-match" } else { "check-matches" }
        ));
        if let Some(variant) = offer(ui, &failure.mistakes) {
            commands.trigger(TurnTo::Mistake(variant));
        }
    }
}

/// Gives the one that is clicked.
fn offer(ui: &mut Ui, variants: &[Variant]) -> Option<Variant> {
    let mut clicked = None;
    for &variant in variants {
        if Button::new(ui.words().mistake_name(variant.mistake))
            .width(ui.available_width())
            .clicked(ui)
        {
            clicked = Some(variant);
        }
    }
    clicked
}
