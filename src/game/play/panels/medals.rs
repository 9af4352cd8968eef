//! The three medals and their times.

use bevy_egui::egui::{Align2, Color32, FontId, Sense, Ui, WidgetType, vec2};

use super::Race;
use crate::{
    game::ui::{pictures, theme, widgets},
    picture::Art,
    route::Medal,
    words::{Speaks, say},
    work::BestSoFar,
};

pub fn times(ui: &mut Ui, race: &Race) {
    let level = &race.own.player.level;
    let own = race.records.best_on(level);
    let held = own.map(|own| race.bests.medal(level, own.seconds()));
    let unproven = if race.own.seeks_best { "times-searching" } else { "times-best-known" };
    let words = ui.words();
    let in_seconds = |seconds: u64| say!(words, "unit-seconds", seconds = seconds);
    ui.add_space(2.0);
    for medal in Medal::ALL {
        let (name, seconds) = match (medal, race.bests.of(level)) {
            (Medal::Finished, _) => {
                let hinted = own.is_some_and(|own| own.hinted);
                (
                    if hinted { "times-yours-hinted" } else { "times-yours" },
                    own.map(|own| own.seconds()),
                )
            }
            (Medal::Greedy, _) => ("times-greedy", Some(race.ghost.run().seconds())),
            (Medal::Best, None) => (unproven, None),
            (Medal::Best, Some(BestSoFar { best, .. })) => {
                (if best.is_proven() { "times-best" } else { unproven }, Some(best.seconds()))
            }
        };
        let name = say!(ui, name);
        let seconds = seconds.map_or("–".into(), in_seconds);
        let (row, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
        let tint = Color32::WHITE.gamma_multiply(if Some(medal) <= held { 1.0 } else { 0.3 });
        pictures::paint(
            ui.painter(),
            Art::Medal(medal),
            row.left_center() + vec2(10.0, 0.0),
            22.0,
            tint,
        );
        let font = FontId::proportional(theme::BODY);
        ui.painter().text(
            row.left_center() + vec2(28.0, 0.0),
            Align2::LEFT_CENTER,
            &name,
            font,
            theme::TEXT,
        );
        widgets::describe(&response, WidgetType::Label, &format!("{name}: {seconds}"));
        widgets::paint_bold_text(
            ui.painter(),
            row.right_center(),
            Align2::RIGHT_CENTER,
            seconds,
            theme::BODY,
            theme::TEXT,
        );
        response.on_hover_text(say!(ui, medal.id()));
    }
}
