//! The best route. At every moment the search holds a legal route no worse than the greedy one and
//! true bounds, and it calls a route the best only when they meet.
//!
//! On a plain board a route is searched for as an order of meals. That loses nothing: a fish eaten
//! on the way to another only makes the shark larger sooner. Other boards go to [`pieces`].
//! `docs/solver.md` has the methods.

mod analysis;
mod annealing;
mod beam_search;
mod best;
mod held_karp;
mod last_meals;
mod look_ahead;
mod medal;
mod pieces;
mod problem;
mod progress;
mod proof;
mod review;

#[cfg(test)]
mod campaign_tests;
#[cfg(test)]
mod tests;

pub use analysis::{
    Budget, LevelAnalysis, Rating, Thinking, examine, makes_a_difference, rate, removable_pieces,
    without_piece,
};
pub use best::Best;
pub use last_meals::{ENDING_MEALS, greedy_ending};
#[cfg(test)]
pub use look_ahead::look_ahead;
pub use medal::{Medal, Target};
pub use progress::ShouldContinue;
pub use review::{FirstLoss, first_loss};

use crate::rules::{Cell, Direction, Position, Run, Searcher};
use problem::Problem;
use progress::{KeepGoing, SearchProgress};
use proof::Proof;

/// On a plain board with more fish to eat, only the last meals are searched.
pub const MOST_FISH: usize = Problem::MOST_FISH;

/// Searches from `start`, which may be any moment of a run; meals and seconds count from there.
/// `known` is a way to begin, such as a player's: the result is no worse than it either.
/// On a shepherd level it looks for rocks, and takes no notice of `known` or of those placed.
pub fn fastest(
    start: &Position,
    known: &[Direction],
    should_continue: impl ShouldContinue,
) -> Best {
    fastest_with_work(start, known, should_continue).0
}

/// [`fastest`], and the work that it took.
fn fastest_with_work(
    start: &Position,
    known: &[Direction],
    mut should_continue: impl ShouldContinue,
) -> (Best, u64) {
    let start = start.as_start().without_placed_rocks();
    let mut first = Run::greedy(start.clone());
    let mut best = Best::of_greedy(&first);
    if start.is_steered() && !known.is_empty() {
        let seeded = finished(&start, known);
        if best.offer(&seeded) {
            first = seeded;
        }
    }
    let mut progress = SearchProgress::new(best, &mut should_continue);
    if start.board.extent().area() > Problem::MOST_CELLS {
        return (progress.best, 0);
    }
    if !start.is_plain() {
        let _stopped = pieces::improve(&start, &mut progress);
    } else if first.meals().len() <= Problem::MOST_FISH {
        let _stopped = improve(&first, &mut progress);
    } else {
        let _stopped = last_meals::improve(&first, &mut progress);
    }
    (progress.best, progress.work)
}

/// A whole run: `steps` up to their last meal if they are legal, and then the greedy shark's.
fn finished(start: &Position, steps: &[Direction]) -> Run {
    let mut run = Run::replay(start.clone(), steps).unwrap_or_else(|_| Run::new(start.clone()));
    run.truncate(run.score().seconds);
    run.finish_greedily(|_| ());
    run
}

/// A whole run that goes to each of those fish in turn. The rules themselves swim it, so it is
/// legal whatever a search believed about the distances.
fn run_for_meals(start: &Position, meals: impl Iterator<Item = Cell>) -> Run {
    // On a plain board a meal on the way does no harm. Elsewhere it may shut an arch.
    let find_path = if start.is_plain() { Searcher::path_to } else { Searcher::path_around_food };
    let mut position = start.clone();
    let mut searcher = Searcher::default();
    let mut steps = Vec::new();
    for cell in meals {
        if position.board[cell].fish().is_some() {
            let path = find_path(&mut searcher, &position.board, &position.shark, cell);
            steps
                .extend(path.into_iter().flatten().take_while(|&step| position.step(step).is_ok()));
        }
    }
    finished(start, &steps)
}

/// [`fastest`], for someone who looks on. `news` gets each improvement and whether the search is
/// still going, and last of all the result.
pub fn fastest_with_news(
    start: &Position,
    known: &[Direction],
    work: u64,
    wanted: impl Fn() -> bool,
    mut news: impl FnMut(&Best, bool),
) {
    const QUIET: u64 = 100_000_000;
    let mut told = None;
    let mut quiet_until = 0;
    let best = fastest(start, known, |best: &Best, done| {
        let figures = Some((best.score, best.bound()));
        if figures != told && done >= quiet_until {
            told = figures;
            quiet_until = done + QUIET;
            news(best, true);
        }
        done < work && wanted()
    });
    news(&best, false);
}

/// Tries what is quick, and then takes turns at the proof and at annealing, with more work each time.
fn improve(first: &Run, progress: &mut SearchProgress) -> KeepGoing {
    /// How many times the work of annealing the proof gets.
    const PROOFS_SHARE: usize = 10;
    progress.spend(0)?;
    let problem = Problem::measure(first, progress)?;
    let mut annealer = annealing::Annealer::new(&problem);
    annealer.run(100 * problem.fish(), progress)?;
    let multipliers = held_karp::LagrangeMultipliers::tune(&problem, progress)?;
    let mut moves = 400 * problem.fish();
    annealer.run(moves, progress)?;
    beam_search::search(&problem, &multipliers, progress)?;
    let is_provable = problem.fish() <= Proof::MOST_FISH;
    let mut proof = if is_provable { Some(Proof::new(&problem, progress)?) } else { None };
    loop {
        moves = (2 * moves).min(1 << 26);
        let until = progress.work + moves as u64 * (PROOFS_SHARE * annealing::WORK_PER_MOVE) as u64;
        while let Some(proof) =
            proof.as_mut().filter(|proof| !proof.is_over() && progress.work < until)
        {
            for order in proof.advance(progress)? {
                annealer.polish(&order, progress)?;
            }
        }
        annealer.run(moves, progress)?;
    }
}
