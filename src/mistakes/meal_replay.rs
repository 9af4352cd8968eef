//! Replays a list of meals, right or wrong, and tells what the rules would offer next.

use crate::rules::{Board, Cell, Content, Flood, Position, Shark};

/// Food in reach. The least is the one that the rules take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ReachableFish {
    pub distance: u32,
    pub cell: Cell,
}

/// A plain board on which the shark eats what it is told to.
#[derive(Clone)]
pub struct MealReplay {
    pub board: Board,
    pub shark: Shark,
    /// The shark after each meal.
    pub meals: Vec<Shark>,
}

impl MealReplay {
    pub fn after(start: &Position, meals: &[Cell]) -> Self {
        let mut replay = Self { board: start.board.clone(), shark: start.shark, meals: Vec::new() };
        for &cell in meals {
            replay.eat_at(cell);
        }
        replay
    }

    /// A cell that the shark cannot reach is taken to be as far as its rows and columns.
    pub fn eat_at(&mut self, cell: Cell) {
        let from = self.shark.cell;
        let distance = match self.flood().distances[cell] {
            Flood::UNREACHED => from.manhattan_distance(cell),
            distance => distance,
        };
        self.eat(ReachableFish { distance, cell });
    }

    pub fn eat(&mut self, food: ReachableFish) {
        self.shark.seconds += u64::from(food.distance);
        self.shark.cell = food.cell;
        self.shark.eat();
        self.board[food.cell] = Content::Water;
        self.meals.push(self.shark);
    }

    /// All the food in reach, least first.
    pub fn reachable_food(&self) -> Vec<ReachableFish> {
        let Flood { mut cells, distances } = self.flood();
        cells.retain(|&cell| self.shark.food_in(self.board[cell]).is_some());
        let mut reachable_food: Vec<ReachableFish> = cells
            .into_iter()
            .map(|cell| ReachableFish { distance: distances[cell], cell })
            .collect();
        reachable_food.sort_unstable();
        reachable_food
    }

    /// Whether its seconds so far are the number that a program printed.
    pub fn gives(&self, printed: Option<i128>) -> bool {
        printed == Some(self.shark.seconds.into())
    }

    pub fn flood(&self) -> Flood {
        let can_step = |_, _, next| self.shark.can_enter(self.board[next]);
        Flood::new(self.board.extent(), self.shark.cell, can_step)
    }
}
