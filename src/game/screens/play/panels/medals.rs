//! What each medal takes, and the player's own best.

use bevy_egui::egui::{Align2, Color32, Sense, Ui, WidgetType, vec2};

use super::Race;
use crate::{
    art::{Art, Icon},
    game::ui::{pictures, theme, widgets},
    i18n::{HasWords, say},
    solver::Medal,
};

pub fn goals(ui: &mut Ui, race: &Race) {
    let start = race.level().start();
    let words = ui.words();
    let own = race.records.best_on(race.level());
    let score = own.and_then(|own| own.score(start));
    let held = score.and_then(|score| race.best_routes.medal(race.level(), score));
    let greedy = Some(words.score(race.own.player.greedy.score(), start));
    let best = race.best();
    ui.add_space(4.0);
    for medal in Medal::ALL.into_iter().rev() {
        let (name, goal) = match (medal, start.is_plain()) {
            (Medal::Gold, _) => {
                let name = match best {
                    Some(best) if best.is_proven() => "times-best",
                    _ if race.own.seeks_best => "times-searching",
                    _ => "times-best-known",
                };
                (name, best.map(|best| words.score(best.score, start)))
            }
            (Medal::Silver, true) => ("times-greedy", greedy.clone()),
            (Medal::Bronze, true) => (
                "times-finish",
                Some(say!(ui, "unit-fish", fish = race.own.player.greedy.meals().len())),
            ),
            (Medal::Silver, false) => {
                ("times-most-fish", best.map(|best| say!(ui, "unit-fish", fish = best.eaten())))
            }
            (Medal::Bronze, false) => ("times-beat-greedy", greedy.clone()),
        };
        let tint = Color32::WHITE.gamma_multiply(if Some(medal) <= held { 1.0 } else { 0.45 });
        row(ui, Art::Medal(medal), tint, name, goal);
    }
    if let Some(sent) = race.open.challenge() {
        row(
            ui,
            Art::Icon(Icon("flag")),
            theme::GOLD,
            "times-challenge",
            Some(words.score(sent.score(), start)),
        );
    }
    let name = if own.is_some_and(|own| own.hinted) { "times-yours-hinted" } else { "times-yours" };
    row(ui, Art::Shark, Color32::WHITE, name, score.map(|score| words.score(score, start)));
}

fn row(ui: &mut Ui, art: Art, tint: Color32, name: &str, figure: Option<String>) {
    let name = say!(ui, name);
    let figure = figure.unwrap_or_else(|| "–".into());
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    widgets::describe(&response, WidgetType::Label, &format!("{name}: {figure}"));
    let painter = ui.painter();
    let height = if matches!(art, Art::Icon(_)) { 17.0 } else { 22.0 };
    pictures::paint(painter, art, row.left_center() + vec2(10.0, 0.0), height, tint);
    let figure = widgets::fitted(painter, &figure, theme::BODY, f32::INFINITY, 1);
    let name = widgets::fitted(painter, &name, 13.5, row.width() - figure.size().x - 32.0, 1);
    painter.galley(row.left_center() + vec2(26.0, -name.size().y / 2.0), name, theme::TEXT);
    let corner =
        Align2::RIGHT_CENTER.anchor_size(row.right_center() - vec2(2.0, 0.0), figure.size()).min;
    widgets::paint_bold(painter, corner, figure, theme::TEXT);
}
