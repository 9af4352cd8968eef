//! A check while it runs, and its verdict.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, FontId, RichText, Sense, Ui, WidgetType, vec2};

use super::mend;
use crate::{
    art::{Art, Icon},
    game::{
        screens::learn::{
            TurnTo,
            checking::{Checking, Judged},
            code_view::ShowCode,
            controls,
        },
        ui::{Button, CopyText, access, pictures, theme, widgets},
    },
    i18n::{HasWords, quoted, say},
    judge::{CheckProgress, Counterexample, Examples, Report},
    level::board_text,
    mistakes::{ComparedShark, EXAMPLES, Variant},
    rules::Position,
};

pub fn progress(ui: &mut Ui, Checking { progress, .. }: &Checking, commands: &mut Commands) {
    examples(ui, progress.examples);
    stage(ui, progress, commands);
}

/// What is going on, how far it has come, and Cancel.
pub fn stage(ui: &mut Ui, progress: &CheckProgress, commands: &mut Commands) {
    access::announce(&ui.label(ui.words().stage(progress.stage)));
    widgets::meter(ui, (100 * progress.done / progress.total.max(1)) as u32, 100);
    Button::of(&controls::CANCEL_CHECK).filling(ui).act(ui, commands);
}

fn examples(ui: &mut Ui, examples: Examples) {
    widgets::muted(ui, say!(ui, "check-the-examples"));
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::hover());
    let pitch = (row.width() + 3.0) / EXAMPLES as f32;
    for (place, passed) in (0u8..).zip(examples) {
        let tile =
            row.with_max_x(row.left() + pitch - 3.0).translate(vec2(pitch * f32::from(place), 0.0));
        let (icon, colour) = match passed {
            Some(true) => ("check", theme::of(ui).aqua),
            Some(false) => ("close", theme::of(ui).coral),
            None => ("minus", theme::of(ui).muted),
        };
        ui.painter().rect_filled(tile, 6.0, theme::of(ui).card);
        ui.painter().text(
            tile.center() - vec2(8.0, 0.0),
            Align2::CENTER_CENTER,
            place + 1,
            FontId::proportional(13.0),
            colour,
        );
        pictures::paint(
            ui.painter(),
            Art::Icon(Icon(icon)),
            tile.center() + vec2(6.0, 0.0),
            14.0,
            colour,
        );
    }
    widgets::describe(
        &response,
        WidgetType::Label,
        &ui.words().examples(examples).unwrap_or_default(),
    );
}

/// What is on the screen beside a verdict.
pub struct Shown<'a> {
    pub board: &'a Position,
    pub code: &'a str,
    /// Whether the program is being stepped through.
    pub is_stepped: bool,
}

pub fn verdict(
    ui: &mut Ui,
    judged: &Judged,
    checking: Option<&Checking>,
    shown: Shown,
    commands: &mut Commands,
) {
    let report = &judged.report;
    let is_current = shown.code == judged.text;
    if let Some(failure) = report.failure().filter(|failure| failure.board != *shown.board) {
        coloured(ui, say!(ui, "check-failed-elsewhere"), theme::of(ui).coral);
        if Button::new(say!(ui, "learn-show-board")).filling(ui).clicked(ui) {
            commands.trigger(TurnTo::Counterexample(failure.board.clone()));
        }
        return;
    }
    if !is_current {
        coloured(ui, say!(ui, "learn-code-changed"), theme::of(ui).lilac);
    }
    headline(ui, report);
    mend::show(ui, judged, checking, is_current, commands);
    if let Some(text) = &report.error_message.text {
        own_words(ui, text);
    }
    if let Some(line) = report.error_message.line.filter(|_| is_current && judged.mend().is_none())
        && Button::new(say!(ui, "mend-show-line")).filling(ui).clicked(ui)
    {
        commands.trigger(ShowCode::Line(line));
    }
    if let Some(pitfall) = report.error_message.pitfall.as_ref().filter(|_| judged.mend().is_none())
    {
        coloured(ui, ui.words().pitfall(pitfall), theme::of(ui).gold);
    }
    if let Some(failure) = report.failure() {
        cause(ui, judged, failure);
    }
    for warning in ui.words().warnings(report) {
        coloured(ui, warning, theme::of(ui).gold);
    }
    for note in ui.words().notes(report).into_iter().chain(ui.words().time_taken(report)) {
        widgets::muted(ui, note);
    }
    if let Some(failure) = report.failure() {
        ways_to_see(ui, failure, judged.recording.is_some() && !shown.is_stepped, commands);
    }
    if report.examples[0].is_some() {
        examples(ui, report.examples);
    }
}

/// A mistake's usual cure is left out once this program's own is known.
fn cause(ui: &mut Ui, judged: &Judged, failure: &Counterexample) {
    if let Some(&variant) = failure.diagnosis.mistakes().first() {
        let words = ui.words();
        widgets::bold(ui, &words.variant_name(variant), theme::BODY, theme::of(ui).text);
        ui.label(if judged.mend().is_some() {
            words.mistake_symptom(variant)
        } else {
            words.mistake_advice(variant)
        });
    }
    observed(ui, failure);
    if failure.has_more_to_show() {
        widgets::muted(ui, say!(ui, "check-printed"));
        own_words(ui, &failure.printed);
    }
}

fn ways_to_see(ui: &mut Ui, failure: &Counterexample, can_step: bool, commands: &mut Commands) {
    if can_step && Button::new(say!(ui, "steps-open")).filling(ui).clicked(ui) {
        commands.trigger(TurnTo::Counterexample(failure.board.clone()));
    }
    let named = failure.diagnosis.mistakes().first().copied().map(ComparedShark::Mistaken);
    if let Some(shark) = named.or(failure.parting_shark())
        && Button::new(say!(ui, "control-compare-lesson")).filling(ui).clicked(ui)
    {
        commands.trigger(TurnTo::Compare(shark));
    }
    copy_input(ui, failure, commands);
}

pub fn headline(ui: &mut Ui, report: &Report) {
    let colour = if report.is_accepted() { theme::of(ui).aqua } else { theme::of(ui).coral };
    access::announce(&ui.label(RichText::new(ui.words().report(report)).color(colour)));
}

pub fn observed(ui: &mut Ui, failure: &Counterexample) {
    if let Some(observed) = ui.words().observed(failure) {
        ui.label(observed);
    }
}

pub fn copy_input(ui: &mut Ui, failure: &Counterexample, commands: &mut Commands) {
    if Button::new(say!(ui, "check-copy-input")).icon(Icon("copy")).filling(ui).clicked(ui) {
        commands.trigger(CopyText::new(board_text(&failure.board), ui.ctx()));
    }
}

/// Each leads to its comparison.
pub fn offer(ui: &mut Ui, variants: &[Variant], commands: &mut Commands) {
    for &variant in variants {
        let mut is_clicked = false;
        for single in variant.mistakes() {
            is_clicked |=
                Button::new(ui.words().mistake_name(single.mistake)).filling(ui).clicked(ui);
        }
        if is_clicked {
            commands.trigger(TurnTo::Compare(ComparedShark::Mistaken(variant)));
        }
    }
}

fn coloured(ui: &mut Ui, text: String, colour: Color32) {
    ui.label(RichText::new(text).color(colour));
}

fn own_words(ui: &mut Ui, text: &str) {
    theme::card(ui).show(ui, |ui| ui.label(RichText::new(quoted(text)).monospace().size(11.0)));
}
