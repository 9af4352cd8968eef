//! What the program's board and the rules' board show at one step.

use super::{Cells, Recording};
use crate::{
    mistakes::meal_replay::MealReplay,
    rules::{Cell, DirectionOrder, GreedyHunts, Position, QueueEntry},
};

/// One step, as two boards.
#[derive(Clone, Debug)]
pub struct Moment {
    pub own: SearchView,
    pub right: SearchView,
    /// Whether the size of the program's shark was read from the program.
    pub has_own_size: bool,
}

/// A board, with a search that is under way on it.
#[derive(Clone, Debug)]
pub struct SearchView {
    pub position: Position,
    pub visited: Vec<Cell>,
    /// As the grid has them, each with whether it is right.
    pub distances: Vec<(Cell, i64, bool)>,
    /// From the front, and still with the entry that this step takes. `None` if no queue is known.
    pub queue: Option<Vec<Cell>>,
    /// That entry's place.
    pub taken: Option<usize>,
    pub eats: Option<Cell>,
}

/// All that a right search pushes, in order.
pub fn right_search(replay: &MealReplay, order: DirectionOrder) -> Vec<QueueEntry> {
    let mut entries = vec![QueueEntry { distance: 0, cell: replay.shark.cell }];
    let mut head = 0;
    while let Some(&QueueEntry { distance, cell }) = entries.get(head) {
        head += 1;
        for next in
            order.ways().into_iter().filter_map(|way| replay.board.extent().neighbour(cell, way))
        {
            if replay.shark.can_enter(replay.board[next])
                && entries.iter().all(|entry| entry.cell != next)
            {
                entries.push(QueueEntry { distance: distance + 1, cell: next });
            }
        }
    }
    entries
}

impl Recording {
    pub fn moment(&self, place: usize, start: &Position) -> Moment {
        let step = &self.steps[place];
        let own = MealReplay::after(start, &self.meals[..step.meals]);
        let right_meals: Vec<Cell> =
            GreedyHunts::new(start.clone()).map(|(prey, _)| prey.cell()).take(step.meals).collect();
        let right = MealReplay::after(start, &right_meals);
        let size = self.size.as_ref().and_then(|name| self.number_at(place, name));
        let size =
            size.and_then(|size| u32::try_from(size).ok()).filter(|size| (1..1000).contains(size));
        let mut moment = Moment {
            own: self.own_view(place, start, &own),
            right: self.right_view(place, start, &right),
            has_own_size: size.is_some(),
        };
        moment.own.position.shark.size = size.unwrap_or(own.shark.size);
        moment
    }

    fn own_view(&self, place: usize, start: &Position, replay: &MealReplay) -> SearchView {
        let step = &self.steps[place];
        let mut view = SearchView { eats: step.eats, ..SearchView::of(start, replay) };
        let search = step.search.unwrap_or_default();
        let flood = replay.flood();
        let judged = |&(cell, number): &(Cell, i64)| {
            let is_right =
                number.saturating_sub(search.start_distance) == i64::from(flood.distances[cell]);
            (cell, number, is_right || cell == replay.shark.cell || step.search.is_none())
        };
        view.distances = self.distances_at(place).unwrap_or_default().iter().map(judged).collect();
        view.visited.extend(view.distances.iter().map(|entry| entry.0));
        for variable in self.variables_at(place) {
            if let Some(Cells::Visited(cells)) = &variable.cells {
                view.visited.extend(cells);
            }
        }
        view.queue = self.queue_at(place).map(<[Cell]>::to_vec);
        if let (Some(queue), Some((taken, cell))) = (&mut view.queue, search.taken) {
            queue.insert(taken, cell);
            view.taken = Some(taken);
        }
        view
    }

    /// It has pushed and popped as many cells as the program has.
    fn right_view(&self, place: usize, start: &Position, replay: &MealReplay) -> SearchView {
        let step = &self.steps[place];
        let mut view = SearchView::of(start, replay);
        let entries = right_search(replay, self.order);
        let start_distance = step.search.map_or(0, |search| search.start_distance);
        let distance = |entry: &QueueEntry| {
            (entry.cell, start_distance.saturating_add(entry.distance.into()), true)
        };
        view.distances = entries.iter().map(distance).collect();
        if let Some(search) = step.search.filter(|_| self.queue_at(place).is_some()) {
            let pushes = search.pushes.min(entries.len());
            let front = (search.pops - usize::from(search.taken.is_some())).min(pushes);
            view.visited = entries[..pushes].iter().map(|entry| entry.cell).collect();
            view.queue = Some(view.visited[front..].to_vec());
            view.taken = search.taken.map(|_| 0).filter(|_| front < pushes);
        }
        if step.eats.is_some() || place + 1 == self.steps.len() {
            view.eats = replay.reachable_food().first().map(|food| food.cell);
        }
        view
    }
}

impl SearchView {
    fn of(start: &Position, replay: &MealReplay) -> Self {
        Self {
            position: Position {
                board: replay.board.clone(),
                shark: replay.shark,
                ..start.clone()
            },
            visited: Vec::new(),
            distances: Vec::new(),
            queue: None,
            taken: None,
            eats: None,
        }
    }
}
