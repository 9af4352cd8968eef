//! An order of meals that would give a wrong number, for a program that could not be followed.

use super::{ProgramRun, Response};
use crate::{mistakes::meal_replay::MealReplay, rules::Position};

/// With more, nearly any number can be had, and the guess would say nothing.
const MOST_DEPARTURES: u32 = 3;
/// How many cells it may search in all. Counted and not timed, so that every machine guesses alike.
const MOST_CELLS: usize = 3_000_000;

/// It departs from the rules as seldom as can be, each time by taking other food or by stopping.
pub fn guess(start: &Position, response: Response) -> Option<ProgramRun> {
    let wanted = u64::try_from(response.number()?).ok()?;
    let mut search = GuessSearch { wanted, only_ties: true, cells_left: MOST_CELLS };
    for departures in 1..=MOST_DEPARTURES {
        // A tie that is settled wrongly is the likeliest departure.
        for only_ties in [true, false] {
            search.only_ties = only_ties;
            if let Some(replay) = search.finish(MealReplay::after(start, &[]), departures) {
                let meals = replay.meals.iter().map(|shark| shark.cell).collect();
                let shark = ProgramRun::seen(start, meals, response);
                return shark
                    .broken_rule
                    .is_some()
                    .then_some(ProgramRun { is_a_guess: true, ..shark });
            }
        }
    }
    None
}

struct GuessSearch {
    wanted: u64,
    only_ties: bool,
    cells_left: usize,
}

impl GuessSearch {
    /// Adds the rest of the meals, if it finds them.
    fn finish(&mut self, replay: MealReplay, departures: u32) -> Option<MealReplay> {
        if self.cells_left == 0 {
            return None;
        }
        self.cells_left = self.cells_left.saturating_sub(replay.board.extent().area());
        let reachable_food = replay.reachable_food();
        if replay.shark.seconds == self.wanted {
            let may_stop = reachable_food.is_empty() || (departures > 0 && !self.only_ties);
            return may_stop.then_some(replay);
        }
        for (place, &food) in reachable_food.iter().enumerate() {
            let Some(departures) = departures.checked_sub((place > 0).into()) else { break };
            let is_too_far = replay.shark.seconds + u64::from(food.distance) > self.wanted;
            if is_too_far || (self.only_ties && food.distance > reachable_food[0].distance) {
                break;
            }
            let mut next = replay.clone();
            next.eat(food);
            if let Some(finished) = self.finish(next, departures) {
                return Some(finished);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, mistakes::boards::suite, rules::letters::spell_cells};

    fn answer(number: i128) -> Response {
        Response::Answer { number, is_noisy: false }
    }

    #[test]
    fn a_guess_gives_the_number_and_accuses_nobody() {
        let level: Level = "4\n6 0 0 0\n6 9 0 0\n1 0 1 0\n0 6 1 0".parse().unwrap();
        let guessed = |number| guess(level.start(), answer(number));
        let shark = guessed(6).unwrap();
        assert_eq!(spell_cells(&shark.meals), "2,2 3,2 2,0");
        assert_eq!(shark.broken_rule.unwrap().id(), "not-leftmost");
        assert_eq!((shark.seen_meals(), shark.broke()), (None, None));
        assert_eq!(guessed(2).unwrap().broken_rule.unwrap().id(), "stopped-early");
        assert_eq!([-1, 1, 5, 99].map(guessed), [None, None, None, None]);
    }

    #[test]
    fn the_search_gives_up_on_a_full_board() {
        let fish = |start: &Position| crate::rules::greedy_end(start).eaten;
        let fullest = suite().into_iter().max_by_key(fish).unwrap();
        assert_eq!(guess(&fullest, answer(1 << 40)), None);
    }
}
