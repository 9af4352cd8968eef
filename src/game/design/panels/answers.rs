//! The live answers. Each shows as soon as it is there.

use bevy::{ecs::query::QueryData, prelude::*};
use bevy_egui::egui::{RichText, Ui};

use crate::{
    design::Draft,
    game::{
        design::answers::{Answers, Greedy},
        jobs::Job,
        navigation::{Mode, Purpose, Visit},
        ui::{Button, stats, theme, widgets},
    },
    route::Best,
    words::{Speaks, say},
    work::{FindBest, RunGreedily},
};

/// It keeps its height while answers come and go, so that the forms below stay still.
const HEIGHT: f32 = 76.0;

#[derive(QueryData)]
pub struct Inquiry {
    pub answers: &'static Answers,
    runs_greedily: Has<Job<RunGreedily>>,
    seeks_best: Has<Job<FindBest>>,
}

pub fn show(ui: &mut Ui, draft: &Draft, inquiry: &InquiryItem) {
    let Answers { greedy, best, additions, .. } = inquiry.answers;
    let missing = |is_coming: bool| if is_coming { "…" } else { "–" }.to_owned();
    let greedy_seconds = match greedy {
        Some(Greedy { run, .. }) => run.seconds().to_string(),
        None => missing(inquiry.runs_greedily),
    };
    let best_seconds = match best {
        Some(best) if best.is_proven() => best.seconds().to_string(),
        Some(best) => format!("{}–{}", best.lower_bound, best.seconds()),
        None => missing(inquiry.seeks_best),
    };
    let figures = [
        (say!(ui, "answers-greedy"), greedy_seconds, theme::TEXT),
        (say!(ui, "answers-best"), best_seconds, theme::GOLD),
    ];
    stats::figures(ui, &figures);
    ui.vertical(|ui| {
        ui.set_min_height(HEIGHT);
        ui.spacing_mut().item_spacing.y = 2.0;
        if draft.cells.shark.is_none() {
            ui.label(RichText::new(say!(ui, "edit-needs-shark")).color(theme::CORAL));
        }
        let Some(Greedy { never_eaten, .. }) = greedy else { return };
        gap(ui, best.as_ref(), inquiry.seeks_best);
        let colour = if never_eaten.is_empty() { theme::MUTED } else { theme::CORAL };
        let uneaten = say!(ui, "answers-never-eaten", count = never_eaten.len());
        ui.label(RichText::new(uneaten).size(theme::SMALL).color(colour));
        let kind = match additions[..] {
            [] => say!(ui, "answers-classic"),
            _ => say!(ui, "answers-not-classic", what = ui.words().additions(additions)),
        };
        widgets::muted(ui, kind);
    });
}

fn gap(ui: &mut Ui, best: Option<&Best>, is_searching: bool) {
    let gap = best.map_or(0, |best| best.seconds_saved());
    let (id, colour) = match (gap, best.is_some_and(Best::is_proven)) {
        (0, true) => ("answers-unbeatable", theme::TEXT),
        (0, false) if is_searching => ("answers-searching", theme::TEXT),
        (0, false) => ("answers-unbeaten", theme::TEXT),
        (_, true) => ("answers-beatable", theme::AQUA),
        (_, false) => ("answers-beatable-at-least", theme::AQUA),
    };
    ui.label(RichText::new(say!(ui, id, seconds = gap)).color(colour));
}

/// The mistakes that fail on this board. Each leads to its comparison.
pub fn exposed(ui: &mut Ui, answers: &Answers, commands: &mut Commands) {
    let Some(exposed) = &answers.exposed else { return };
    widgets::section(ui, say!(ui, "answers-exposed", count = exposed.len()));
    ui.spacing_mut().item_spacing.y = 2.0;
    for &mistake in exposed {
        let button = Button::new(ui.words().mistake_name(mistake));
        if button.size([ui.available_width(), 24.0].into()).clicked(ui) {
            commands.trigger(Visit::to(Mode::Learn).in_order_to(Purpose::Compare(mistake.usual())));
        }
    }
}
