//! What the shark may pass or eat, and how it grows.

use serde::{Deserialize, Serialize};

use super::{ArchSize, Blocked, Cell, Content, Direction, FishSize, Piece, Score, Terrain};

/// What a fish is to a shark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Standing {
    Food,
    Passable,
    Blocking,
}

impl Standing {
    pub fn of(fish: FishSize, shark_size: u32) -> Self {
        match fish.get().cmp(&shark_size) {
            std::cmp::Ordering::Less => Self::Food,
            std::cmp::Ordering::Equal => Self::Passable,
            std::cmp::Ordering::Greater => Self::Blocking,
        }
    }
}

/// A shark's place, its size, and what it has eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shark {
    pub cell: Cell,
    pub size: u32,
    /// Every meal so far.
    pub eaten: u32,
    /// Meals since it last grew.
    pub towards_next: u32,
    /// Steps so far: seconds are counted, never timed.
    pub seconds: u64,
}

impl Shark {
    pub const USUAL_START_SIZE: u32 = 2;
    /// From this size on, growing changes nothing: every fish is food and every arch is shut.
    pub const FULL_GROWN: u32 = 9;

    pub fn new(cell: Cell, size: u32) -> Self {
        Self { cell, size, eaten: 0, towards_next: 0, seconds: 0 }
    }

    pub fn standing(&self, fish: FishSize) -> Standing {
        Standing::of(fish, self.size)
    }

    pub fn fits_through(&self, arch: ArchSize) -> bool {
        self.size <= arch.get()
    }

    /// What keeps it out of such a cell, from whichever side it comes.
    #[inline]
    fn obstacle(&self, content: Content) -> Option<Blocked> {
        match content.piece() {
            Piece::Water | Piece::Current(_) => None,
            Piece::Rock | Piece::PlacedRock => Some(Blocked::Rock),
            Piece::Fish(fish) => {
                (self.standing(fish) == Standing::Blocking).then_some(Blocked::Fish(fish))
            }
            Piece::Arch(arch) => (!self.fits_through(arch)).then_some(Blocked::Arch(arch)),
        }
    }

    /// From some side, at least: see [`Self::check_step`].
    pub fn can_enter(&self, content: Content) -> bool {
        self.obstacle(content).is_none()
    }

    /// Whether it may step that way out of a cell that holds `from`, into one that holds `to`.
    #[inline]
    pub fn check_step(&self, from: Content, step: Direction, to: Content) -> Result<(), Blocked> {
        if let Some(flow) = from.flow().filter(|&flow| flow != step) {
            return Err(Blocked::InCurrent(flow));
        }
        if to.flow() == Some(step.opposite()) {
            return Err(Blocked::AgainstCurrent);
        }
        self.obstacle(to).map_or(Ok(()), Err)
    }

    /// The fish in `content`, if this shark would eat it.
    pub fn food_in(&self, content: Content) -> Option<FishSize> {
        content.fish().filter(|&fish| self.standing(fish) == Standing::Food)
    }

    /// Moves one cell, which takes a second. A blocked step changes nothing.
    pub fn swim(&mut self, terrain: &impl Terrain, direction: Direction) -> Result<(), Blocked> {
        let next = terrain.extent().neighbour(self.cell, direction).ok_or(Blocked::Edge)?;
        self.check_step(terrain.content(self.cell), direction, terrain.content(next))?;
        self.cell = next;
        self.seconds += 1;
        Ok(())
    }

    /// A second in which it stays where it is. Only a rival with no prey does.
    pub fn wait(&mut self) {
        self.seconds += 1;
    }

    /// Swallows a fish, and grows if that is due.
    pub fn eat(&mut self) {
        self.swallow();
        self.grow_if_fed();
    }

    /// As if the run ended now, so it is the run's score only at a meal.
    pub fn score(&self) -> Score {
        Score { eaten: self.eaten, seconds: self.seconds }
    }

    pub fn swallow(&mut self) {
        self.eaten += 1;
        self.towards_next += 1;
    }

    /// Grows if it has eaten as many fish as its size, and tells whether it did.
    pub fn grow_if_fed(&mut self) -> bool {
        let fed = self.towards_next >= self.size;
        if fed {
            self.size += 1;
            self.towards_next = 0;
        }
        fed
    }
}
