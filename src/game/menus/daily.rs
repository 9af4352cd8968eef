//! A daily level's result, as a few lines for a chat. They give nothing of the route away.

use bevy::prelude::*;

use super::requests::CopyDailyResult;
use crate::{
    game::{
        navigation::{DAILY, OpenLevel},
        profile::{BestRoutes, CampaignProgress, CurrentLanguage, Preferences, Records},
        ui::{CopyText, Gui},
    },
    i18n::{Words, say},
    level::Level,
    platform,
    rules::Run,
    solver::Medal,
};

pub fn plugin(app: &mut App) {
    app.add_observer(copy_result);
}

fn copy_result(
    which: On<CopyDailyResult>,
    (records, best_routes, campaign): (Res<Records>, Res<BestRoutes>, Res<CampaignProgress>),
    (open, settings, words): (Res<OpenLevel>, Res<Preferences>, Res<CurrentLanguage>),
    gui: Res<Gui>,
    mut commands: Commands,
) {
    let day = match *which {
        CopyDailyResult::OfToday => Some(platform::today()),
        CopyDailyResult::OfTheOpenLevel => records.day_of(open.level()),
    };
    let Some((_, level)) = records.dailies().find(|&(own, _)| Some(own) == day) else { return };
    let Some(scores) = scores(&level, &records, &best_routes, **words) else { return };
    let mut lines =
        vec![format!("🦈 {} · {}", say!(words, "app-name"), words.level_name(&level)), scores];
    if campaign.streak() > 1 {
        lines.push(format!("🔥 {}", say!(words, "daily-streak", days = campaign.streak())));
    }
    lines.extend(settings.site().map(|site| format!("{site}#{DAILY}")));
    commands.trigger(CopyText {
        text: lines.join("\n"),
        confirmation: say!(words, "daily-copied", days = campaign.streak()),
        by_share_sheet: platform::has_share_sheet() && gui.is_touched,
    });
}

fn scores(
    level: &Level,
    records: &Records,
    best_routes: &BestRoutes,
    words: Words,
) -> Option<String> {
    let medal = match best_routes.held(level, records) {
        Some(Medal::Gold) => "🥇",
        Some(Medal::Silver) => "🥈",
        Some(Medal::Bronze) => "🥉",
        None => "✅",
    };
    let hint = if records.best_on(level)?.hinted { " 💡" } else { "" };
    let own = words.score(records.best_score(level)?, level.start());
    let greedy = words.score(Run::greedy(level.start().clone()).score(), level.start());
    Some(format!("{medal} {}{hint}", say!(words, "daily-scores", own = own, greedy = greedy)))
}
