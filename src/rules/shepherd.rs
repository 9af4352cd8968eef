//! Where a shepherd may put rocks.

use super::{Cell, Content, IllegalMove, Position};

impl Position {
    /// The most rocks that a level may allow.
    pub const MOST_ROCKS: u8 = 3;

    pub fn is_steered(&self) -> bool {
        self.shepherd == 0
    }

    /// Whether the cell is water with no shark in it.
    pub fn is_empty_water(&self, cell: Cell) -> bool {
        self.board.get(cell) == Some(&Content::Water) && cell != self.shark.cell
    }

    /// In reading order.
    pub fn placed_rocks(&self) -> Vec<Cell> {
        let placed = self.board.iter().filter(|&(_, &content)| content == Content::PlacedRock);
        placed.map(|(cell, _)| cell).collect()
    }

    pub fn without_placed_rocks(&self) -> Self {
        let mut position = self.clone();
        for cell in self.placed_rocks() {
            position.board[cell] = Content::Water;
        }
        position
    }

    /// With these rocks placed, and no others.
    pub fn with_rocks(&self, rocks: &[Cell]) -> Result<Self, IllegalMove> {
        if rocks.len() > self.shepherd.into() {
            return Err(IllegalMove::TooManyRocks { allowed: self.shepherd });
        }
        let mut position = self.without_placed_rocks();
        for &cell in rocks {
            if !position.is_empty_water(cell) {
                return Err(IllegalMove::NotEmptyWater(cell));
            }
            position.board[cell] = Content::PlacedRock;
        }
        Ok(position)
    }
}
