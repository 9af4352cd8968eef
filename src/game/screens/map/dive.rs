//! Where each chapter and each level lies on the map. Depths are points below the surface.

use std::ops::Range;

use crate::{game::profile::CampaignProgress, level::catalogue::Builtin};

const SURFACE: f32 = 116.0;
const HEADING: f32 = 130.0;
const BETWEEN_STOPS: f32 = 92.0;
/// Where the mother shark waits.
const SEABED: f32 = 380.0;
/// How far the way swings to either side, as a share of the channel's width.
const SWING: f32 = 0.27;

/// The map, as chapters and levels at their depths.
#[derive(Debug)]
pub struct Dive {
    /// The depths of each chapter.
    pub stretches: Vec<Range<f32>>,
    pub stops: Vec<Stop>,
}

/// One level on the map.
#[derive(Debug)]
pub struct Stop {
    pub builtin: &'static Builtin,
    pub depth: f32,
    pub is_hard_level: bool,
}

impl Dive {
    pub fn new(campaign: &CampaignProgress) -> Self {
        let mut dive = Self { stretches: Vec::new(), stops: Vec::new() };
        let mut top = 0.0;
        for chapter in &campaign.chapters {
            let mut depth = top + HEADING + if top == 0.0 { SURFACE } else { 0.0 };
            for level in chapter.all_levels() {
                dive.stops.push(Stop {
                    builtin: level.builtin,
                    depth,
                    is_hard_level: level.number.is_none(),
                });
                depth += BETWEEN_STOPS;
            }
            let is_the_last = dive.stretches.len() + 1 == campaign.chapters.len();
            let bottom = depth + if is_the_last { SEABED } else { 10.0 };
            dive.stretches.push(top..bottom);
            top = bottom;
        }
        dive
    }

    pub fn height(&self) -> f32 {
        self.stretches.last().map_or(0.0, |last| last.end)
    }

    /// Of the chapter's name.
    pub fn heading_depth(&self, chapter: usize) -> f32 {
        self.stretches[chapter].start + 34.0 + if chapter == 0 { SURFACE } else { 0.0 }
    }

    pub fn mothers_depth(&self) -> f32 {
        self.height() - 0.68 * SEABED
    }

    /// The depth of a place among the stops, and how far it is off the way.
    pub fn locate(&self, place: f32) -> (f32, f32) {
        let last = self.stops.len() - 1;
        let [before, after] =
            [place.floor(), place.ceil()].map(|stop| &self.stops[(stop as usize).min(last)]);
        let share = place - place.floor();
        let between = |from: f32, to: f32| from + (to - from) * share;
        let above_the_first = place.min(0.0) * BETWEEN_STOPS;
        (
            between(before.depth, after.depth) + above_the_first,
            between(before.off_the_way(), after.off_the_way()),
        )
    }
}

/// How far the way is to the right of the middle, as a share of the channel's width.
pub fn swing(depth: f32) -> f32 {
    SWING * (depth / 118.0).sin()
}

impl Stop {
    /// An optional level is across the channel from the way.
    fn off_the_way(&self) -> f32 {
        if self.is_hard_level { -swing(self.depth).signum() * 0.3 - swing(self.depth) } else { 0.0 }
    }

    pub fn across(&self) -> f32 {
        swing(self.depth) + self.off_the_way()
    }
}
