//! The panel after a run: the medal, the race as a plot, and what to do next.

use std::cmp::Ordering;

use bevy::prelude::Commands;
use bevy_egui::egui::{Color32, RichText, Ui, vec2};
use egui_plot::{GridInput, GridMark, Line, LineStyle, Plot};

use super::{Race, controls, medals};
use crate::{
    game::{
        navigation::{Origin, offer_endless},
        ui::{Button, Device, Tone, pictures, stats, theme, widgets},
    },
    picture::Art,
    route::Medal,
    rules::{Run, Score, Shark},
    words::{Speaks, Words, say},
};

pub fn show(ui: &mut Ui, race: &Race, shark: &Shark, commands: &mut Commands) {
    let level = &race.own.player.level;
    let score = Score { eaten: shark.eaten, seconds: shark.seconds };
    let medal = race.bests.medal(level, score).unwrap_or(Medal::Finished);
    let best = race.bests.of(level).map(|known| &known.best);
    let verdict = best.map_or(medal.id(), |best| medal.meaning(best));
    ui.horizontal(|ui| {
        pictures::show(ui, Art::Medal(medal), 52.0, Color32::WHITE);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let name = ui.words().level_name(level);
            widgets::muted(
                ui,
                if race.own.player.hinted { say!(ui, "play-hinted", name = name) } else { name },
            );
            widgets::bold(ui, &say!(ui, verdict), 17.0, theme::GOLD);
        });
    });
    stats::shark_figures(ui, shark);
    medals::times(ui, race);
    let best_run = best.and_then(|best| Run::replay(level.start().clone(), &best.steps).ok());
    plot(ui, race, best_run.as_ref());

    let width = ui.available_width();
    if let Some(second) = race.advice().and_then(|advice| advice.first_loss) {
        let label = say!(ui, "play-first-loss", second = second);
        Button::of(&controls::FIRST_LOSS).label(label).width(width).act(ui, commands);
    } else if race.own.seeks_best || race.own.is_reviewing {
        widgets::muted(ui, say!(ui, "play-thinking"));
    }
    ui.horizontal(|ui| {
        let half = (width - ui.spacing().item_spacing.x) / 2.0;
        Button::of(&controls::REPLAY_MINE).width(half).act(ui, commands);
        Button::of(&controls::REPLAY_BEST).width(half).enabled(best.is_some()).act(ui, commands);
    });
    if !Device::of(ui).is_compact() {
        way_on(ui, race, commands);
    }
    if let Origin::Endless(_) = race.open.origin() {
        offer_endless(ui, &race.open, commands);
    }
}

/// On a small screen it is in the bar, where no scrolling can hide it.
pub fn way_on(ui: &mut Ui, race: &Race, commands: &mut Commands) {
    let next = if *race.open.origin() == Origin::Draft {
        &controls::BACK_TO_DESIGN
    } else {
        &controls::PLAY_ON
    };
    Button::of(next).tone(Tone::Primary).width(ui.available_width()).act(ui, commands);
}

/// How a finished run compares with the route that was to be beaten.
pub fn against(rival: &Run, seconds: u64, words: Words) -> (String, Color32) {
    let (id, colour) = match seconds.cmp(&rival.seconds()) {
        Ordering::Less => ("play-challenge-won", theme::GOLD),
        Ordering::Equal => ("play-challenge-tied", theme::AQUA),
        Ordering::Greater => ("play-challenge-lost", theme::CORAL),
    };
    (say!(words, id, seconds = rival.seconds(), by = seconds.abs_diff(rival.seconds())), colour)
}

fn plot(ui: &mut Ui, race: &Race, best: Option<&Run>) {
    let lines = [
        ("plot-best", best, theme::GOLD, LineStyle::Solid),
        ("plot-you", Some(race.timeline().run()), theme::AQUA, LineStyle::Solid),
        ("plot-greedy", Some(&race.own.player.greedy), theme::CORAL, LineStyle::dashed_dense()),
    ];
    ui.horizontal_wrapped(|ui| {
        widgets::muted(ui, say!(ui, "plot-title"));
        for (name, _, colour, _) in &lines {
            ui.label(RichText::new(say!(ui, name)).size(theme::SMALL).color(*colour));
        }
    });
    let words = ui.words();
    let height = (ui.ctx().content_rect().height() - 470.0).clamp(100.0, 220.0);
    let plot = Plot::new("race")
        .height(height)
        .show_grid(false)
        .x_grid_spacer(whole_marks)
        .y_grid_spacer(whole_marks)
        .y_axis_min_width(14.0)
        .show_x(false)
        .show_y(false);
    let plot = plot.allow_zoom(false).allow_drag(false).allow_scroll(false).allow_boxed_zoom(false);
    plot.set_margin_fraction(vec2(0.06, 0.08)).grid_spacing(20.0..=60.0).show(ui, |plot| {
        for (name, run, colour, style) in lines {
            let meals = run.map(Run::meals).unwrap_or_default();
            let shown = meals.iter().rev().step_by(meals.len() / 400 + 1);
            let points = shown.map(|meal| [meal.second() as f64, meal.shark.eaten.into()]);
            let points: Vec<[f64; 2]> = points.chain([[0.0; 2]]).collect();
            plot.line(Line::new(say!(words, name), points).color(colour).style(style).width(2.0));
        }
    });
}

/// At most five, at round whole numbers.
fn whole_marks(GridInput { bounds: (_, most), .. }: GridInput) -> Vec<GridMark> {
    let mut steps = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10f64.powi(power)));
    let step = steps.find(|step| most / step < 5.0).unwrap_or(most);
    // A mark of a long step is never left unlabelled.
    let marks = (0..5).map(|place| GridMark { value: f64::from(place) * step, step_size: most });
    marks.filter(|mark| mark.value <= most).collect()
}
