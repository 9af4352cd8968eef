//! The live answers.

use bevy::prelude::Commands;
use bevy_egui::egui::{RichText, Ui};

use crate::{
    design::Draft,
    game::{
        modes::{Mode, edit::answers::Answers, learn::TurnTo, navigation::Go},
        ui::{
            stats, theme,
            widgets::{self, Button},
        },
    },
    words::{self, say},
};

/// It keeps its height while answers come and go, so that the forms below stay still.
const HEIGHT: f32 = 76.0;

pub fn show(ui: &mut Ui, draft: &Draft, answers: Option<&Answers>) {
    let waiting = || if draft.cells.shark.is_some() { "…" } else { "–" }.to_owned();
    let greedy = answers.map_or_else(waiting, |answers| answers.greedy.seconds().to_string());
    let best = answers.map_or_else(waiting, |Answers { best, .. }| match best.is_proven() {
        true => best.seconds().to_string(),
        false => format!("{}–{}", best.lower_bound, best.seconds()),
    });
    stats::figures(
        ui,
        &[(say!("answers-greedy"), greedy, theme::TEXT), (say!("answers-best"), best, theme::GOLD)],
    );
    ui.vertical(|ui| {
        ui.set_min_height(HEIGHT);
        ui.spacing_mut().item_spacing.y = 2.0;
        match answers {
            Some(answers) => verdicts(ui, answers),
            None if draft.cells.shark.is_some() => {}
            None => drop(ui.label(RichText::new(say!("edit-needs-shark")).color(theme::CORAL))),
        }
    });
}

fn verdicts(ui: &mut Ui, Answers { best, never_eaten, additions, searching, .. }: &Answers) {
    let gap = best.greedy - best.seconds();
    let (id, colour) = match (gap, best.is_proven()) {
        (0, true) => ("answers-unbeatable", theme::TEXT),
        (0, false) if *searching => ("answers-searching", theme::TEXT),
        (0, false) => ("answers-unbeaten", theme::TEXT),
        (_, true) => ("answers-beatable", theme::AQUA),
        (_, false) => ("answers-beatable-at-least", theme::AQUA),
    };
    ui.label(RichText::new(say!(id, seconds = gap)).color(colour));
    let colour = if never_eaten.is_empty() { theme::MUTED } else { theme::CORAL };
    ui.label(
        RichText::new(say!("answers-never-eaten", count = never_eaten.len()))
            .size(theme::SMALL)
            .color(colour),
    );
    match additions[..] {
        [] => widgets::muted(ui, say!("answers-classic")),
        _ => widgets::muted(ui, say!("answers-not-classic", what = words::additions(additions))),
    };
}

/// The mistakes that fail on this board. Each leads to its comparison.
pub fn exposed(ui: &mut Ui, answers: Option<&Answers>, commands: &mut Commands) {
    let Some(Answers { exposed, .. }) = answers else { return };
    widgets::section(ui, say!("answers-exposed", count = exposed.len()));
    ui.spacing_mut().item_spacing.y = 2.0;
    for &mistake in exposed {
        if Button::new(words::mistake_name(mistake))
            .size([ui.available_width(), 24.0].into())
            .clicked(ui)
        {
            commands.trigger(Go(Mode::Learn));
            commands.trigger(TurnTo::Mistake(mistake.usual()));
        }
    }
}
