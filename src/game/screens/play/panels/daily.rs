//! A daily level's result, as a few lines for a chat. They give nothing of the route away.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use super::Race;
use crate::{
    art::Icon,
    game::{
        navigation::DAILY,
        ui::{Button, CopyText, Device, Tone},
    },
    i18n::{HasWords, Words, say},
    platform,
    solver::Medal,
};

pub fn offer_result(ui: &mut Ui, race: &Race, medal: Medal, commands: &mut Commands) {
    let by_share_sheet = platform::has_share_sheet() && Device::of(ui).is_touched;
    let (label, icon) =
        if by_share_sheet { ("daily-send", "share") } else { ("daily-copy", "copy") };
    let copy = Button::new(say!(ui, label)).icon(Icon(icon)).tone(Tone::Primary);
    if copy.width(ui.available_width()).clicked(ui) {
        let confirmation = say!(ui, "daily-copied", days = race.campaign.streak());
        commands.trigger(CopyText {
            text: result(race, medal, ui.words()),
            confirmation,
            by_share_sheet,
        });
    }
}

fn result(race: &Race, medal: Medal, words: Words) -> String {
    let level = race.level();
    let medal = match medal {
        Medal::Gold => "🥇",
        Medal::Silver => "🥈",
        Medal::Bronze => "🥉",
    };
    let hint = if race.own.player.hinted { " 💡" } else { "" };
    let own = words.score(race.timeline().score(), level.start());
    let greedy = words.score(race.own.player.greedy.score(), level.start());
    let mut lines = vec![
        format!("🦈 {} · {}", say!(words, "app-name"), words.level_name(level)),
        format!("{medal} {}{hint}", say!(words, "daily-scores", own = own, greedy = greedy)),
    ];
    if race.campaign.streak() > 1 {
        lines.push(format!("🔥 {}", say!(words, "daily-streak", days = race.campaign.streak())));
    }
    lines.extend(race.settings.site().map(|site| format!("{site}#{DAILY}")));
    lines.join("\n")
}
