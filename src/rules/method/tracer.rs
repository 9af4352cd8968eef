//! Runs a search as a student's program would.

use super::{
    Count, Method, Operation, QueueEntry, Refusal, SearchCost, Trace, frontier::Frontier,
    mark_on_pop_cost,
};
use crate::rules::{Blocked, Cell, Direction, Grid, Hunt, Prey, Searcher, Shark, Terrain};

/// It keeps its scratch space, so that a search costs only what it reaches.
#[derive(Debug, Default)]
pub struct Tracer {
    /// All blank between searches.
    marks: Grid<Visited>,
    /// A program finds only the distance. This finds the steps that the shark is seen to take.
    searcher: Searcher,
}

#[derive(Clone, Copy, Debug, Default)]
struct Visited {
    pushes: u32,
    is_visited: bool,
    entered_by: Option<Direction>,
}

/// It was given up, since it repeats itself and there is no room to keep more of it.
struct Exploded;

impl Tracer {
    /// Keeps the first `room` operations. The rest are still counted, and one that would never
    /// finish is counted by arithmetic.
    pub fn search(
        &mut self,
        method: Method,
        terrain: &impl Terrain,
        shark: &Shark,
        room: usize,
    ) -> (Hunt, Trace) {
        if self.marks.extent() != terrain.extent() {
            self.marks = Grid::filled(terrain.extent(), Visited::default());
        }
        let mut program = SearchProgram {
            terrain,
            shark,
            room,
            marks: &mut self.marks,
            frontier: Frontier::of(method),
            reached: Vec::new(),
            trace: Trace {
                method,
                operations: Vec::new(),
                cost: SearchCost::default(),
                pushed: Vec::new(),
            },
        };
        let outcome = program.run();
        let SearchProgram { mut reached, mut trace, .. } = program;
        // A stack alone meets the cells in another order.
        reached.sort_by_key(|entry| entry.distance);
        let hunt = match outcome {
            Ok(chosen) => self.hunt_of(method, terrain, shark, &reached, chosen),
            Err(Exploded) => self.searcher.hunt(terrain, shark),
        };
        for &entry in &reached {
            let mark = std::mem::take(&mut self.marks[entry.cell]);
            trace.pushed.push((entry, Count::new(mark.pushes.into())));
        }
        if outcome.is_err() {
            mark_on_pop_cost::count(&hunt, terrain, shark, &mut trace);
        }
        trace.operations.push(hunt.prey.as_ref().map_or(Operation::RunDry, |prey| {
            Operation::Choose(QueueEntry { distance: prey.path.len() as u32, cell: prey.cell() })
        }));
        (hunt, trace)
    }

    fn hunt_of(
        &mut self,
        method: Method,
        terrain: &impl Terrain,
        shark: &Shark,
        reached: &[QueueEntry],
        chosen: Option<QueueEntry>,
    ) -> Hunt {
        let radius = chosen.map_or(u32::MAX, |prey| prey.distance);
        let within = &reached[..reached.partition_point(|entry| entry.distance <= radius)];
        let prey = chosen.map(|chosen| {
            let cells =
                within.iter().filter(|entry| entry.distance == radius).map(|entry| entry.cell);
            let mut tied: Vec<Cell> =
                cells.filter(|&cell| shark.food_in(terrain.content(cell)).is_some()).collect();
            tied.sort_unstable_by_key(|&cell| (cell != chosen.cell, cell));
            if method == Method::Stack {
                let right = self.searcher.hunt(terrain, shark).prey.map(|prey| prey.place());
                let path = self.way_it_came(chosen.cell);
                let overlooked = right.filter(|&right| right != (chosen.cell, path.len()));
                return Prey { tied, path, overlooked };
            }
            // In its own order, or a fresh search on the way could meet another fish first.
            let path = self.searcher.path_in_order(terrain, shark, chosen.cell, method.order());
            let path = path.expect("the search has been there");
            let least = tied.get(1).filter(|&&other| other < chosen.cell);
            let overlooked = least.map(|&cell| (cell, path.len()));
            Prey { tied, path, overlooked }
        });
        Hunt::of_rings(
            within
                .chunk_by(|a, b| a.distance == b.distance)
                .map(|ring| ring.iter().map(|entry| entry.cell)),
            prey,
        )
    }

    fn way_it_came(&self, goal: Cell) -> Vec<Direction> {
        let mut steps = Vec::new();
        let mut cell = goal;
        while let Some(step) = self.marks[cell].entered_by {
            steps.push(step);
            cell = cell.towards(step.opposite());
        }
        steps.reverse();
        steps
    }
}

struct SearchProgram<'a, S> {
    terrain: &'a S,
    shark: &'a Shark,
    room: usize,
    marks: &'a mut Grid<Visited>,
    frontier: Frontier,
    /// The first entry of each cell, in the order of pushing.
    reached: Vec<QueueEntry>,
    trace: Trace,
}

impl<S: Terrain> SearchProgram<'_, S> {
    fn run(&mut self) -> Result<Option<QueueEntry>, Exploded> {
        let start = QueueEntry { distance: 0, cell: self.shark.cell };
        self.push(start);
        self.note(Operation::Start(start))?;
        match self.trace.method {
            Method::Rings | Method::MarkOnPop => self.least_food_of_a_ring(),
            Method::PriorityQueue | Method::FirstFound(_) => self.first_food_popped(),
            Method::Stack => self.least_food_of_all(),
        }
    }

    fn least_food_of_a_ring(&mut self) -> Result<Option<QueueEntry>, Exploded> {
        loop {
            for _ in 0..self.frontier.len() {
                let entry = self.pop()?.expect("the ring is in the queue");
                self.push_neighbours(entry)?;
            }
            let mut food = self.frontier.in_order_of_popping();
            let Some(&QueueEntry { distance, .. }) = food.first() else { return Ok(None) };
            food.retain(|&entry| self.is_food(entry));
            food.sort_unstable();
            food.dedup();
            self.note(Operation::EndRing { distance, food: food.len() })?;
            if let Some(&least) = food.first() {
                return Ok(Some(least));
            }
        }
    }

    fn first_food_popped(&mut self) -> Result<Option<QueueEntry>, Exploded> {
        while let Some(entry) = self.pop()? {
            if self.is_food(entry) {
                return Ok(Some(entry));
            }
            self.push_neighbours(entry)?;
        }
        Ok(None)
    }

    fn least_food_of_all(&mut self) -> Result<Option<QueueEntry>, Exploded> {
        while let Some(entry) = self.pop()? {
            self.push_neighbours(entry)?;
        }
        Ok(self.reached.iter().copied().filter(|&entry| self.is_food(entry)).min())
    }

    /// The shark's own cell is never its prey.
    fn is_food(&self, entry: QueueEntry) -> bool {
        entry.distance > 0 && self.shark.food_in(self.terrain.content(entry.cell)).is_some()
    }

    fn pop(&mut self) -> Result<Option<QueueEntry>, Exploded> {
        let Some(entry) = self.frontier.pop() else { return Ok(None) };
        self.marks[entry.cell].is_visited = true;
        self.note(Operation::Pop(entry))?;
        Ok(Some(entry))
    }

    fn push_neighbours(&mut self, from: QueueEntry) -> Result<(), Exploded> {
        for way in self.trace.method.order().ways() {
            let operation = match self.neighbour(from.cell, way) {
                Ok(cell) => {
                    let entry = QueueEntry { distance: from.distance + 1, cell };
                    self.push(entry);
                    self.marks[cell].entered_by = Some(way);
                    Operation::Push(way, entry)
                }
                Err(why) => Operation::Refuse(way, why),
            };
            self.note(operation)?;
        }
        Ok(())
    }

    fn neighbour(&self, from: Cell, way: Direction) -> Result<Cell, Refusal> {
        let cell =
            self.terrain.extent().neighbour(from, way).ok_or(Refusal::Blocked(Blocked::Edge))?;
        if self.marks[cell].is_visited {
            return Err(Refusal::Visited);
        }
        let step =
            self.shark.check_step(self.terrain.content(from), way, self.terrain.content(cell));
        step.map(|()| cell).map_err(Refusal::Blocked)
    }

    fn push(&mut self, entry: QueueEntry) {
        let mark = &mut self.marks[entry.cell];
        if mark.pushes == 0 {
            self.reached.push(entry);
        }
        mark.pushes += 1;
        mark.is_visited = self.trace.method != Method::MarkOnPop;
        self.frontier.push(entry);
        self.trace.cost.note_push(self.frontier.len());
    }

    fn note(&mut self, operation: Operation) -> Result<(), Exploded> {
        let operations = &mut self.trace.operations;
        if operations.len() < self.room {
            operations.push(operation);
            return Ok(());
        }
        if operations.len() == self.room {
            operations.push(Operation::Skip);
        }
        if self.trace.method == Method::MarkOnPop { Err(Exploded) } else { Ok(()) }
    }
}
