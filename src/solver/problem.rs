//! A board reduced to the fish that get eaten and the distances between them.

use std::ops::ControlFlow::{self, Continue};

use super::{SearchProgress, run_for_meals};
use crate::rules::{Cell, Direction, FishSize, Flood, Grid, Position, Run, Shark};

/// The fish in the order of eating, by their numbers in the problem.
pub type MealOrder = Vec<u16>;

/// No way leads there, or that fish is not food yet.
pub const FAR: u16 = u16::MAX;

/// The distances while the shark has one size. They depend on nothing else, because whatever
/// blocks it is too large to have been eaten.
pub struct Table {
    nodes: usize,
    steps: Vec<u16>,
}

impl Table {
    /// From one node to each fish.
    pub fn from(&self, node: usize) -> &[u16] {
        &self.steps[node * self.nodes..][..self.nodes]
    }
}

/// Its nodes are the fish, and after them the start.
pub struct Problem {
    start: Position,
    cells: Vec<Cell>,
    tables: Vec<Table>,
    /// The table for the swim to each meal.
    table_of_meal: Vec<usize>,
}

impl Problem {
    /// The tables for this many fish take at most 150 MB.
    pub const MOST_FISH: usize = 3000;

    /// So that every distance fits in a `u16`.
    pub const MOST_CELLS: usize = 1 << 16;

    /// Every order eats the same fish, so any finished run says which.
    pub(super) fn measure(run: &Run, progress: &mut SearchProgress) -> ControlFlow<(), Self> {
        let start = run.start().clone();
        let meals = run.meals();
        let cells = meals.iter().map(|meal| meal.cell()).chain([start.shark.cell]).collect();

        let mut problem = Self { start, cells, tables: Vec::new(), table_of_meal: Vec::new() };
        let sharks = [run.start().shark].into_iter().chain(meals.iter().map(|meal| meal.shark));
        let mut measured = None;
        for shark in sharks.take(meals.len()) {
            // Past the largest fish there is, size changes nothing.
            let standings = Some(FishSize::ALL.map(|fish| shark.standing(fish)));
            if measured != standings {
                measured = standings;
                let table = problem.table(&shark, progress)?;
                if problem.tables.last().is_none_or(|last| last.steps != table.steps) {
                    problem.tables.push(table);
                }
            }
            problem.table_of_meal.push(problem.tables.len() - 1);
        }
        Continue(problem)
    }

    fn table(&self, shark: &Shark, progress: &mut SearchProgress) -> ControlFlow<(), Table> {
        let board = &self.start.board;
        let nodes = self.cells.len();
        let is_food = |node: usize| shark.food_in(board[self.cells[node]]).is_some();
        let targets: Vec<usize> = (0..self.fish()).filter(|&node| is_food(node)).collect();
        let mut steps = vec![FAR; nodes * nodes];
        for &from in targets.iter().chain(&[self.start_node()]) {
            let can_step = |_, _, next| shark.can_enter(board[next]);
            let distances = Flood::new(board.extent(), self.cells[from], can_step).distances;
            for &to in &targets {
                steps[from * nodes + to] = distances[self.cells[to]].try_into().unwrap_or(FAR);
            }
            progress.spend(10 * board.extent().area())?;
        }
        Continue(Table { nodes, steps })
    }

    pub fn fish(&self) -> usize {
        self.cells.len() - 1
    }

    pub fn start_node(&self) -> usize {
        self.fish()
    }

    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    pub fn table_index(&self, meal: usize) -> usize {
        self.table_of_meal[meal]
    }

    pub fn table_for(&self, meal: usize) -> &Table {
        &self.tables[self.table_of_meal[meal]]
    }

    /// The distances once the shark is grown: symmetric, and never longer than earlier ones.
    pub fn last_table(&self) -> &Table {
        self.table_for(self.fish() - 1)
    }

    /// How many meals come before the last table holds.
    pub fn meals_before_last_table(&self) -> usize {
        self.table_of_meal.partition_point(|&table| table + 1 < self.tables.len())
    }

    /// Whether the fish is food before the last table holds.
    pub fn is_early(&self, fish: usize) -> bool {
        self.tables
            .iter()
            .nth_back(1)
            .is_some_and(|table| table.from(self.start_node())[fish] != FAR)
    }

    pub fn order_of(&self, steps: &[Direction]) -> MealOrder {
        let mut nodes = Grid::filled(self.start.board.extent(), 0);
        for (node, &cell) in (0..).zip(&self.cells[..self.fish()]) {
            nodes[cell] = node;
        }
        let run = Run::replay(self.start.clone(), steps).expect("the best route is legal");
        run.meals().iter().map(|meal| nodes[meal.cell()]).collect()
    }

    /// Swims the order by the rules themselves, so that the result is legal whatever the tables say.
    pub fn run_for(&self, order: &MealOrder) -> Run {
        run_for_meals(&self.start, order.iter().map(|&node| self.cells[usize::from(node)]))
    }
}
