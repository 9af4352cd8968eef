//! The prioritized breadth-first search: nearest, then topmost, then leftmost.

use super::{Cell, Content, Direction, DirectionOrder, Extent, Grid, Shark, Terrain};

/// Everything that one search saw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    /// The cells reached, in the order of the queue.
    reached: Vec<Cell>,
    /// Where each ring ends in `reached`. Ring 0 is the shark's own cell.
    ring_ends: Vec<usize>,
    /// `None` when the search ran dry: the run is over.
    pub prey: Option<Prey>,
}

/// The nearest fish that can be eaten, and the path to the chosen one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prey {
    /// All the food in the last ring: the one to eat, and then the others, least first.
    pub tied: Vec<Cell>,
    /// Each step is the first of up, left, right, down that begins a shortest way from there.
    pub path: Vec<Direction>,
    /// The fish that the rules would take, and its distance, where a wrong search says otherwise.
    pub overlooked: Option<(Cell, usize)>,
}

/// Why one fish won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub cell: Cell,
    pub distance: usize,
    /// How many fish were that near.
    pub nearest: usize,
    /// How many of those were in the topmost row among them.
    pub topmost: usize,
    /// As in [`Prey`].
    pub overlooked: Option<(Cell, usize)>,
}

impl Hunt {
    pub(super) fn of_rings(
        rings: impl Iterator<Item = impl Iterator<Item = Cell>>,
        prey: Option<Prey>,
    ) -> Self {
        let mut hunt = Self { reached: Vec::new(), ring_ends: Vec::new(), prey };
        for ring in rings {
            hunt.reached.extend(ring);
            hunt.ring_ends.push(hunt.reached.len());
        }
        hunt
    }

    /// No search, but a way from `start` that was chosen earlier.
    pub fn along(start: Cell, path: &[Direction]) -> Self {
        let prey = start.along(path).last().map(|end| Prey {
            tied: vec![end],
            path: path.to_vec(),
            overlooked: None,
        });
        Self { reached: vec![start], ring_ends: vec![1], prey }
    }

    /// The distance of the last ring.
    pub fn radius(&self) -> usize {
        self.ring_ends.len() - 1
    }

    /// How many cells it reached.
    pub fn area(&self) -> usize {
        self.reached.len()
    }

    pub fn ring(&self, distance: usize) -> &[Cell] {
        let start = if distance == 0 { 0 } else { self.ring_ends[distance - 1] };
        &self.reached[start..self.ring_ends[distance]]
    }

    /// Each cell at most `radius` steps away, with its distance, in the order of the queue.
    pub fn within(&self, radius: usize) -> impl Iterator<Item = (Cell, usize)> {
        (0..=radius.min(self.radius()))
            .flat_map(|distance| self.ring(distance).iter().map(move |&cell| (cell, distance)))
    }
}

impl Prey {
    pub fn cell(&self) -> Cell {
        self.tied[0]
    }

    /// Its cell and its distance.
    pub(super) fn place(&self) -> (Cell, usize) {
        (self.cell(), self.path.len())
    }

    pub fn reason(&self) -> Reason {
        let cell = self.cell();
        Reason {
            cell,
            distance: self.path.len(),
            nearest: self.tied.len(),
            topmost: self.tied.iter().filter(|other| other.row == cell.row).count(),
            overlooked: self.overlooked,
        }
    }
}

/// Searches, and keeps its scratch space so that a search costs only what it reaches.
#[derive(Debug, Default)]
pub struct Searcher {
    /// The step that first entered each cell. All `None` between searches.
    entered_by: Grid<Option<Direction>>,
}

impl Searcher {
    /// Finds the fish that the greedy shark goes for.
    pub fn hunt(&mut self, terrain: &impl Terrain, shark: &Shark) -> Hunt {
        self.spread(terrain, shark, DirectionOrder::USUAL, |cell| {
            shark.food_in(terrain.content(cell)).is_some()
        })
    }

    /// A shortest way to `goal` at the shark's present size.
    pub fn path_to(
        &mut self,
        terrain: &impl Terrain,
        shark: &Shark,
        goal: Cell,
    ) -> Option<Vec<Direction>> {
        self.path_in_order(terrain, shark, goal, DirectionOrder::USUAL)
    }

    /// Of the shortest ways, the one whose steps come first in that order.
    pub(super) fn path_in_order(
        &mut self,
        terrain: &impl Terrain,
        shark: &Shark,
        goal: Cell,
        order: DirectionOrder,
    ) -> Option<Vec<Direction>> {
        if goal == shark.cell {
            return Some(Vec::new());
        }
        self.spread(terrain, shark, order, |cell| cell == goal).prey.map(|prey| prey.path)
    }

    /// A shortest way to `goal` on which the shark eats nothing before it is there.
    pub fn path_around_food(
        &mut self,
        terrain: &impl Terrain,
        shark: &Shark,
        goal: Cell,
    ) -> Option<Vec<Direction>> {
        self.path_to(&FoodAsRocks { terrain, shark, goal }, shark, goal)
    }

    /// Spreads ring by ring, up to the first ring that holds a wanted cell.
    ///
    /// That ring is finished before anything is chosen: no order of directions meets its cells
    /// in reading order, so the first one met may be the wrong one.
    fn spread(
        &mut self,
        terrain: &impl Terrain,
        shark: &Shark,
        order: DirectionOrder,
        wanted: impl Fn(Cell) -> bool,
    ) -> Hunt {
        if self.entered_by.extent() != terrain.extent() {
            self.entered_by = Grid::filled(terrain.extent(), None);
        }
        let mut hunt = Hunt { reached: vec![shark.cell], ring_ends: vec![1], prey: None };
        while hunt.prey.is_none() && self.add_ring(&mut hunt, terrain, shark, order) {
            let ring = hunt.ring(hunt.radius()).iter().copied();
            let mut tied: Vec<Cell> = ring.filter(|&cell| wanted(cell)).collect();
            tied.sort_unstable();
            if let Some(&least) = tied.first() {
                hunt.prey = Some(Prey { path: self.way_back_from(least), tied, overlooked: None });
            }
        }
        for &cell in &hunt.reached {
            self.entered_by[cell] = None;
        }
        hunt
    }

    /// Tells whether there was anything left to reach.
    fn add_ring(
        &mut self,
        hunt: &mut Hunt,
        terrain: &impl Terrain,
        shark: &Shark,
        order: DirectionOrder,
    ) -> bool {
        let end = hunt.reached.len();
        for index in end - hunt.ring(hunt.radius()).len()..end {
            let here = terrain.content(hunt.reached[index]);
            for direction in order.ways() {
                if let Some(next) = terrain.extent().neighbour(hunt.reached[index], direction)
                    && next != shark.cell
                    && self.entered_by[next].is_none()
                    && shark.check_step(here, direction, terrain.content(next)).is_ok()
                {
                    self.entered_by[next] = Some(direction);
                    hunt.reached.push(next);
                }
            }
        }
        let grew = hunt.reached.len() > end;
        if grew {
            hunt.ring_ends.push(hunt.reached.len());
        }
        grew
    }

    fn way_back_from(&self, mut cell: Cell) -> Vec<Direction> {
        let mut path = Vec::new();
        while let Some(direction) = self.entered_by[cell] {
            path.push(direction);
            cell = cell.towards(direction.opposite());
        }
        path.reverse();
        path
    }
}

/// A sea in which all of a shark's food but one is in its way.
struct FoodAsRocks<'a, S> {
    terrain: &'a S,
    shark: &'a Shark,
    goal: Cell,
}

impl<S: Terrain> Terrain for FoodAsRocks<'_, S> {
    fn extent(&self) -> Extent {
        self.terrain.extent()
    }

    fn content(&self, cell: Cell) -> Content {
        let content = self.terrain.content(cell);
        let is_avoided = cell != self.goal && self.shark.food_in(content).is_some();
        if is_avoided { Content::Rock } else { content }
    }
}
