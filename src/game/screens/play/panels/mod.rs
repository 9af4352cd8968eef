//! The Play screen. The sea fills it, and the few things that a player needs lie over that.

mod board;
mod callout;
mod caption;
mod layout;
mod medals;
mod menu;
mod race_track;
mod result;
mod toolbar;
mod verdict;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::EguiPrimaryContextPass;

pub use menu::ShowMenu;

use super::{
    Player, Remark,
    advice::{Advice, BestTrail},
    floaters::Floater,
    gliding::Gliding,
    herding::{Herding, PlacingRock},
    introductions::Introductions,
    scoring::Finish,
    steering::Steering,
};
use crate::{
    game::{
        jobs::Job,
        navigation::{Mode, OpenLevel, Origin, difficulty_name},
        presentation::{Ambience, GhostOf, ViewMode},
        profile::{BestRoutes, CampaignProgress, MyLibrary, Preferences, Records},
        sim::Timeline,
        ui::{Gui, PanelSet, Watched},
    },
    generator::Difficulty,
    i18n::{Words, say},
    jobs::{FindBest, FindHint},
    level::Level,
    solver::{Best, Medal},
    storage::Location,
};
use layout::PlayLayout;

pub fn plugin(app: &mut App) {
    let screen = (show.in_set(PanelSet::Board), menu::show.in_set(PanelSet::Above));
    app.add_observer(menu::open)
        .add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Play)));
}

#[derive(QueryData)]
struct Playing {
    player: &'static Player,
    steering: Option<&'static Steering>,
    herding: Option<&'static Herding>,
    remark: Option<&'static Remark>,
    advice: Option<&'static Advice>,
    best_trail: Option<&'static BestTrail>,
    finish: Option<&'static Finish>,
    introductions: Option<&'static Introductions>,
    is_placing: Has<PlacingRock>,
    is_gliding: Has<Gliding>,
    seeks_best: Has<Job<FindBest>>,
    seeks_hint: Has<Job<FindHint>>,
}

#[derive(SystemParam)]
struct Race<'w, 's> {
    watched: Watched<'w, 's>,
    own: Single<'w, 's, Playing>,
    records: Res<'w, Records>,
    best_routes: Res<'w, BestRoutes>,
    open: Res<'w, OpenLevel>,
    library: Res<'w, MyLibrary>,
    campaign: Res<'w, CampaignProgress>,
    settings: Res<'w, Preferences>,
    ambience: Res<'w, Ambience>,
    view: Res<'w, ViewMode>,
    ghosts: Query<'w, 's, &'static Timeline, With<GhostOf>>,
}

impl Race<'_, '_> {
    fn level(&self) -> &Level {
        &self.own.player.level
    }

    fn timeline(&self) -> &Timeline {
        self.watched.board.timeline
    }

    fn is_over(&self) -> bool {
        self.watched.board.over.is_some() && !self.own.is_placing
    }

    fn best(&self) -> Option<&Best> {
        self.best_routes.of(self.level()).map(|known| &known.best)
    }

    /// Of the run, once it is over.
    fn medal(&self) -> Option<Medal> {
        self.best_routes.medal(self.level(), self.timeline().score())
    }

    fn is_won(&self) -> bool {
        self.is_over() && self.best_routes.wins(self.level(), self.timeline().score())
    }

    fn advice(&self) -> Option<&Advice> {
        self.own.advice.filter(|advice| advice.is_about(self.timeline()))
    }

    /// Which level of what this is.
    fn place(&self, words: Words) -> Option<String> {
        match self.open.origin() {
            Origin::Library(Location::InPack(id, place)) => {
                let pack = self
                    .library
                    .pack(id)
                    .filter(|pack| pack.levels.get(*place) == Some(self.level()))?;
                Some(say!(
                    words,
                    "pack-place",
                    name = words.library_name(&self.library, id),
                    number = place + 1,
                    count = pack.levels.len()
                ))
            }
            Origin::Builtin(builtin) => {
                let (place, entry) = self.campaign.find(builtin)?;
                let name = words.chapter_name(self.campaign.chapters[place].chapter);
                Some(match entry.number {
                    Some(number) => say!(words, "play-place", name = name, number = number),
                    None => say!(words, "play-place-hard", name = name),
                })
            }
            Origin::Nowhere => {
                let (difficulty, _) = Difficulty::of_level_name(&self.level().about.name)?;
                Some(say!(
                    words,
                    "endless-place",
                    difficulty = say!(words, difficulty_name(difficulty))
                ))
            }
            Origin::Library(_) | Origin::File(_) | Origin::Draft => None,
        }
    }
}

fn show(mut gui: ResMut<Gui>, race: Race, floaters: Query<&Floater>, mut commands: Commands) {
    let (Some(terrain), Some(shark)) = (race.watched.terrain(), race.watched.shark()) else {
        return;
    };
    let is_herding = race.own.herding.is_some();
    let has_a_second_row = is_herding || race_track::opponent(&race).is_some();
    let layout = PlayLayout::new(gui.free, gui.device().shape, has_a_second_row, is_herding);
    gui.dock("play", |ui| {
        let widget = board::show(ui, &layout, &race, &terrain, &shark, &mut commands);
        caption::show(ui, &layout, &widget, &race, &terrain, &shark);
        for floater in floaters {
            board::show_floater(ui, &widget, floater, race.settings.reduced_motion);
        }
        toolbar::show(ui, &layout, &race, &shark, &mut commands);
        callout::show(ui, &layout, &widget, &race, &mut commands);
        result::show(ui, &layout, &widget, &race, &mut commands);
    });
    gui.free = layout.board.union(layout.caption);
}
