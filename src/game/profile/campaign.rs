//! How far the player has come through the campaign, and through the days. It is worked out from
//! the records, and never stored.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{BestRoutes, Records};
use crate::{
    game::phase::Phase,
    generator::{self, Day},
    level::{
        Level,
        catalogue::{self, Builtin, Chapter, ChapterKind},
    },
    platform,
    solver::Medal,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(CampaignProgress::unbegun())
        .add_systems(Update, catch_up.in_set(Phase::Follow));
}

/// The medals of every chapter, and the days whose level was won.
#[derive(Resource, Debug)]
pub struct CampaignProgress {
    pub chapters: Vec<ChapterProgress>,
    days_won: BTreeSet<Day>,
}

/// A chapter of the campaign.
#[derive(Debug)]
pub struct ChapterProgress {
    pub chapter: &'static Chapter,
    pub levels: Vec<LevelProgress>,
    /// From the win that completes it until that has been celebrated.
    pub is_newly_complete: bool,
}

/// A level of the campaign, with what the player has won on it.
#[derive(Debug)]
pub struct LevelProgress {
    pub builtin: &'static Builtin,
    pub level: Level,
    /// In the whole campaign, from 1.
    pub number: usize,
    pub medal: Option<Medal>,
    pub hinted: bool,
}

impl ChapterProgress {
    pub fn is_complete(&self) -> bool {
        self.levels.iter().all(|stop| stop.medal.is_some())
    }
}

impl CampaignProgress {
    fn unbegun() -> Self {
        let mut numbers = 1..;
        let mut chapters = Vec::new();
        for chapter in
            catalogue::chapters().iter().filter(|chapter| chapter.kind == ChapterKind::Campaign)
        {
            let stop = |(builtin, number): (&'static Builtin, usize)| LevelProgress {
                builtin,
                level: builtin.level(),
                number,
                medal: None,
                hinted: false,
            };
            chapters.push(ChapterProgress {
                chapter,
                is_newly_complete: false,
                levels: chapter.levels.iter().zip(&mut numbers).map(stop).collect(),
            });
        }
        Self { chapters, days_won: BTreeSet::new() }
    }

    pub fn levels(&self) -> impl Iterator<Item = &LevelProgress> + Clone {
        self.chapters.iter().flat_map(|chapter_progress| &chapter_progress.levels)
    }

    /// With the place of its leg.
    pub fn find(&self, builtin: &Builtin) -> Option<(usize, &LevelProgress)> {
        let mut chapters = self.chapters.iter().enumerate();
        chapters.find_map(|(place, chapter_progress)| {
            Some((place, chapter_progress.levels.iter().find(|stop| stop.builtin == builtin)?))
        })
    }

    pub fn has_won_today(&self) -> bool {
        self.days_won.contains(&platform::today())
    }

    pub fn streak(&self) -> u32 {
        generator::streak(&self.days_won, platform::today())
    }
}

fn catch_up(
    mut campaign: ResMut<CampaignProgress>,
    records: Res<Records>,
    best_routes: Res<BestRoutes>,
    mut seen: Local<u64>,
) {
    let has_a_new_result = std::mem::replace(&mut *seen, records.revision()) != records.revision();
    if !has_a_new_result && !best_routes.is_changed() {
        return;
    }
    for chapter_progress in &mut campaign.chapters {
        let was_complete = chapter_progress.is_complete();
        for stop in &mut chapter_progress.levels {
            stop.medal = best_routes.held(&stop.level, &records);
            stop.hinted = records.best_on(&stop.level).is_some_and(|best| best.hinted);
        }
        chapter_progress.is_newly_complete |=
            has_a_new_result && !was_complete && chapter_progress.is_complete();
    }
    let won = records.dailies().filter(|(_, level)| best_routes.held(level, &records).is_some());
    campaign.days_won = won.map(|(day, _)| day).collect();
}
