//! Levels from a seed. The random numbers have a fixed algorithm and effort is counted in work, so
//! a seed gives the same level on any machine. Changing what a seed gives breaks users' scripts.

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use super::{
    WallLayout,
    passages::{self, add_arches, add_currents, is_arch, is_current},
    walls::{below, scatter_rocks, shuffle},
};
use crate::{
    Best, Level,
    level::{About, CLASSIC_LARGEST_FISH},
    rules::{Cell, Content, Direction, Extent, Grid, Position, Shark, Terrain, greedy_end},
    solver,
};

const BEATABLE_WORK: u64 = 2_000_000_000;
const ENDING_WORK: u64 = 1_000_000_000;
/// For a glance at whether a shepherd's rocks can do anything.
const SHEPHERD_WORK: u64 = 5_000_000;

/// What to generate. The same recipe always gives the same level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub side: u16,
    /// Left out, it is a quarter of the water.
    pub fish: Option<usize>,
    /// Besides the layout's walls.
    pub rocks: usize,
    pub arches: usize,
    pub currents: usize,
    pub rival: bool,
    /// How many rocks the player may place.
    pub shepherd: u8,
    pub layout: WallLayout,
    pub seed: u64,
    /// Whether a better score than the greedy shark's must have been found.
    pub beatable: bool,
}

/// Why no level fits a [`Recipe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RecipeError {
    /// There is room for only this many fish and rocks together.
    Crowded {
        room: usize,
    },
    /// Fish and rocks leave only this many cells for arches, currents, the rival and the shepherd.
    NoRoomForPieces {
        room: usize,
    },
    RivalWithShepherd,
    ShepherdTooLarge,
    NoneBeatable,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            side: 8,
            fish: None,
            rocks: 0,
            arches: 0,
            currents: 0,
            rival: false,
            shepherd: 0,
            layout: WallLayout::Open,
            seed: 1,
            beatable: false,
        }
    }
}

impl Recipe {
    /// Among rocks alone, the shark can eat every fish. It gives up early if `wanted` says no.
    pub fn make(&self, wanted: impl Fn() -> bool) -> Result<Level, RecipeError> {
        if self.shepherd > Position::MOST_ROCKS {
            return Err(RecipeError::ShepherdTooLarge);
        }
        if self.rival && self.shepherd > 0 {
            return Err(RecipeError::RivalWithShepherd);
        }
        let mut random = Rand32::new(self.seed);
        let extent = Extent::new(self.side, self.side);
        // Fewer tries for large boards, where each costs more and nearly all are beatable.
        let tries = (200_000 / extent.area()).clamp(2, 500);
        // Some recipes leave their pieces nothing to do, so the later tries do not insist.
        let choosy_tries = (tries - 1) / 2;
        let level = |start| {
            let about = About { name: format!("No. {}", self.seed), ..About::default() };
            Level::new(about, start)
        };
        let mut too_large = Vec::new();
        for tried in (0..tries).take_while(|_| wanted()) {
            let start = self.deal(extent, &mut random)?;
            if tried < choosy_tries && !self.pieces_matter(&start, &wanted) {
                continue;
            }
            if !self.beatable {
                return Ok(level(start));
            }
            let fish = start.board.fish().count();
            let is_searchable = fish <= solver::MOST_FISH || !start.is_plain();
            if is_searchable && is_beatable(&start, BEATABLE_WORK, &wanted) {
                return Ok(level(start));
            }
            if start.is_plain() && fish > solver::ENDING_MEALS {
                too_large.push(start);
            }
        }
        // This comes after all the tries, or it would change the level that some seeds give.
        let ends_slowly =
            |start: &Position| is_beatable(&solver::greedy_ending(start), ENDING_WORK, &wanted);
        let beaten = too_large.into_iter().take_while(|_| wanted()).find(ends_slowly);
        beaten.map(level).ok_or(RecipeError::NoneBeatable)
    }

    /// One board, of that extent whatever `side` says.
    pub(super) fn deal(
        &self,
        extent: Extent,
        random: &mut Rand32,
    ) -> Result<Position, RecipeError> {
        let mut board = self.layout.walls(extent, random);
        let mut water: Vec<Cell> =
            extent.cells().filter(|&cell| board[cell] == Content::Water).collect();
        let room = water.len() - 1;
        let fish = self.fish.unwrap_or(water.len().saturating_sub(self.rocks) / 4);
        if fish.saturating_add(self.rocks) > room {
            return Err(RecipeError::Crowded { room });
        }
        shuffle(&mut water, random);
        scatter_rocks(&mut board, &mut water, self.rocks);
        shuffle(&mut water, random);
        let mut position = Position::new(board, Shark::new(water[0], Shark::USUAL_START_SIZE));
        stock(&mut position, &water[1..=fish], random);
        water.drain(..=fish);
        self.add_pieces(&mut position, water, random)?;
        Ok(position)
    }

    /// `free` is the empty water, shuffled. A recipe with no such pieces draws no random number.
    fn add_pieces(
        &self,
        start: &mut Position,
        mut free: Vec<Cell>,
        random: &mut Rand32,
    ) -> Result<(), RecipeError> {
        let others = usize::from(self.rival) + usize::from(self.shepherd);
        let needed = self.arches.saturating_add(self.currents).saturating_add(others);
        let room = free.len();
        let spare = room.checked_sub(needed).ok_or(RecipeError::NoRoomForPieces { room })?;
        start.shepherd = self.shepherd;
        if self.rival {
            start.rival = free.pop().map(|cell| Shark::new(cell, start.shark.size));
        }
        add_arches(start, &mut free, self.arches, spare, random);
        add_currents(start, &mut free, self.currents, random);
        Ok(())
    }

    /// The board without its arches, without its currents and without its rival, of those asked for.
    pub(super) fn without_each_kind(&self, start: &Position) -> Vec<Position> {
        let simpler = [
            (self.arches > 0).then(|| passages::without(start, is_arch)),
            (self.currents > 0).then(|| passages::without(start, is_current)),
            self.rival.then(|| Position { rival: None, ..start.clone() }),
        ];
        simpler.into_iter().flatten().collect()
    }

    /// Whether each kind of piece changes how the greedy shark fares.
    fn pieces_matter(&self, start: &Position, wanted: impl Fn() -> bool) -> bool {
        let result = |position: &Position| greedy_end(position).score();
        self.without_each_kind(start).iter().all(|simpler| result(simpler) != result(start))
            && (self.shepherd == 0 || is_beatable(start, SHEPHERD_WORK, wanted))
    }
}

fn is_beatable(start: &Position, work: u64, wanted: impl Fn() -> bool) -> bool {
    let is_beaten = |best: &Best| best.score > best.greedy_score();
    let should_continue = |best: &Best, done| !is_beaten(best) && done < work && wanted();
    is_beaten(&solver::fastest(start, &[], should_continue))
}

/// Sizes the fish as a shark meets them: each one that it can reach next is made food for it.
fn stock(position: &mut Position, places: &[Cell], random: &mut Rand32) {
    let board = &mut position.board;
    let mut shark = position.shark;
    let mut is_fish = Grid::filled(board.extent(), false);
    let mut seen = Grid::filled(board.extent(), false);
    for &cell in places {
        is_fish[cell] = true;
    }
    let mut open = vec![shark.cell];
    let mut within_reach = Vec::new();
    seen[shark.cell] = true;
    loop {
        while let Some(cell) = open.pop() {
            for next in Direction::ALL.map(|way| cell.towards(way)) {
                if board.get(next) == Some(&Content::Water) && !seen[next] {
                    seen[next] = true;
                    if is_fish[next] {
                        within_reach.push(next);
                    } else {
                        open.push(next);
                    }
                }
            }
        }
        if within_reach.is_empty() {
            return;
        }
        let cell = within_reach.swap_remove(below(within_reach.len(), random));
        // Once it can eat them all, any size will do.
        let largest = (shark.size - 1).min(CLASSIC_LARGEST_FISH);
        let choices = if shark.size > CLASSIC_LARGEST_FISH + 1 { largest } else { largest.min(2) };
        board[cell] = Content::numbered(largest - random.rand_range(0..choices));
        shark.eat();
        open.push(cell);
    }
}
