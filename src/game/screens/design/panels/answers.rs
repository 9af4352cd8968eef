//! The live answers. Each shows as soon as it is there.

use bevy::{ecs::query::QueryData, prelude::*};
use bevy_egui::egui::{Color32, RichText, Ui};

use crate::{
    editor::Draft,
    game::{
        jobs::Job,
        navigation::{Mode, Visit, VisitPurpose},
        profile::ChangeSetting,
        screens::design::answers::{Answers, BestFound, ChooseRoute, ShownRoute},
        ui::{Button, status_panel, theme, widgets},
    },
    i18n::{HasWords, say},
    jobs::{FindBest, RunGreedily},
    mistakes::ComparedShark,
    rules::{Position, Score},
    solver::{Best, LevelAnalysis},
    storage::Setting,
};

/// It keeps its height while answers come and go, so that the forms below stay still.
const HEIGHT: f32 = 104.0;

/// A query for the draft's [`Answers`], and for the jobs that are still working them out.
#[derive(QueryData)]
pub struct AnswersQuery {
    pub answers: &'static Answers,
    runs_greedily: Has<Job<RunGreedily>>,
    seeks_best: Has<Job<FindBest>>,
}

pub fn show(ui: &mut Ui, draft: &Draft, query: &AnswersQueryItem) {
    let Answers { best, analysis, .. } = query.answers;
    figures(ui, query);
    ui.vertical(|ui| {
        ui.set_min_height(HEIGHT);
        ui.spacing_mut().item_spacing.y = 2.0;
        if draft.cells.shark.is_none() {
            ui.label(RichText::new(say!(ui, "edit-needs-shark")).color(theme::of(ui).coral));
            return;
        }
        gap(ui, best.as_ref().map(|found| &found.best), query.seeks_best);
        show_analysis(ui, analysis, draft.shepherd > 0);
        if let Some(BestFound { left, best, .. }) = best {
            let id = if best.is_plain { "answers-never-eaten" } else { "answers-left-by-best" };
            small(
                ui,
                say!(ui, id, count = left.len()),
                if left.is_empty() { theme::of(ui).muted } else { theme::of(ui).coral },
            );
        }
    });
}

fn small(ui: &mut Ui, text: String, colour: Color32) {
    ui.label(RichText::new(text).small().color(colour));
}

fn figures(ui: &mut Ui, query: &AnswersQueryItem) {
    let Answers { asked, greedy, best, .. } = query.answers;
    let is_plain = asked.as_ref().is_none_or(Position::is_plain);
    let missing = |is_coming: bool| if is_coming { "…" } else { "–" }.to_owned();
    let words = ui.words();
    let figure = |score: Score| match asked {
        Some(start) if !is_plain => words.score(score, start),
        _ => score.seconds.to_string(),
    };
    let greedy = greedy.as_ref().map_or(missing(query.runs_greedily), |run| figure(run.score()));
    let found = best.as_ref().map(|found| &found.best);
    let best = match found {
        Some(best) if is_plain && !best.is_proven() => {
            format!("{}–{}", best.lower_bound, best.seconds())
        }
        Some(best) => figure(best.score),
        None => missing(query.seeks_best),
    };
    let [greedy_name, best_name] = match found {
        _ if is_plain => ["answers-greedy", "answers-best"],
        Some(best) if !best.is_proven() => ["times-greedy", "answers-best-found"],
        _ => ["times-greedy", "times-best"],
    };
    status_panel::figures(
        ui,
        &[
            (say!(ui, greedy_name), greedy, theme::of(ui).text),
            (say!(ui, best_name), best, theme::of(ui).gold),
        ],
    );
}

fn gap(ui: &mut Ui, best: Option<&Best>, is_searching: bool) {
    let fish = best.map_or(0, |best| best.eaten() - best.greedy_eaten);
    let seconds = best.map_or(0, Best::seconds_saved);
    let (id, colour) = match (seconds, best.is_some_and(Best::is_proven)) {
        _ if fish > 0 => ("answers-more-fish", theme::of(ui).aqua),
        (0, true) => ("answers-unbeatable", theme::of(ui).text),
        (0, false) if is_searching => ("answers-searching", theme::of(ui).text),
        (0, false) => ("answers-unbeaten", theme::of(ui).text),
        (_, true) => ("answers-beatable", theme::of(ui).aqua),
        (_, false) => ("answers-beatable-at-least", theme::of(ui).aqua),
    };
    ui.label(RichText::new(say!(ui, id, seconds = seconds, fish = fish)).color(colour));
}

fn show_analysis(
    ui: &mut Ui,
    LevelAnalysis { thinking, is_unique, idle }: &LevelAnalysis,
    has_a_shepherd: bool,
) {
    if let Some(thinking) = thinking {
        let rating = ui.words().thinking(*thinking);
        let reason = ui.words().thinking_reason(*thinking, has_a_shepherd);
        small(
            ui,
            say!(ui, "answers-thought", rating = rating, reason = reason),
            theme::of(ui).text,
        );
    }
    if let Some(is_unique) = is_unique {
        let id = match (has_a_shepherd, is_unique) {
            (false, true) => "answers-one-order",
            (false, false) => "answers-several-orders",
            (true, true) => "answers-one-placing",
            (true, false) => "answers-several-placings",
        };
        small(ui, say!(ui, id), theme::of(ui).muted);
    }
    if let Some(idle) = idle {
        small(ui, say!(ui, "answers-idle", count = idle.len()), theme::of(ui).muted);
    }
}

pub fn choose_route(ui: &mut Ui, shown: ShownRoute, commands: &mut Commands) {
    let routes = [
        (ShownRoute::Best, "answers-route-best"),
        (ShownRoute::Greedy, "answers-route-greedy"),
        (ShownRoute::None, "answers-route-none"),
    ];
    let shown = if shown == ShownRoute::Withheld { ShownRoute::None } else { shown };
    widgets::section(ui, say!(ui, "answers-route"));
    if let Some(route) = widgets::choice(ui, &routes, Some(shown)) {
        commands.trigger(ChooseRoute(route));
    }
}

/// On request: whether the board is a classic one, and the mistakes that fail on it. Each of those
/// leads to its comparison.
pub fn for_teachers(ui: &mut Ui, answers: &Answers, mut is_on: bool, commands: &mut Commands) {
    if widgets::checkbox(ui, &mut is_on, say!(ui, "answers-for-teachers")).changed() {
        commands.trigger(ChangeSetting::Exactly(Setting::ForTeachers(is_on)));
    }
    if !is_on || answers.asked.is_none() {
        return;
    }
    let kind = match &answers.additions[..] {
        [] => say!(ui, "answers-classic"),
        additions => say!(ui, "answers-not-classic", what = ui.words().additions(additions)),
    };
    small(ui, kind, theme::of(ui).text);
    let Some(exposed) = &answers.exposed else { return };
    widgets::section(ui, say!(ui, "answers-exposed", count = exposed.len()));
    ui.spacing_mut().item_spacing.y = 2.0;
    for &mistake in exposed {
        let button = Button::new(ui.words().mistake_name(mistake));
        if button.size([ui.available_width(), 24.0].into()).clicked(ui) {
            commands.trigger(
                Visit::to(Mode::Learn)
                    .in_order_to(VisitPurpose::Compare(ComparedShark::Mistaken(mistake.usual()))),
            );
        }
    }
}
