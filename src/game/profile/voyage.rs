//! How far the player has come through the campaign, and through the days. It is worked out from
//! the records, and never stored.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{Bests, Records};
use crate::{
    design::{self, Day},
    game::phase::Phase,
    level::{
        Level,
        catalogue::{self, Builtin, Chapter, Kind},
    },
    platform,
    route::Medal,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Voyage::unbegun()).add_systems(Update, catch_up.in_set(Phase::Follow));
}

#[derive(Resource, Debug)]
pub struct Voyage {
    pub legs: Vec<Leg>,
    days_won: BTreeSet<Day>,
}

/// A chapter of the campaign.
#[derive(Debug)]
pub struct Leg {
    pub chapter: &'static Chapter,
    pub stops: Vec<Stop>,
    /// From the win that completes it until that has been celebrated.
    pub is_newly_complete: bool,
}

#[derive(Debug)]
pub struct Stop {
    pub builtin: &'static Builtin,
    pub level: Level,
    /// In the whole campaign, from 1.
    pub number: usize,
    pub medal: Option<Medal>,
    pub hinted: bool,
}

impl Leg {
    pub fn is_complete(&self) -> bool {
        self.stops.iter().all(|stop| stop.medal.is_some())
    }
}

impl Voyage {
    fn unbegun() -> Self {
        let mut numbers = 1..;
        let mut legs = Vec::new();
        for chapter in catalogue::chapters().iter().filter(|chapter| chapter.kind == Kind::Campaign)
        {
            let stop = |(builtin, number): (&'static Builtin, usize)| Stop {
                builtin,
                level: builtin.level(),
                number,
                medal: None,
                hinted: false,
            };
            legs.push(Leg {
                chapter,
                is_newly_complete: false,
                stops: chapter.levels.iter().zip(&mut numbers).map(stop).collect(),
            });
        }
        Self { legs, days_won: BTreeSet::new() }
    }

    pub fn stops(&self) -> impl Iterator<Item = &Stop> + Clone {
        self.legs.iter().flat_map(|leg| &leg.stops)
    }

    /// With the place of its leg.
    pub fn find(&self, builtin: &Builtin) -> Option<(usize, &Stop)> {
        let mut legs = self.legs.iter().enumerate();
        legs.find_map(|(place, leg)| {
            Some((place, leg.stops.iter().find(|stop| stop.builtin == builtin)?))
        })
    }

    pub fn has_won_today(&self) -> bool {
        self.days_won.contains(&platform::today())
    }

    pub fn streak(&self) -> u32 {
        design::streak(&self.days_won, platform::today())
    }
}

fn catch_up(
    mut voyage: ResMut<Voyage>,
    records: Res<Records>,
    bests: Res<Bests>,
    mut seen: Local<u64>,
) {
    let has_a_new_result = std::mem::replace(&mut *seen, records.revision()) != records.revision();
    if !has_a_new_result && !bests.is_changed() {
        return;
    }
    for leg in &mut voyage.legs {
        let was_complete = leg.is_complete();
        for stop in &mut leg.stops {
            stop.medal = bests.held(&stop.level, &records);
            stop.hinted = records.best_on(&stop.level).is_some_and(|best| best.hinted);
        }
        leg.is_newly_complete |= has_a_new_result && !was_complete && leg.is_complete();
    }
    let won = records.dailies().filter(|(_, level)| bests.held(level, &records).is_some());
    voyage.days_won = won.map(|(day, _)| day).collect();
}
