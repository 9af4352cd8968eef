//! The panel after a run: what it earned, the ways to look back, and the way on.

use bevy::prelude::Commands;
use bevy_egui::egui::{RichText, Ui, vec2};
use egui_plot::{GridInput, GridMark, Line, LineStyle, Plot};

use super::{Race, daily, medals};
use crate::{
    game::{
        navigation::{Origin, offer_endless},
        screens::play::controls,
        ui::{Button, Device, Tone, status_panel, theme, widgets},
    },
    generator::Day,
    i18n::{HasWords, say},
    rules::{Run, Shark},
    solver::Medal,
};

pub fn show(ui: &mut Ui, race: &Race, shark: &Shark, commands: &mut Commands) {
    let name = ui.words().level_name(race.level());
    let name = if race.own.player.hinted { say!(ui, "play-hinted", name = name) } else { name };
    widgets::bold(ui, &name, theme::LARGE, theme::TEXT);
    if !Device::of(ui).is_compact() {
        status_panel::shark_figures(
            ui,
            &Shark { seconds: race.timeline().score().seconds, ..*shark },
        );
    }
    medals::goals(ui, race);
    ui.add_space(4.0);
    if !Device::of(ui).is_compact() {
        way_on(ui, race, commands);
    }
    look_back(ui, race, commands);
    if let Origin::Endless(_) = race.open.origin() {
        offer_endless(ui, &race.open, commands);
    }
    if let Some(best) = race.own.best_trail {
        plot(ui, race, &best.0);
    }
}

/// The thing to do next. On a small screen it is in the bar, where no scrolling can hide it.
pub fn way_on(ui: &mut Ui, race: &Race, commands: &mut Commands) {
    let is_daily = Day::of_level_name(&race.level().about.name).is_some();
    let (control, label) = match (race.medal(), race.open.origin()) {
        (_, Origin::Draft) => (&controls::BACK_TO_DESIGN, None),
        (None, _) if race.own.herding.is_some() => (&controls::UNDO_STEP, Some("play-move-rocks")),
        (None, _) => (&controls::RESTART, Some("answer-try-again")),
        (Some(medal), _) if is_daily => {
            daily::offer_result(ui, race, medal, commands);
            return;
        }
        (Some(_), _) => (&controls::PLAY_ON, None),
    };
    let button = Button::of(control).label(say!(ui, label.unwrap_or(control.label)));
    button.tone(Tone::Primary).width(ui.available_width()).act(ui, commands);
    // A shepherd's Enter lets the shark go, and may have ended this very run.
    let is_uncovered = ui.memory(|memory| memory.top_modal_layer().is_none());
    if race.own.herding.is_none() && is_uncovered && widgets::take_spare_enter(ui) {
        control.fire(ui, commands);
    }
}

fn look_back(ui: &mut Ui, race: &Race, commands: &mut Commands) {
    let width = ui.available_width();
    if let Some(first_loss) = race.advice().and_then(|advice| advice.first_loss) {
        let label = match first_loss.fish_lost_at {
            Some(second) => say!(ui, "play-fish-loss", step = second + 1),
            None => say!(ui, "play-first-loss", step = first_loss.second + 1),
        };
        Button::of(&controls::FIRST_LOSS).label(label).width(width).act(ui, commands);
    } else if race.own.seeks_best || race.own.is_reviewing {
        widgets::muted(ui, say!(ui, "play-thinking"));
    }
    let knows_best = race.best().is_some();
    let is_shown = race.own.best_trail.is_some();
    Button::of(&controls::SHOW_BEST)
        .width(width)
        .enabled(knows_best)
        .chosen(is_shown)
        .act(ui, commands);
    ui.horizontal(|ui| {
        let half = (width - ui.spacing().item_spacing.x) / 2.0;
        Button::of(&controls::REPLAY_MINE).width(half).act(ui, commands);
        Button::of(&controls::REPLAY_BEST).width(half).enabled(knows_best).act(ui, commands);
    });
    if race.medal() != Some(Medal::Gold) {
        widgets::muted(ui, say!(ui, "play-best-is-a-hint"));
    }
}

fn plot(ui: &mut Ui, race: &Race, best: &Run) {
    let lines = [
        ("plot-best", best, theme::GOLD, LineStyle::Solid),
        ("plot-you", race.timeline().run(), theme::AQUA, LineStyle::Solid),
        ("plot-greedy", &race.own.player.greedy, theme::CORAL, LineStyle::dashed_dense()),
    ];
    ui.horizontal_wrapped(|ui| {
        widgets::muted(ui, say!(ui, "plot-title"));
        for (name, _, colour, _) in &lines {
            ui.label(RichText::new(say!(ui, name)).size(theme::SMALL).color(*colour));
        }
    });
    let words = ui.words();
    let height = (ui.ctx().content_rect().height() - 540.0).clamp(100.0, 220.0);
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
            let meals = run.meals();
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
