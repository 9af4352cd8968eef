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
    pub hard_level: Option<LevelProgress>,
    /// From the win that completes it until that has been celebrated.
    pub is_newly_complete: bool,
}

/// A level of the campaign, with what the player has won on it.
#[derive(Debug)]
pub struct LevelProgress {
    pub builtin: &'static Builtin,
    pub level: Level,
    /// In the whole campaign, from 1. An optional level has none.
    pub number: Option<usize>,
    pub is_won: bool,
    /// `None` too while the best route is still being sought.
    pub medal: Option<Medal>,
    pub hinted: bool,
}

impl ChapterProgress {
    pub fn is_complete(&self) -> bool {
        self.levels.iter().all(|entry| entry.is_won)
    }

    pub fn all_levels(&self) -> impl Iterator<Item = &LevelProgress> + Clone {
        self.levels.iter().chain(&self.hard_level)
    }
}

impl CampaignProgress {
    fn unbegun() -> Self {
        let mut numbers = 1..;
        let mut chapters = Vec::new();
        for chapter in
            catalogue::chapters().iter().filter(|chapter| chapter.kind == ChapterKind::Campaign)
        {
            let entry = |(builtin, number): (&'static Builtin, Option<usize>)| LevelProgress {
                builtin,
                level: builtin.level(),
                number,
                is_won: false,
                medal: None,
                hinted: false,
            };
            chapters.push(ChapterProgress {
                chapter,
                is_newly_complete: false,
                levels: chapter.levels.iter().zip(numbers.by_ref().map(Some)).map(entry).collect(),
                hard_level: chapter.hard_level.as_ref().map(|hard| entry((hard, None))),
            });
        }
        Self { chapters, days_won: BTreeSet::new() }
    }

    pub fn is_complete(&self) -> bool {
        self.chapters.iter().all(ChapterProgress::is_complete)
    }

    /// Of every level, the optional ones too.
    pub fn medals(&self) -> impl Iterator<Item = Option<Medal>> + Clone {
        self.chapters.iter().flat_map(ChapterProgress::all_levels).map(|entry| entry.medal)
    }

    /// Without the optional ones.
    pub fn levels(&self) -> impl Iterator<Item = &LevelProgress> + Clone {
        self.chapters.iter().flat_map(|chapter_progress| &chapter_progress.levels)
    }

    /// With the place of its chapter.
    pub fn find(&self, builtin: &Builtin) -> Option<(usize, &LevelProgress)> {
        let mut chapters = self.chapters.iter().enumerate();
        chapters.find_map(|(place, chapter_progress)| {
            Some((place, chapter_progress.all_levels().find(|entry| entry.builtin == builtin)?))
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
        for entry in chapter_progress.levels.iter_mut().chain(&mut chapter_progress.hard_level) {
            entry.is_won = best_routes.has_won(&entry.level, &records);
            entry.medal = best_routes.held(&entry.level, &records);
            entry.hinted = records.best_on(&entry.level).is_some_and(|best| best.hinted);
        }
        chapter_progress.is_newly_complete |=
            has_a_new_result && !was_complete && chapter_progress.is_complete();
    }
    let won = records.dailies().filter(|(_, level)| best_routes.has_won(level, &records));
    campaign.days_won = won.map(|(day, _)| day).collect();
}
