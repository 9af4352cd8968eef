//! Check: a solution's file, or the answer that it gave.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Key, RichText, TextEdit, Ui},
};

use crate::{
    game::{
        modes::{
            Mode,
            learn::{
                Page, TurnTo,
                checking::{Check, Checking},
                on_page,
            },
            library::Current,
        },
        ui::{
            Gui, Pane, controls, theme,
            widgets::{self, Button, Tone},
        },
    },
    tutor::{Report, Variant},
    words::{self, say},
};

pub fn plugin(app: &mut App) {
    let panel =
        panel.in_set(Pane::Sides).run_if(in_state(Mode::Learn).and_then(on_page(Page::Check)));
    app.add_systems(EguiPrimaryContextPass, panel);
}

fn panel(
    mut gui: ResMut<Gui>,
    checking: Res<Checking>,
    current: Res<Current>,
    mut typed: Local<String>,
    mut commands: Commands,
) {
    super::panel(&mut gui, Page::Check, &mut commands, |ui, commands| {
        let width = ui.available_width();
        widgets::bold(ui, &say!("learn-check-title"), theme::LARGE, theme::TEXT);
        if let Some(progress) = checking.progress {
            ui.label(words::stage(progress.stage));
            widgets::meter(ui, (100 * progress.done / progress.total) as u32, 100, theme::AQUA);
            return Button::of(&controls::CANCEL_CHECK).width(width).act(ui, commands);
        }
        widgets::muted(ui, say!("learn-check-how"));
        Button::of(&controls::CHOOSE_SOLUTION).tone(Tone::Primary).width(width).act(ui, commands);
        if let (Some(report), Some(file)) = (&checking.report, &checking.file) {
            widgets::muted(
                ui,
                words::printable(&file.file_name().unwrap_or_default().to_string_lossy()),
            );
            show_report(ui, report, commands);
        }

        ui.separator();
        let label = ui.label(say!("learn-type-answer", level = words::level_name(&current.level)));
        ui.horizontal(|ui| {
            let field = ui
                .add(TextEdit::singleline(&mut *typed).desired_width(80.0).margin(7.0))
                .labelled_by(label.id);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let got = typed.trim().parse().ok();
            if (Button::new(say!("learn-explain")).enabled(got.is_some()).clicked(ui) || entered)
                && let Some(got) = got
            {
                commands.trigger(Check::Answer(got));
            }
        });
        if let Some(answer) =
            checking.explained.as_ref().filter(|answer| answer.board == *current.level.start())
        {
            ui.label(words::why(answer.expected, answer.got, &answer.fitting));
            offer(ui, &answer.fitting, commands);
        }
    });
}

fn show_report(ui: &mut Ui, report: &Report, commands: &mut Commands) {
    let colour = if matches!(report, Report::Accepted { .. }) { theme::AQUA } else { theme::CORAL };
    ui.label(RichText::new(words::report(report)).color(colour));
    if report.is_noisy() {
        widgets::muted(ui, say!("check-noisy"));
    }
    if let Some(text) = report.own_text() {
        theme::card()
            .show(ui, |ui| ui.label(RichText::new(words::quoted(text)).monospace().size(11.0)));
    }
    if let Report::Failed(failure) = report {
        ui.label(say!(if failure.mistakes.is_empty() {
            "check-no-match"
        } else {
            "check-matches"
        }));
        offer(ui, &failure.mistakes, commands);
    }
}

fn offer(ui: &mut Ui, variants: &[Variant], commands: &mut Commands) {
    for &variant in variants {
        if Button::new(words::mistake_name(variant.mistake)).width(ui.available_width()).clicked(ui)
        {
            commands.trigger(TurnTo::Mistake(variant));
        }
    }
}
