//! The live answers. Each shows as soon as it is there.

use bevy::{ecs::query::QueryData, prelude::*};
use bevy_egui::egui::{Color32, RichText, Ui};

use crate::{
    design::Draft,
    game::{
        design::answers::{Answers, Choose, Found, Route, Shown},
        jobs::Job,
        navigation::{Mode, Purpose, Visit},
        ui::{Button, stats, theme, widgets},
    },
    route::{Best, Insight},
    rules::{Position, Score},
    tutor::WrongShark,
    words::{Speaks, say},
    work::{FindBest, RunGreedily},
};

/// It keeps its height while answers come and go, so that the forms below stay still.
const HEIGHT: f32 = 104.0;

#[derive(QueryData)]
pub struct Inquiry {
    pub answers: &'static Answers,
    runs_greedily: Has<Job<RunGreedily>>,
    seeks_best: Has<Job<FindBest>>,
}

pub fn show(ui: &mut Ui, draft: &Draft, inquiry: &InquiryItem) {
    let Answers { best, additions, insight, .. } = inquiry.answers;
    figures(ui, inquiry);
    ui.vertical(|ui| {
        ui.set_min_height(HEIGHT);
        ui.spacing_mut().item_spacing.y = 2.0;
        if draft.cells.shark.is_none() {
            ui.label(RichText::new(say!(ui, "edit-needs-shark")).color(theme::CORAL));
            return;
        }
        gap(ui, best.as_ref().map(|found| &found.best), inquiry.seeks_best);
        show_insight(ui, insight, draft.shepherd > 0);
        if let Some(Found { left, best, .. }) = best {
            let id = if best.is_plain { "answers-never-eaten" } else { "answers-left-by-best" };
            small(
                ui,
                say!(ui, id, count = left.len()),
                if left.is_empty() { theme::MUTED } else { theme::CORAL },
            );
        }
        let kind = match additions[..] {
            [] => say!(ui, "answers-classic"),
            _ => say!(ui, "answers-not-classic", what = ui.words().additions(additions)),
        };
        widgets::note(ui, &kind, 1);
    });
}

fn small(ui: &mut Ui, text: String, colour: Color32) {
    ui.label(RichText::new(text).size(theme::SMALL).color(colour));
}

fn figures(ui: &mut Ui, inquiry: &InquiryItem) {
    let Answers { asked, greedy, best, .. } = inquiry.answers;
    let is_plain = asked.as_ref().is_none_or(Position::is_plain);
    let missing = |is_coming: bool| if is_coming { "…" } else { "–" }.to_owned();
    let figure = |Score { eaten, seconds }| {
        if is_plain { seconds.to_string() } else { format!("{eaten} / {seconds}") }
    };
    let greedy = greedy.as_ref().map_or(missing(inquiry.runs_greedily), |run| figure(run.score()));
    let best = match best.as_ref().map(|found| &found.best) {
        Some(best) if best.is_proven() => figure(best.score),
        Some(best) if is_plain => format!("{}–{}", best.lower_bound, best.seconds()),
        Some(best) => format!("{}?", figure(best.score)),
        None => missing(inquiry.seeks_best),
    };
    let [greedy_name, best_name] = if is_plain {
        ["answers-greedy", "answers-best"]
    } else {
        ["answers-greedy-score", "answers-best-score"]
    };
    stats::figures(
        ui,
        &[(say!(ui, greedy_name), greedy, theme::TEXT), (say!(ui, best_name), best, theme::GOLD)],
    );
}

fn gap(ui: &mut Ui, best: Option<&Best>, is_searching: bool) {
    let fish = best.map_or(0, |best| best.eaten() - best.greedy_eaten);
    let seconds = best.map_or(0, Best::seconds_saved);
    let (id, colour) = match (seconds, best.is_some_and(Best::is_proven)) {
        _ if fish > 0 => ("answers-more-fish", theme::AQUA),
        (0, true) => ("answers-unbeatable", theme::TEXT),
        (0, false) if is_searching => ("answers-searching", theme::TEXT),
        (0, false) => ("answers-unbeaten", theme::TEXT),
        (_, true) => ("answers-beatable", theme::AQUA),
        (_, false) => ("answers-beatable-at-least", theme::AQUA),
    };
    ui.label(RichText::new(say!(ui, id, seconds = seconds, fish = fish)).color(colour));
}

fn show_insight(ui: &mut Ui, Insight { thought, is_unique, idle }: &Insight, has_a_shepherd: bool) {
    if let Some(thought) = thought {
        small(ui, say!(ui, "answers-thought", rating = ui.words().thought(*thought)), theme::TEXT);
    }
    if let Some(is_unique) = is_unique {
        let id = match (has_a_shepherd, is_unique) {
            (false, true) => "answers-one-order",
            (false, false) => "answers-several-orders",
            (true, true) => "answers-one-placing",
            (true, false) => "answers-several-placings",
        };
        small(ui, say!(ui, id), theme::MUTED);
    }
    if let Some(idle) = idle {
        small(ui, say!(ui, "answers-idle", count = idle.len()), theme::MUTED);
    }
}

pub fn choose_route(ui: &mut Ui, shown: Shown, commands: &mut Commands) {
    let routes = [
        (Route::Best, "answers-route-best"),
        (Route::Greedy, "answers-route-greedy"),
        (Route::None, "answers-route-none"),
    ];
    widgets::section(ui, say!(ui, "answers-route"));
    if let Some(route) = widgets::choice(ui, &routes, Some(shown.route)) {
        commands.trigger(Choose(Shown { route, ..shown }));
    }
}

/// On request, the mistakes that fail on this board. Each leads to its comparison.
pub fn exposed(ui: &mut Ui, answers: &Answers, mut shown: Shown, commands: &mut Commands) {
    if widgets::checkbox(ui, &mut shown.mistakes, say!(ui, "answers-show-mistakes")).changed() {
        commands.trigger(Choose(shown));
    }
    let Some(exposed) = answers.exposed.as_ref().filter(|_| shown.mistakes) else { return };
    widgets::section(ui, say!(ui, "answers-exposed", count = exposed.len()));
    ui.spacing_mut().item_spacing.y = 2.0;
    for &mistake in exposed {
        let button = Button::new(ui.words().mistake_name(mistake));
        if button.size([ui.available_width(), 24.0].into()).clicked(ui) {
            commands.trigger(
                Visit::to(Mode::Learn)
                    .in_order_to(Purpose::Compare(WrongShark::Mistaken(mistake.usual()))),
            );
        }
    }
}
