//! A daily level's result, as a few lines for a chat. They give nothing of the route away.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use super::Race;
use crate::{
    game::{
        navigation::DAILY,
        notices::Notice,
        ui::{Button, Tone},
    },
    picture::Icon,
    route::Medal,
    words::{Speaks, Words, say},
};

pub fn offer_result(ui: &mut Ui, race: &Race, medal: Medal, commands: &mut Commands) {
    let copy = Button::new(say!(ui, "daily-copy")).icon(Icon("copy")).tone(Tone::Primary);
    if copy.width(ui.available_width()).clicked(ui) {
        ui.ctx().copy_text(result(race, medal, ui.words()));
        commands.trigger(Notice::Passing(say!(ui, "daily-copied", days = race.voyage.streak())));
    }
}

fn result(race: &Race, medal: Medal, words: Words) -> String {
    let level = race.level();
    let medal = match medal {
        Medal::Best => "🥇",
        Medal::Greedy => "🥈",
        Medal::Finished => "🥉",
    };
    let hint = if race.own.player.hinted { " 💡" } else { "" };
    let own = words.score(race.timeline().score(), level.start());
    let greedy = words.score(race.own.player.greedy.score(), level.start());
    let mut lines = vec![
        format!("🦈 {} · {}", say!(words, "app-name"), words.level_name(level)),
        format!("{medal} {}{hint}", say!(words, "daily-scores", own = own, greedy = greedy)),
    ];
    if race.voyage.streak() > 1 {
        lines.push(format!("🔥 {}", say!(words, "daily-streak", days = race.voyage.streak())));
    }
    lines.extend(race.settings.site().map(|site| format!("{site}#{DAILY}")));
    lines.join("\n")
}
