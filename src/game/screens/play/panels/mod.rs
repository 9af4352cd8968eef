//! The Play screen. It is a game, so it has no coordinates and no tables.

mod bar;
mod centre;
mod daily;
mod medals;
mod result;
mod verdict;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::{EguiPrimaryContextPass, egui::ScrollArea};

use super::{
    Player, Remark,
    advice::{Advice, BestTrail},
    gliding::Gliding,
    herding::{Herding, PlacingRock},
    steering::Steering,
};
use crate::{
    game::{
        jobs::Job,
        navigation::{Mode, OpenLevel, Origin, difficulty_name},
        profile::{BestRoutes, CampaignProgress, MyLibrary, Preferences, Records},
        sim::Timeline,
        ui::{Bar, Gui, PanelSet, Watched, status_panel, widgets},
    },
    i18n::{HasWords, Words, say},
    jobs::{FindBest, FindHint, ReviewRun},
    level::Level,
    solver::{Best, Medal},
    storage::Location,
};

pub fn plugin(app: &mut App) {
    let screen = (
        panel.in_set(PanelSet::Sides),
        bar::show.in_set(PanelSet::Bottom),
        centre::show.in_set(PanelSet::Board),
    );
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Play)));
}

#[derive(QueryData)]
struct Playing {
    player: &'static Player,
    steering: Option<&'static Steering>,
    herding: Option<&'static Herding>,
    remark: Option<&'static Remark>,
    advice: Option<&'static Advice>,
    best_trail: Option<&'static BestTrail>,
    is_placing: Has<PlacingRock>,
    is_gliding: Has<Gliding>,
    seeks_best: Has<Job<FindBest>>,
    seeks_hint: Has<Job<FindHint>>,
    is_reviewing: Has<Job<ReviewRun>>,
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
                let (chapter_progress, stop) = self.campaign.find(builtin)?;
                let name = words.chapter_name(self.campaign.chapters[chapter_progress].chapter);
                Some(say!(words, "play-place", name = name, number = stop.number))
            }
            Origin::Endless(difficulty) => Some(say!(
                words,
                "endless-place",
                difficulty = say!(words, difficulty_name(*difficulty))
            )),
            Origin::Library(_) | Origin::File(_) | Origin::Draft | Origin::Nowhere => None,
        }
    }
}

fn panel(mut gui: ResMut<Gui>, race: Race, mut commands: Commands) {
    let Some(shark) = race.watched.shark() else { return };
    gui.side_panel(Bar::Buttons, |ui| {
        ScrollArea::vertical().id_salt(race.is_over()).auto_shrink(false).show(ui, |ui| {
            if let Some(place) = race.place(ui.words()) {
                widgets::note(ui, &place, 2);
            }
            if race.is_over() {
                result::show(ui, &race, &shark, &mut commands);
                return;
            }
            status_panel::title(ui, race.level());
            status_panel::shark(ui, &shark);
            status_panel::rival(ui, race.watched.rival());
            medals::goals(ui, &race);
        });
    });
}
