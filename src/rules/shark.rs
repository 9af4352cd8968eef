//! What the shark may pass or eat, and how it grows.

use serde::{Deserialize, Serialize};

use super::{Blocked, Cell, Content, Direction, FishSize, Sea};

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

    pub fn new(cell: Cell, size: u32) -> Self {
        Self { cell, size, eaten: 0, towards_next: 0, seconds: 0 }
    }

    pub fn standing(&self, fish: FishSize) -> Standing {
        Standing::of(fish, self.size)
    }

    pub fn can_enter(&self, content: Content) -> bool {
        match content {
            Content::Water => true,
            Content::Rock => false,
            Content::Fish(fish) => self.standing(fish) != Standing::Blocking,
        }
    }

    /// The fish in `content`, if this shark would eat it.
    pub fn food_in(&self, content: Content) -> Option<FishSize> {
        content.fish().filter(|&fish| self.standing(fish) == Standing::Food)
    }

    /// Moves one cell, which takes a second. A blocked step changes nothing.
    pub fn swim(&mut self, sea: &impl Sea, direction: Direction) -> Result<(), Blocked> {
        let next = sea.extent().neighbour(self.cell, direction).ok_or(Blocked::Edge)?;
        let content = sea.content(next);
        if !self.can_enter(content) {
            return Err(content.fish().map_or(Blocked::Rock, Blocked::Fish));
        }
        self.cell = next;
        self.seconds += 1;
        Ok(())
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
