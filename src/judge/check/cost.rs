//! A program whose answers are right and which takes too much: why, and how much.

use std::time::Duration;

use oorandom::Rand32;

use super::{Trial, case::Case};
use crate::{
    judge::{CheckStage, Diagnosis, Response, Slowness, Unrunnable, pattern::pattern},
    mistakes::{Mistake, boards::winding_way, diagnose::filled},
    rules::{Cell, Content, Position},
};

/// Four times the fish is four times the work for a search a meal, and nearly sixteen times for a
/// search a fish. This lies between, and allows for the doubling that a busy core can cause.
const QUADRATIC: u32 = 8;
const MEASURABLE: Duration = Duration::from_millis(500);

/// The largest board, with that many fish of size 1 scattered on it and one in the far corner.
fn scattered(fish: usize) -> Position {
    let mut start = filled(20, Content::Water);
    let mut random = Rand32::new(3);
    let mut cells: Vec<Cell> = start.board.extent().cells().skip(1).collect();
    let far_corner = cells.pop();
    cells.sort_by_cached_key(|_| random.rand_u32());
    for cell in cells.into_iter().take(fish).chain(far_corner) {
        start.board[cell] = Content::numbered(1);
    }
    start
}

impl Case<'_> {
    pub async fn name_the_cost(&mut self) -> Result<Diagnosis, Unrunnable> {
        let mut trials = Vec::new();
        // Both mistakes get through the first two at once, as a loop that never ends may not.
        for board in [filled(7, Content::Water), winding_way(), scattered(0)] {
            match self.probe(&board, CheckStage::Naming).await? {
                None => return Ok(Diagnosis::Unfinished),
                Some(trial) if trial.is_right() => trials.push(trial),
                Some(trial)
                    if trial.was_stopped() && trials.len() == 2 && self.may_have_a_queue() =>
                {
                    return Ok(Diagnosis::Named(vec![Mistake::VisitedOnPop.usual()]));
                }
                Some(_) => return Ok(Diagnosis::NoMatch),
            }
        }
        self.name_by_growth(&trials[2]).await
    }

    /// A depth-first search can explode on open water just the same.
    fn may_have_a_queue(&self) -> bool {
        let signs = pattern(
            r"(?i)queue|deque|heap|\b(?:q|front|head)\b|popleft|poll|shift\(|pop\(0\)|removeFirst",
        );
        self.judge.source.is_none_or(|source| signs.is_match(&source.skeleton()))
    }

    /// Doubles the fish until the time is well clear of the noise in measuring it. Only runs that
    /// end count, since a loop that never does would look like any growth.
    async fn name_by_growth(&mut self, one_fish: &Trial) -> Result<Diagnosis, Unrunnable> {
        let allowance = self.short_allowance().max(6 * MEASURABLE);
        let idle = self.least_of_three(one_fish).await?;
        let mut finished = Vec::new();
        for fish in [6, 12, 25, 50, 100, 200, 398] {
            let Some(trial) =
                self.probe_for(allowance, &scattered(fish), CheckStage::Naming).await?
            else {
                return Ok(Diagnosis::Unfinished);
            };
            if !trial.is_right() {
                break;
            }
            let is_enough = fish >= 50 && trial.ran.cpu >= idle + MEASURABLE;
            finished.push(trial);
            if is_enough {
                break;
            }
        }
        let [.., quarter, half, whole] = &finished[..] else { return Ok(Diagnosis::NoMatch) };
        let whole = whole.ran.cpu.saturating_sub(idle);
        let quarter = self.least_of_three(quarter).await?.saturating_sub(idle);
        // A cost that comes all at once, past some size, is not this mistake's.
        let grows_steadily = whole <= 2 * QUADRATIC * half.ran.cpu.saturating_sub(idle);
        let is_quadratic = grows_steadily && whole >= MEASURABLE && whole >= QUADRATIC * quarter;
        Ok(if is_quadratic {
            Diagnosis::Named(vec![Mistake::SearchPerFish.usual()])
        } else {
            Diagnosis::NoMatch
        })
    }

    /// A neighbour on the same core can double even the processor's time, which a short run feels most.
    async fn least_of_three(&self, first: &Trial) -> Result<Duration, Unrunnable> {
        let mut least = first.ran.cpu;
        for _ in 0..2 {
            let again =
                self.judge.trial(self.judge.solution, &first.board, first.allowance).await?;
            least = least.min(again.ran.cpu);
        }
        Ok(least)
    }

    pub async fn slowness(
        &mut self,
        diagnosis: &Diagnosis,
    ) -> Result<Option<Slowness>, Unrunnable> {
        if self.failure.response != Response::OutOfTime {
            return Ok(None);
        }
        if self.is_endless(&self.failure) {
            return Ok(Some(Slowness::Endless(self.failure.allowance)));
        }
        let is_hopeless = diagnosis.mistakes().contains(&Mistake::VisitedOnPop.usual());
        if is_hopeless || self.time_left() < 2 * self.judge.limits.time {
            return Ok(Some(Slowness::Slow(None)));
        }
        let patient =
            self.judge.trial(self.judge.solution, &self.failure.board, self.time_left()).await?;
        Ok(Some(Slowness::Slow(patient.is_right().then_some(patient.ran.cpu))))
    }
}
