//! From a level to the next, by way of whatever it has completed.

use bevy::prelude::*;

use crate::{
    game::{
        menus::Milestone,
        navigation::{Open, OpenLevel, Origin},
        profile::{BestRoutes, CampaignProgress, CurrentLanguage, MyLibrary, Records},
    },
    storage::Location,
};

pub fn plugin(app: &mut App) {
    app.add_observer(go_on);
}

/// Goes on to the next level after a result.
#[derive(Event, Clone, Copy, Debug)]
pub struct GoOn;

fn go_on(
    _: On<GoOn>,
    open: Res<OpenLevel>,
    mut campaign: ResMut<CampaignProgress>,
    (library, records, best_routes, words): (
        Res<MyLibrary>,
        Res<Records>,
        Res<BestRoutes>,
        Res<CurrentLanguage>,
    ),
    mut commands: Commands,
) {
    if let Origin::Builtin(builtin) = open.origin()
        && let Some((place, _)) = campaign.find(builtin)
        && campaign.chapters[place].is_newly_complete
    {
        campaign.chapters[place].is_newly_complete = false;
        commands.spawn(Milestone::of_chapter(place, &campaign));
    } else if let Origin::Library(Location::InPack(id, place)) = open.origin()
        && let Some(pack) = library.pack(id)
        && place + 1 == pack.levels.len()
        && pack.levels.last() == Some(open.level())
        && pack.levels.iter().all(|level| best_routes.has_won(level, &records))
    {
        let medals =
            pack.levels.iter().filter_map(|level| best_routes.held(level, &records)).collect();
        commands.spawn(Milestone::Pack { name: words.library_name(&library, id), medals });
    } else {
        commands.trigger(Open::Next);
    }
}
