//! Follows a recording's meals and searches, and finds the first step at which they part from the rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Recording, SearchProgress, cells::Numbers, moment::right_search};
use crate::{
    judge::{BrokenRule, Counterexample, Response, syntax::SharkVariables},
    mistakes::meal_replay::MealReplay,
    rules::{Cell, DirectionOrder, Flood, Terrain},
};

/// What is wrong at a step. Each figure that is not the program's own is the rules'.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parting {
    /// A search begins away from the shark.
    Start {
        cell: Cell,
        shark: Cell,
    },
    /// A cell leaves the queue while a nearer one waits.
    Order {
        cell: Cell,
        distance: u32,
        waiting: Cell,
        nearer: u32,
        is_newest: bool,
    },
    /// `right` is `None` for a cell that the shark cannot reach.
    Distance {
        cell: Cell,
        distance: i64,
        right: Option<u32>,
    },
    Size {
        name: String,
        size: i64,
        right: u32,
    },
    /// Of the meals since it last grew.
    Count {
        name: String,
        count: i64,
        right: u32,
    },
    Total {
        name: String,
        seconds: i64,
        right: u64,
    },
    Rule(BrokenRule),
    /// Nothing was seen to go wrong before the run ended.
    End,
    /// Nor before the recording did.
    Unfinished,
}

struct Follower<'a> {
    recording: &'a mut Recording,
    failure: &'a Counterexample,
    roles: &'a SharkVariables,
    /// The rules' shark, after the program's meals so far.
    replay: MealReplay,
    flood: Flood,
    /// The line at which each search begins.
    start_line: Option<usize>,
    search: Option<SearchProgress>,
    /// For each search, the meals before it and the cells that it pushed.
    pushed: Vec<(usize, Vec<Cell>)>,
    popped: Vec<Cell>,
    /// Whether this search's grid was seen to count steps from the shark.
    counts_steps: Option<bool>,
}

/// `boards` are the values of the program's own board. `has_ended` is whether the last step is the run's.
pub fn follow(
    recording: &mut Recording,
    boards: &BTreeMap<usize, Numbers>,
    roles: &SharkVariables,
    failure: &Counterexample,
    has_ended: bool,
) {
    recording.size.clone_from(&roles.size);
    let replay = MealReplay::after(&failure.board, &[]);
    let mut follower = Follower {
        recording,
        failure,
        roles,
        flood: replay.flood(),
        replay,
        start_line: None,
        search: None,
        pushed: Vec::new(),
        popped: Vec::new(),
        counts_steps: None,
    };
    let mut board = None;
    for step in 0..follower.recording.steps.len() {
        let now =
            follower.recording.steps[step].variables.iter().find_map(|place| boards.get(place));
        follower.follow_meals(step, board, now);
        board = now.or(board);
        follower.follow_queue(step);
        follower.follow_distances(step);
        follower.recording.steps[step].search = follower.search;
    }
    follower.settle_order();
    if has_ended {
        follower.end();
    }
}

impl Follower<'_> {
    fn part(&mut self, step: usize, parting: Parting) {
        self.recording.parting.get_or_insert((step, parting));
    }

    /// A meal is a fish that goes from the program's board.
    fn follow_meals(&mut self, step: usize, before: Option<&Numbers>, now: Option<&Numbers>) {
        let failure = self.failure;
        let has_fish = |board: &Numbers, cell: Cell| {
            let size = failure.board.board[cell].fish().map(|size| i64::from(size.get()));
            board.get(&cell).copied() == size
        };
        // The recording may begin in the middle of the run.
        if let (0, Some(now), Some(shark)) = (step, now, &failure.shark) {
            for &cell in shark.meals.iter().take_while(|&&cell| !has_fish(now, cell)) {
                self.eat(cell);
            }
        }
        self.recording.steps[step].meals = self.recording.meals.len();
        let (Some(before), Some(now)) = (before, now) else { return };
        let is_gone = |&cell: &Cell| has_fish(before, cell) && !has_fish(now, cell);
        let eaten = self.replay.board.fish().map(|(cell, _)| cell).find(is_gone);
        // Before its first search it can only be clearing what it takes for the shark.
        if let Some(cell) = eaten.filter(|_| self.has_begun() || !self.recording.has_a_queue()) {
            self.recording.steps[step].eats = Some(cell);
            self.eat_at(step, cell);
        }
    }

    fn has_begun(&self) -> bool {
        !self.pushed.is_empty() || !self.recording.meals.is_empty()
    }

    fn eat(&mut self, cell: Cell) {
        self.recording.meals.push(cell);
        self.replay.eat_at(cell);
        self.flood = self.replay.flood();
        self.search = None;
    }

    fn eat_at(&mut self, step: usize, cell: Cell) {
        let right = self.replay.reachable_food().first().map(|food| food.cell);
        self.eat(cell);
        if right != Some(cell) && self.recording.parting.is_none() {
            let rule =
                BrokenRule::first(&self.failure.board, &self.recording.meals, Response::Crash);
            self.recording.parting = rule.map(|rule| (step, Parting::Rule(rule)));
        }
    }

    fn follow_queue(&mut self, step: usize) {
        if let Some(search) = &mut self.search {
            search.taken = None;
        }
        let Some(now) = self.recording.queue_at(step).map(<[Cell]>::to_vec) else { return };
        let before = step.checked_sub(1).and_then(|step| self.recording.queue_at(step));
        let before = before.unwrap_or_default().to_vec();
        let line = self.recording.steps[step].line;
        let is_fresh = |cell: &Cell| step > 0 && !before.contains(cell);
        let shark = self.replay.shark.cell;
        let first = match now[..] {
            [cell] if self.start_line == Some(line) => Some(cell),
            [cell] if self.start_line.is_none() && is_fresh(&cell) => Some(cell),
            // What the search before left in the queue may still be there.
            _ if self.search.is_none() && self.has_begun() => {
                now.iter().copied().find(|cell| *cell == shark && is_fresh(cell))
            }
            _ => None,
        };
        if let Some(cell) = first {
            self.start_line = Some(line);
            return self.begin_search(step, cell);
        }
        // Some programs empty the queue at a meal, and go straight on to the cells beside the shark.
        if let (None, [], &[cell]) = (self.search, &before[..], &now[..])
            && cell.manhattan_distance(shark) == 1
        {
            self.begin_search(step, shark);
            self.search = self.search.map(|search| SearchProgress { pops: 1, ..search });
            self.popped.push(shark);
        }
        let (Some(search), Some((_, pushed))) = (&mut self.search, self.pushed.last_mut()) else {
            return;
        };
        let count =
            |cells: &[Cell], cell: &Cell| cells.iter().filter(|other| *other == cell).count();
        if now.len() == before.len() + 1 {
            pushed.extend(now.iter().find(|cell| count(&now, cell) > count(&before, cell)));
            search.pushes += 1;
        } else if now.len() + 1 == before.len()
            && let Some(place) =
                before.iter().position(|cell| count(&now, cell) < count(&before, cell))
        {
            search.pops += 1;
            search.taken = Some((place, before[place]));
            self.check_order(step, before[place], &now, place == now.len());
        }
    }

    fn check_order(&mut self, step: usize, cell: Cell, queue: &[Cell], is_newest: bool) {
        self.popped.push(cell);
        let distance = self.flood.distances[cell];
        let waiting = queue.iter().filter(|other| !self.popped.contains(other));
        let nearest = waiting.map(|&other| (self.flood.distances[other], other)).min();
        if let Some((nearer, waiting)) = nearest
            && nearer < distance
            && distance != Flood::UNREACHED
        {
            self.part(step, Parting::Order { cell, distance, waiting, nearer, is_newest });
        }
    }

    fn begin_search(&mut self, step: usize, cell: Cell) {
        // Some programs clear a fish only once the next search is under way, and some keep no board.
        if self.has_begun() && self.replay.board[cell].fish().is_some() {
            self.eat_at(step, cell);
            self.recording.steps[step].meals += 1;
        }
        if cell != self.replay.shark.cell {
            self.part(step, Parting::Start { cell, shark: self.replay.shark.cell });
        }
        self.check_growth(step);
        self.search = Some(SearchProgress { pushes: 1, ..SearchProgress::default() });
        self.pushed.push((self.recording.meals.len(), vec![cell]));
        self.popped.clear();
        self.counts_steps = None;
    }

    /// Growing comes before or after a meal's other lines, so it is checked when the next search begins.
    fn check_growth(&mut self, step: usize) {
        let shark = self.replay.shark;
        let own = self.failure.shark.as_ref();
        if own.is_none_or(|own| own.wrong_size.is_none()) {
            return;
        }
        let differing = |name: &Option<String>, right: u32| {
            let name = name.clone()?;
            let number = self
                .recording
                .number_at(step, &name)
                .filter(|&number| number != i64::from(right))?;
            let step = self.last_change(step, &name);
            Some((step, self.recording.variable_at(step, &name)?.name.clone(), number))
        };
        if let Some((step, name, count)) = differing(&self.roles.count, shark.towards_next) {
            self.part(step, Parting::Count { name, count, right: shark.towards_next });
        } else if let Some((step, name, size)) = differing(&self.roles.size, shark.size) {
            self.part(step, Parting::Size { name, size, right: shark.size });
        }
    }

    /// Since the search before. If there was none, then that is what is wrong, and it shows at `step`.
    fn last_change(&self, step: usize, name: &str) -> usize {
        let number = |step| self.recording.number_at(step, name);
        let is_in_a_search = |step: usize| self.start_line == Some(self.recording.steps[step].line);
        let mut since = (1..step).rev().take_while(|&earlier| !is_in_a_search(earlier));
        since
            .find(|&earlier| {
                number(earlier - 1).zip(number(earlier)).is_some_and(|(old, new)| old != new)
            })
            .unwrap_or(step)
    }

    fn follow_distances(&mut self, step: usize) {
        let (Some(now), Some(search)) = (self.recording.distances_at(step), &mut self.search)
        else {
            return;
        };
        let shark = self.replay.shark.cell;
        if self.counts_steps.is_none() {
            search.start_distance =
                now.iter().find(|entry| entry.0 == shark).map_or(0, |entry| entry.1);
        }
        let Some(before) = step.checked_sub(1).and_then(|step| self.recording.distances_at(step))
        else {
            return;
        };
        let written: Vec<_> =
            now.iter().filter(|entry| entry.0 != shark && !before.contains(entry)).collect();
        let [&(cell, number)] = written[..] else { return };
        let distance = number.saturating_sub(search.start_distance);
        let right = Some(self.flood.distances[cell]).filter(|&right| right != Flood::UNREACHED);
        if *self.counts_steps.get_or_insert(distance == 1) && right.map(i64::from) != Some(distance)
        {
            self.part(step, Parting::Distance { cell, distance, right });
        }
    }

    fn settle_order(&mut self) {
        let agreement = |order: &DirectionOrder| -> usize {
            let alike = |(meals, pushed): &(usize, Vec<Cell>)| {
                let replay =
                    MealReplay::after(&self.failure.board, &self.recording.meals[..*meals]);
                let right = right_search(&replay, *order);
                pushed.iter().zip(right).take_while(|(own, right)| **own == right.cell).count()
            };
            self.pushed.iter().take(3).map(alike).sum()
        };
        self.recording.order = DirectionOrder::all().max_by_key(agreement).unwrap_or_default();
    }

    fn end(&mut self) {
        let last = self.recording.steps.len() - 1;
        match self
            .failure
            .shark
            .as_ref()
            .filter(|shark| !shark.is_a_guess)
            .and_then(|shark| shark.broken_rule)
        {
            Some(rule @ BrokenRule::Seconds { printed, .. }) => {
                let (step, parting) =
                    self.wrong_total(printed).unwrap_or((last, Parting::Rule(rule)));
                self.part(step, parting);
            }
            Some(rule @ BrokenRule::StoppedEarly { .. }) => self.part(last, Parting::Rule(rule)),
            _ => self.part(last, Parting::End),
        }
    }

    /// The first wrong value of the variable that starts at 0, changes once a meal, and is printed.
    fn wrong_total(&self, printed: i128) -> Option<(usize, Parting)> {
        let recording = &*self.recording;
        let last = recording.steps.iter().rposition(|step| !step.variables.is_empty())?;
        let totals =
            recording.variables_at(last).filter(|variable| variable.text == printed.to_string());
        for name in totals.map(|variable| &variable.name) {
            let mut values: Vec<(usize, i64)> = (0..=last)
                .filter_map(|step| Some((step, recording.number_at(step, name)?)))
                .collect();
            values.dedup_by_key(|(_, value)| *value);
            if values[0].1 == 0 && values.len() == self.replay.meals.len() + 1 {
                let mut sums = values[1..].iter().zip(&self.replay.meals);
                let (&(step, seconds), shark) =
                    sums.find(|((_, own), shark)| u64::try_from(*own) != Ok(shark.seconds))?;
                return Some((
                    step,
                    Parting::Total { name: name.clone(), seconds, right: shark.seconds },
                ));
            }
        }
        None
    }
}
