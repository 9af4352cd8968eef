//! Replays a list of meals, right or wrong, and tells what the rules would offer next.

use crate::rules::{Board, Cell, Content, Flood, Position, Shark};

/// Food in reach. The least is the one that the rules take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dish {
    pub distance: u32,
    pub cell: Cell,
}

/// A plain board on which the shark eats what it is told to.
#[derive(Clone)]
pub struct Dinner {
    pub board: Board,
    pub shark: Shark,
    /// The shark after each meal.
    pub meals: Vec<Shark>,
}

impl Dinner {
    /// A cell that the shark cannot reach is taken to be as far as its rows and columns.
    pub fn after(start: &Position, meals: &[Cell]) -> Self {
        let mut dinner = Self { board: start.board.clone(), shark: start.shark, meals: Vec::new() };
        for &cell in meals {
            let from = dinner.shark.cell;
            let distance = match dinner.flood().distances[cell] {
                Flood::UNREACHED => {
                    (from.row.abs_diff(cell.row) + from.col.abs_diff(cell.col)).into()
                }
                distance => distance,
            };
            dinner.eat(Dish { distance, cell });
        }
        dinner
    }

    pub fn eat(&mut self, dish: Dish) {
        self.shark.seconds += u64::from(dish.distance);
        self.shark.cell = dish.cell;
        self.shark.eat();
        self.board[dish.cell] = Content::Water;
        self.meals.push(self.shark);
    }

    /// All the food in reach, least first.
    pub fn menu(&self) -> Vec<Dish> {
        let Flood { mut cells, distances } = self.flood();
        cells.retain(|&cell| self.shark.food_in(self.board[cell]).is_some());
        let mut menu: Vec<Dish> =
            cells.into_iter().map(|cell| Dish { distance: distances[cell], cell }).collect();
        menu.sort_unstable();
        menu
    }

    /// Whether its seconds so far are the number that a program printed.
    pub fn gives(&self, printed: Option<i128>) -> bool {
        printed == Some(self.shark.seconds.into())
    }

    fn flood(&self) -> Flood {
        let can_step = |_, _, next| self.shark.can_enter(self.board[next]);
        Flood::new(self.board.extent(), self.shark.cell, can_step)
    }
}
