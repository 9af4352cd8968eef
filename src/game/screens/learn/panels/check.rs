//! Check: a solution's code, or the answer that it gave.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{ScrollArea, TextStyle, Ui};

use super::report;
use crate::{
    art::Icon,
    game::{
        navigation::{Code, Open, OpenLevel},
        screens::learn::{
            LearnPage,
            checking::{CheckRequest, Checking, Explanation, Verdict},
            code_draft::{ChangeCode, TypedCode},
            controls,
            submitting::{CheckLimits, Pasting, Submit, Submitted},
        },
        ui::{Button, Gui, Tone, fields, theme, widgets},
    },
    i18n::{HasWords, printable, say},
    judge::{Limits, SourceLanguage},
    level::Level,
    platform::IS_BROWSER,
};

pub fn panel(
    mut gui: ResMut<Gui>,
    (checking, submitted): (Option<Single<&Checking>>, Option<Single<&Submitted>>),
    (explanation, limits, draft): (Res<Explanation>, Res<CheckLimits>, Res<TypedCode>),
    (verdict, open): (Res<Verdict>, Res<OpenLevel>),
    mut typed: Local<String>,
    mut commands: Commands,
) {
    super::panel(&mut gui, LearnPage::Check, &mut commands, |ui, commands| {
        let name =
            verdict.0.as_ref().map(|(name, _)| printable(name)).filter(|name| !name.is_empty());
        widgets::bold(
            ui,
            &name.unwrap_or_else(|| say!(ui, "learn-check-title")),
            theme::LARGE,
            theme::TEXT,
        );
        if let Some(checking) = checking {
            report::progress(ui, &checking, commands);
            return;
        }
        match &verdict.0 {
            Some((_, judged)) => report::verdict(ui, judged, open.level().start(), commands),
            None => {
                widgets::muted(
                    ui,
                    say!(ui, if IS_BROWSER { "learn-check-how-here" } else { "learn-check-how" }),
                );
            }
        }
        let code = submitted.as_ref().map(|submitted| &submitted.code);
        ways_in(ui, code.is_some(), !draft.is_empty(), commands);
        let usual = verdict.0.as_ref().map_or(Limits::of(None), |(_, judged)| judged.limits);
        limit_fields(
            ui,
            *limits,
            usual,
            matches!(code, Some(Code::File(_))) && !IS_BROWSER,
            commands,
        );
        ui.separator();
        answer_field(ui, &mut typed, open.level(), commands);
        if let Some(answer) =
            explanation.0.as_ref().filter(|answer| answer.board == *open.level().start())
        {
            ui.label(ui.words().why(answer.expected, answer.got, &answer.fitting));
            report::offer(ui, &answer.fitting, commands);
        }
    });
}

fn ways_in(ui: &mut Ui, can_check_again: bool, has_draft: bool, commands: &mut Commands) {
    let mut ways = vec![Button::of(&controls::CHOOSE_SOLUTION)];
    let paste = Button::of(&controls::PASTE_SOLUTION);
    if has_draft {
        ways.insert(0, paste.label(say!(ui, "learn-edit-code")).icon(Icon("pencil")));
    } else {
        ways.push(paste);
    }
    if can_check_again {
        ways.insert(0, Button::of(&controls::CHECK_AGAIN));
    }
    for (place, way) in ways.into_iter().enumerate() {
        let tone = if place == 0 { Tone::Primary } else { Tone::Plain };
        way.tone(tone).width(ui.available_width()).act(ui, commands);
    }
}

/// Limits of the person's own start as the `usual` ones.
fn limit_fields(
    ui: &mut Ui,
    before: CheckLimits,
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
        commands.trigger(Submit::SetLimits(limits));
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

pub fn paste_sheet(
    gui: Res<Gui>,
    _: Single<&Pasting>,
    draft: Res<TypedCode>,
    limits: Res<CheckLimits>,
    mut commands: Commands,
) {
    let text = &mut draft.text.clone();
    gui.fixed_sheet(&say!(gui, "control-paste-solution"), 640.0, &mut commands, |ui, commands| {
        let name = say!(ui, "learn-paste-how");
        widgets::muted(ui, &name);
        let height = (ui.ctx().content_rect().height() - 310.0).clamp(80.0, 380.0);
        ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, |ui| {
            ui.style_mut().override_text_style = Some(TextStyle::Monospace);
            fields::text(ui, &name, text, (height / 16.0) as usize, f32::INFINITY)
        });
        if *text != draft.text {
            commands.trigger(ChangeCode::Edit(text.clone()));
        }
        if let Some(language) = choose_language(ui, limits.language) {
            commands.trigger(Submit::SetLimits(CheckLimits { language, ..*limits }));
        }
        let check = Button::new(say!(ui, "learn-check-it"))
            .tone(Tone::Primary)
            .enabled(!text.trim().is_empty());
        if check.width(ui.available_width()).clicked(ui) {
            commands.trigger(Open::Solution(Code::Pasted(text.clone())));
        }
    });
}

/// Gives the one that is clicked, which is `None` for a language that is to be worked out.
fn choose_language(ui: &mut Ui, chosen: Option<SourceLanguage>) -> Option<Option<SourceLanguage>> {
    let named = SourceLanguage::ALL.map(|language| (Some(language), language.name().to_owned()));
    let options = [&[(None, say!(ui, "learn-any-language"))], &named[..]].concat();
    let in_a_row = if ui.available_width() < 560.0 { 3 } else { 5 };
    let mut clicked = None;
    for row in options.chunks(in_a_row) {
        clicked = widgets::worded_choice(ui, row, Some(chosen)).or(clicked);
    }
    clicked
}
