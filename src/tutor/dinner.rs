//! A shark that eats what it is told to, and what the rules would offer it next.

use super::Response;
use crate::rules::{Board, Cell, Content, Position, Searcher, Shark};

/// Food in reach. The least is the one that the rules take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dish {
    pub distance: u32,
    pub cell: Cell,
}

#[derive(Clone)]
pub struct Dinner {
    pub board: Board,
    pub shark: Shark,
}

impl Dinner {
    pub fn after(start: &Position, meals: &[Cell]) -> Self {
        let mut dinner = Self { board: start.board.clone(), shark: start.shark };
        let mut searcher = Searcher::default();
        for &cell in meals {
            dinner.eat_at(cell, &mut searcher);
        }
        dinner
    }

    /// A cell that it cannot reach is taken to be as far as its rows and columns.
    pub fn eat_at(&mut self, cell: Cell, searcher: &mut Searcher) {
        let from = self.shark.cell;
        let straight = from.row.abs_diff(cell.row) + from.col.abs_diff(cell.col);
        let path = searcher.path_to(&self.board, &self.shark, cell);
        let distance = path.map_or(straight.into(), |path| path.len() as u32);
        self.eat(Dish { distance, cell });
    }

    pub fn eat(&mut self, dish: Dish) {
        self.shark.seconds += u64::from(dish.distance);
        self.shark.cell = dish.cell;
        self.shark.eat();
        self.board[dish.cell] = Content::Water;
    }

    /// All the food in reach, least first.
    pub fn menu(&self) -> Vec<Dish> {
        let is_food = |content| self.shark.food_in(content).is_some();
        // With no food to stop at, a hunt spreads as far as the shark can go.
        let bare = self.board.without(is_food);
        let hunt = Searcher::default().hunt(&bare, &self.shark);
        let food = hunt.within(hunt.radius()).filter(|&(cell, _)| is_food(self.board[cell]));
        let mut menu: Vec<Dish> =
            food.map(|(cell, distance)| Dish { distance: distance as u32, cell }).collect();
        menu.sort_unstable();
        menu
    }

    /// Whether its seconds so far are what a program printed.
    pub fn gives(&self, response: Response) -> bool {
        response.number() == Some(self.shark.seconds.into())
    }
}
