//! The faulty line, and on request its edit.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use crate::{
    art::Icon,
    game::{
        screens::learn::{
            checking::{CheckRequest, Checking, Judged, MendSearch},
            code_draft::ChangeCode,
            code_view::ShowCode,
            submitting::Submit,
        },
        ui::{Button, Tone, access, theme, widgets},
    },
    i18n::{HasWords, printable, say},
    judge::{CheckStage, Mend},
};

/// `is_current` is whether the editor still has the code that was judged.
pub fn show(
    ui: &mut Ui,
    judged: &Judged,
    checking: Option<&Checking>,
    is_current: bool,
    commands: &mut Commands,
) {
    match (&judged.search, checking) {
        (MendSearch::Found { mend, shows_edit }, _) => {
            theme::card(ui).show(ui, |ui| found(ui, mend, *shows_edit, is_current, commands));
        }
        (MendSearch::FoundNone, _) => {
            access::announce(&widgets::muted(ui, say!(ui, "mend-none")));
        }
        (MendSearch::Unfinished, Some(Checking { progress, .. }))
            if progress.stage == CheckStage::Mending =>
        {
            theme::card(ui).show(ui, |ui| super::report::stage(ui, progress, commands));
        }
        (MendSearch::Unfinished, _) => {}
    }
}

fn found(ui: &mut Ui, mend: &Mend, shows_edit: bool, is_current: bool, commands: &mut Commands) {
    access::announce_all(ui);
    ui.label(RichText::new(ui.words().faulty_line(mend)).color(theme::of(ui).gold));
    let code = |ui: &mut Ui, sign: &str, line: &str, colour| {
        if !line.is_empty() {
            ui.label(
                RichText::new(format!("{sign}{}", printable(line)))
                    .monospace()
                    .size(12.0)
                    .color(colour),
            );
        }
    };
    // The margin is shown only where it is what changes.
    let margin = |line: &str| line.len() - line.trim_start().len();
    let lines = [&mend.old, &mend.new].into_iter().filter(|line| !line.is_empty());
    let shared = lines.map(|line| margin(line)).min().unwrap_or_default();
    let [old, new] = [&mend.old, &mend.new].map(|line| line.get(shared..).unwrap_or_default());
    if !shows_edit {
        code(ui, "", old.trim_start(), theme::of(ui).text);
        if Button::new(say!(ui, "mend-show-line")).enabled(is_current).filling(ui).clicked(ui) {
            commands.trigger(ShowCode::Line(mend.line));
        }
        if Button::new(say!(ui, "mend-show-edit")).icon(Icon("hint")).filling(ui).clicked(ui) {
            commands.trigger(CheckRequest::ShowEdit);
        }
        return;
    }
    if old == new {
        code(ui, "", old, theme::of(ui).text);
    } else {
        code(ui, "- ", old, theme::of(ui).coral);
        code(ui, "+ ", new, theme::of(ui).aqua);
    }
    if let Some(line) = mend.moved_to {
        ui.label(say!(ui, "mend-moved", line = line));
    }
    if Button::new(say!(ui, "mend-apply"))
        .tone(Tone::Primary)
        .enabled(is_current)
        .filling(ui)
        .clicked(ui)
    {
        commands.trigger(ChangeCode::Mend(mend.clone()));
        commands.trigger(Submit::Again);
    }
}
