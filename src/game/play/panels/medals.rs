//! The three medals and their times.

use bevy_egui::egui::{Align2, Color32, FontId, Response, Sense, Ui, WidgetType, vec2};

use super::Race;
use crate::{
    game::ui::{pictures, theme, widgets},
    picture::{Art, Icon},
    route::Medal,
    words::say,
    work::BestSoFar,
};

pub fn times(ui: &mut Ui, race: &Race) {
    let level = &race.own.player.level;
    let own = race.records.best_on(level);
    let score = own.and_then(|own| own.score(level.start()));
    let held = score.and_then(|score| race.bests.medal(level, score));
    let unproven = if race.own.seeks_best { "times-searching" } else { "times-best-known" };

    ui.add_space(2.0);
    if let Some(rival) = race.open.challenge() {
        row(ui, Art::Icon(Icon("flag")), theme::GOLD, "times-challenge", Some(rival.seconds()));
    }
    for medal in Medal::ALL {
        let (name, seconds) = match (medal, race.bests.of(level)) {
            (Medal::Finished, _) => {
                let hinted = own.is_some_and(|own| own.hinted);
                (
                    if hinted { "times-yours-hinted" } else { "times-yours" },
                    score.map(|score| score.seconds),
                )
            }
            (Medal::Greedy, _) => ("times-greedy", Some(race.own.player.greedy.seconds())),
            (Medal::Best, None) => (unproven, None),
            (Medal::Best, Some(BestSoFar { best, .. })) => {
                (if best.is_proven() { "times-best" } else { unproven }, Some(best.seconds()))
            }
        };
        let tint = Color32::WHITE.gamma_multiply(if Some(medal) <= held { 1.0 } else { 0.3 });
        row(ui, Art::Medal(medal), tint, name, seconds).on_hover_text(say!(ui, medal.id()));
    }
}

fn row(ui: &mut Ui, art: Art, tint: Color32, name: &str, seconds: Option<u64>) -> Response {
    let name = say!(ui, name);
    let seconds =
        seconds.map_or("–".into(), |seconds| say!(ui, "unit-seconds", seconds = seconds));
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    widgets::describe(&response, WidgetType::Label, &format!("{name}: {seconds}"));
    let painter = ui.painter();
    let height = if matches!(art, Art::Icon(_)) { 17.0 } else { 22.0 };
    pictures::paint(painter, art, row.left_center() + vec2(10.0, 0.0), height, tint);
    let font = FontId::proportional(theme::BODY);
    painter.text(row.left_center() + vec2(28.0, 0.0), Align2::LEFT_CENTER, name, font, theme::TEXT);
    widgets::paint_bold_text(
        painter,
        row.right_center(),
        Align2::RIGHT_CENTER,
        seconds,
        theme::BODY,
        theme::TEXT,
    );
    response
}
