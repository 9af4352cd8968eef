//! The parts that a route is put together from.
//!
//! A route is an *opening*, in which the shark still grows and each meal has its own distances,
//! and then *late* swims, which all have the same ones and may be taken either way.

use std::ops::{Index, IndexMut};

use crate::solver::problem::Problem;

/// A fish or the start, by its number in the problem.
pub type Node = u16;

/// A piece of a route that constraints can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoutePart {
    /// That meal of the opening is that fish.
    Meal { meal: u16, fish: Node },
    /// A late swim, the lower node first. One to the start is free, and says that the route ends.
    Late(Node, Node),
}

impl RoutePart {
    pub fn late(from: Node, to: Node) -> Self {
        Self::Late(from.min(to), from.max(to))
    }
}

/// The numbers that size the proof's tables.
#[derive(Clone, Copy)]
pub struct Dimensions {
    /// The start's node, which is also the number of fish.
    pub start: Node,
    /// The opening's last meal: the first for which the distances are final.
    pub last_meal: u16,
}

impl Dimensions {
    pub fn of(problem: &Problem) -> Self {
        Self {
            start: problem.start_node() as Node,
            last_meal: problem.meals_before_last_table() as u16,
        }
    }

    pub fn nodes(self) -> usize {
        usize::from(self.start) + 1
    }
}

/// A value for every part there can be.
pub struct ByPart<T> {
    nodes: usize,
    values: Vec<T>,
}

impl<T: Clone + Default> ByPart<T> {
    pub fn new(dimensions: Dimensions) -> Self {
        let nodes = dimensions.nodes();
        let lines = nodes + usize::from(dimensions.last_meal) + 1;
        Self { nodes, values: vec![T::default(); lines * nodes] }
    }
}

impl<T> ByPart<T> {
    /// By fish: the values for that meal.
    pub fn of_meal(&self, meal: u16) -> &[T] {
        &self.values[self.place(RoutePart::Meal { meal, fish: 0 })..][..self.nodes]
    }

    fn place(&self, part: RoutePart) -> usize {
        match part {
            RoutePart::Late(low, high) => usize::from(high) * self.nodes + usize::from(low),
            RoutePart::Meal { meal, fish } => {
                (self.nodes + usize::from(meal)) * self.nodes + usize::from(fish)
            }
        }
    }
}

impl<T> Index<RoutePart> for ByPart<T> {
    type Output = T;

    fn index(&self, part: RoutePart) -> &T {
        &self.values[self.place(part)]
    }
}

impl<T> IndexMut<RoutePart> for ByPart<T> {
    fn index_mut(&mut self, part: RoutePart) -> &mut T {
        let place = self.place(part);
        &mut self.values[place]
    }
}

/// What one variable of the linear program stands for: a whole opening, or one late swim.
pub struct Column {
    pub seconds: f64,
    pub parts: Vec<RoutePart>,
}

impl Column {
    pub fn late(problem: &Problem, from: Node, to: Node) -> Self {
        Self { seconds: late_seconds(problem, from, to), parts: vec![RoutePart::late(from, to)] }
    }

    pub fn opening(problem: &Problem, order: &[Node]) -> Self {
        let mut column = Self { seconds: 0.0, parts: Vec::new() };
        let mut from = problem.start_node();
        for (meal, &fish) in (0..).zip(order) {
            column.seconds +=
                f64::from(problem.table_for(meal.into()).from(from)[usize::from(fish)]);
            column.parts.push(RoutePart::Meal { meal, fish });
            from = fish.into();
        }
        column
    }

    /// The fish of an opening, in order.
    pub fn meals(&self) -> Vec<Node> {
        let fish = |part: &RoutePart| match *part {
            RoutePart::Meal { fish, .. } => Some(fish),
            RoutePart::Late(..) => None,
        };
        self.parts.iter().filter_map(fish).collect()
    }
}

pub fn late_seconds(problem: &Problem, from: Node, to: Node) -> f64 {
    if usize::from(from.max(to)) == problem.start_node() {
        return 0.0;
    }
    problem.last_table().from(from.into())[usize::from(to)].into()
}
