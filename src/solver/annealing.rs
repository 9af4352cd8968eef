//! Simulated annealing on the order of meals. It proves nothing, but it finds good routes fast.
//!
//! An order costs what it would on the grown shark's distances, which a move changes in a few
//! edges, plus a surcharge for the early meals, which is recounted only if a move touches them.

use oorandom::Rand32;

use super::{
    KeepGoing, SearchProgress,
    problem::{FAR, MealOrder, Problem},
};

pub const WORK_PER_MOVE: usize = 50;
const NEIGHBOURS: usize = 10;

/// A rearrangement of the places `first..=last` of the tour.
#[derive(Clone, Copy)]
struct Move {
    first: usize,
    last: usize,
    kind: MoveKind,
}

#[derive(Clone, Copy)]
enum MoveKind {
    Reverse,
    SwapEnds,
    /// The part from this place on comes first. Either part may be turned round.
    Rotate {
        split: usize,
        turn_front: bool,
        turn_back: bool,
    },
}

impl Move {
    /// Where the fish that ends up at `place` comes from.
    fn source(self, place: usize) -> usize {
        let Self { first, last, kind } = self;
        if !(first..=last).contains(&place) {
            return place;
        }
        match kind {
            MoveKind::Reverse => first + last - place,
            MoveKind::SwapEnds if place == first || place == last => first + last - place,
            MoveKind::SwapEnds => place,
            MoveKind::Rotate { split, turn_front, turn_back } => {
                let offset = place - first;
                let moved_up = last + 1 - split;
                match offset.checked_sub(moved_up) {
                    None if turn_front => last - offset,
                    None => split + offset,
                    Some(offset) if turn_back => split - 1 - offset,
                    Some(offset) => first + offset,
                }
            }
        }
    }

    /// The places whose edge from the place before changes: as they are, and as they will be.
    fn seams(self) -> [[Option<usize>; 4]; 2] {
        let Self { first, last, kind } = self;
        let with = |a, b| [Some(first), Some(last + 1), a, b];
        match kind {
            MoveKind::SwapEnds if last > first + 1 => [with(Some(first + 1), Some(last)); 2],
            MoveKind::Reverse | MoveKind::SwapEnds => [with(None, None); 2],
            MoveKind::Rotate { split, .. } => {
                [with(Some(split), None), with(Some(first + last + 1 - split), None)]
            }
        }
    }
}

/// Improves a route by simulated annealing.
pub struct Annealer<'a> {
    problem: &'a Problem,
    random: Rand32,
    neighbours: Vec<Vec<u16>>,
    /// The start, and then the order.
    tour: Vec<u16>,
    places: Vec<usize>,
    meals_before_last_table: usize,
}

impl<'a> Annealer<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let nearest = |node: usize| {
            let steps = problem.last_table().from(node);
            let mut others: Vec<u16> =
                (0..problem.fish() as u16).filter(|&o| usize::from(o) != node).collect();
            let rank = |&other: &u16| (steps[usize::from(other)], other);
            if others.len() > NEIGHBOURS {
                others.select_nth_unstable_by_key(NEIGHBOURS, rank);
            }
            let mut nearest = others[..others.len().min(NEIGHBOURS)].to_vec();
            nearest.sort_by_key(rank);
            nearest
        };
        let neighbours = (0..=problem.fish()).map(nearest).collect();
        let places = vec![0; problem.fish() + 1];
        let meals_before_last_table = problem.meals_before_last_table();
        Self {
            problem,
            random: Rand32::new(1),
            neighbours,
            tour: Vec::new(),
            places,
            meals_before_last_table,
        }
    }

    /// Heats the best route, cools it over `moves` moves, and offers the best that it met.
    pub(super) fn run(&mut self, moves: usize, progress: &mut SearchProgress) -> KeepGoing {
        // A short run could not cool from far up.
        let warmth = if moves > 1000 * self.problem.fish() { 80 } else { 40 };
        self.cool(&self.problem.order_of(&progress.best.steps), warmth, moves, progress)
    }

    /// The same for an order whose outline is worth keeping.
    pub(super) fn polish(&mut self, order: &MealOrder, progress: &mut SearchProgress) -> KeepGoing {
        self.cool(order, 30, 100 * self.problem.fish(), progress)
    }

    /// `warmth` is the first heat, in 256ths of an average swim.
    fn cool(
        &mut self,
        order: &MealOrder,
        warmth: i64,
        moves: usize,
        progress: &mut SearchProgress,
    ) -> KeepGoing {
        let fish = self.problem.fish();
        self.tour = vec![self.problem.start_node() as u16];
        self.tour.extend(order);
        for place in 0..=fish {
            self.places[usize::from(self.tour[place])] = place;
        }
        let mut surcharge = self.surcharge(|place| place).unwrap_or_default();
        let mut cost =
            surcharge + (1..=fish).map(|place| self.edge(place, |place| place)).sum::<i64>();
        let mut least = cost;
        let mut best = self.tour.clone();
        let hottest = cost * warmth / fish as i64;
        let mut heat = hottest;
        let mut stop = KeepGoing::Continue(());

        for done in 0..moves {
            if done % 256 == 0 {
                heat = hottest - hottest * 7 * done as i64 / (8 * moves as i64);
                stop = progress.spend(256 * WORK_PER_MOVE);
                if stop.is_break() {
                    break;
                }
            }
            let Some(change) = self.propose() else { continue };
            // Leading zeros are an exponential variable in whole numbers, the same on any machine.
            let luck = self.random.rand_u32();
            let allowed = (heat * i64::from(luck.leading_zeros() * 16 + (luck & 15))) >> 12;
            let [before, after] = change.seams();
            let removed: i64 = before.iter().flatten().map(|&place| self.edge(place, |p| p)).sum();
            let added: i64 =
                after.iter().flatten().map(|&place| self.edge(place, |p| change.source(p))).sum();
            let recounted = if change.first > self.meals_before_last_table {
                Some(surcharge)
            } else if added - removed - surcharge <= allowed {
                self.surcharge(|place| change.source(place))
            } else {
                None
            };
            let Some(recounted) = recounted else { continue };
            let delta = added - removed + recounted - surcharge;
            if delta <= allowed {
                self.apply(change);
                cost += delta;
                surcharge = recounted;
                if cost < least {
                    least = cost;
                    best.copy_from_slice(&self.tour);
                }
            }
        }
        if least < progress.best.seconds() as i64 {
            progress.offer(self.problem, &best[1..].to_vec());
        }
        stop
    }

    /// Most moves put a fish next to one of its neighbours.
    fn propose(&mut self) -> Option<Move> {
        let fish = self.problem.fish();
        let luck = self.random.rand_u32() as usize;
        // The early meals are few but cost the most, so they get more than their share of tries.
        let among = if luck >> 20 & 7 == 0 { self.meals_before_last_table + 1 } else { fish + 1 };
        let here = self.random.rand_range(0..among as u32) as usize;
        let near = &self.neighbours[usize::from(self.tour[here])];
        let there = match luck >> 23 & 7 {
            0 => 1 + self.random.rand_range(0..among.min(fish) as u32) as usize,
            _ => self.places[usize::from(*near.get((luck & 255) % near.len().max(1))?)],
        };
        let (low, high) = (here.min(there), here.max(there));
        let heads = luck >> 8 & 1 == 1;
        let (first, last, kind) = match luck >> 9 & 7 {
            0 => (low + 1, high, MoveKind::Reverse),
            1 => (low, high.checked_sub(1)?, MoveKind::Reverse),
            2 if heads => (low + 1, high, MoveKind::SwapEnds),
            2 => (low + 1, fish, MoveKind::Reverse),
            _ => {
                // A piece that has `there` at one end goes beside `here`.
                let length = [0, 0, 0, 1, 1, 2, 3, luck >> 26][luck >> 12 & 7];
                let (from, to) = if heads {
                    (there, there + length)
                } else {
                    (there.checked_sub(length)?, there)
                };
                let follows = luck >> 15 & 1 == 1;
                let gap = here + usize::from(follows);
                let turn = heads != follows;
                if gap < from {
                    (gap, to, MoveKind::Rotate { split: from, turn_front: turn, turn_back: false })
                } else if gap > to + 1 {
                    (
                        from,
                        gap - 1,
                        MoveKind::Rotate { split: to + 1, turn_front: false, turn_back: turn },
                    )
                } else {
                    return None;
                }
            }
        };
        (1 <= first && first < last && last <= fish).then_some(Move { first, last, kind })
    }

    /// The swim into `place`, on the grown shark's distances. Past the end there is none.
    fn edge(&self, place: usize, source: impl Fn(usize) -> usize) -> i64 {
        if place == self.tour.len() {
            return 0;
        }
        let [from, to] = [place - 1, place].map(|place| usize::from(self.tour[source(place)]));
        self.problem.last_table().from(from)[to].into()
    }

    /// `None` if the shark could not eat in that order.
    fn surcharge(&self, source: impl Fn(usize) -> usize) -> Option<i64> {
        let mut from = self.problem.start_node();
        let mut sum = 0;
        for meal in 0..self.meals_before_last_table {
            let to = usize::from(self.tour[source(meal + 1)]);
            let steps = self.problem.table_for(meal).from(from)[to];
            if steps == FAR {
                return None;
            }
            sum += i64::from(steps - self.problem.last_table().from(from)[to]);
            from = to;
        }
        Some(sum)
    }

    fn apply(&mut self, Move { first, last, kind }: Move) {
        let part = &mut self.tour[first..=last];
        match kind {
            MoveKind::Reverse => part.reverse(),
            MoveKind::SwapEnds => part.swap(0, last - first),
            MoveKind::Rotate { split, turn_front, turn_back } => {
                part.rotate_left(split - first);
                let (front, back) = part.split_at_mut(last + 1 - split);
                if turn_front {
                    front.reverse();
                }
                if turn_back {
                    back.reverse();
                }
            }
        }
        for (place, &node) in (first..).zip(&self.tour[first..=last]) {
            self.places[usize::from(node)] = place;
        }
    }
}
