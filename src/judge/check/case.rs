//! What is known about a failing program, and the time that is left for finding out more.
//!
//! That time is the program's own on the processor, so a busy machine finds the same as an idle one.

use std::time::Duration;

use super::{Judge, Trial, passed_examples};
use crate::{
    judge::{CheckProgress, CheckStage, Response, Unrunnable},
    mistakes::shrink::side_and_fish_count,
    rules::Position,
};

/// A whole check aims to be over by then, which leaves some seconds of 20 for all else.
const WHOLE: Duration = Duration::from_secs(15);
const LEAST: Duration = Duration::from_secs(6);
const MOST: Duration = Duration::from_secs(12);
/// What starting any program costs.
const OVERHEAD: Duration = Duration::from_millis(5);
/// Up to this side no way of searching that ends takes long.
pub const TINY_SIDE: u16 = 7;

/// A board that a program has failed on, while the failure is shrunk and explained.
pub(super) struct Case<'a> {
    pub judge: &'a Judge<'a>,
    pub trials: Vec<Trial>,
    /// On the smallest board so far.
    pub failure: Trial,
    budget: Duration,
    spent: Duration,
}

impl<'a> Case<'a> {
    pub fn open(judge: &'a Judge<'a>, trials: Vec<Trial>, failure: Trial) -> Self {
        let budget =
            WHOLE.saturating_sub(trials.iter().map(Trial::time_taken).sum()).clamp(LEAST, MOST);
        Self { judge, trials, failure, budget, spent: Duration::ZERO }
    }

    pub fn time_left(&self) -> Duration {
        self.budget.saturating_sub(self.spent)
    }

    pub fn known(&self, board: &Position) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.board == *board)
    }

    /// What the program takes where there is nothing to do, if it has ever finished.
    pub fn least_time(&self) -> Option<Duration> {
        self.trials.iter().filter(|trial| !trial.was_stopped()).map(|trial| trial.ran.cpu).min()
    }

    /// Ample for a tiny board, and short enough to be wasted a few times.
    pub fn short_allowance(&self) -> Duration {
        let limit = self.judge.limits.time;
        (limit / 8).max(5 * self.least_time().unwrap_or_default()).min(limit)
    }

    /// Being stopped early on a larger board shows only that the program is slow.
    pub fn is_conclusive(&self, trial: &Trial) -> bool {
        trial.response != Response::OutOfTime
            || trial.allowance >= self.judge.limits.time
            || self.is_endless(trial)
    }

    pub fn is_endless(&self, trial: &Trial) -> bool {
        let ample = self.least_time().map_or(Duration::from_secs(1), |least| 5 * least);
        trial.response == Response::OutOfTime
            && side_and_fish_count(&trial.board).0 <= TINY_SIDE
            && trial.allowance >= ample
    }

    pub fn tell(&self, stage: CheckStage) {
        let [done, total] =
            [self.spent.min(self.budget), self.budget].map(|time| time.as_millis() as usize);
        let examples = passed_examples(&self.trials);
        (self.judge.progress)(CheckProgress { stage, done, total, examples });
    }

    /// `None` if the board is a new one, and the time is up.
    pub async fn probe(
        &mut self,
        board: &Position,
        stage: CheckStage,
    ) -> Result<Option<Trial>, Unrunnable> {
        self.probe_for(self.short_allowance(), board, stage).await
    }

    pub async fn probe_for(
        &mut self,
        allowance: Duration,
        board: &Position,
        stage: CheckStage,
    ) -> Result<Option<Trial>, Unrunnable> {
        if let Some(known) = self.known(board) {
            return Ok(Some(known.clone()));
        }
        if self.time_left().is_zero() {
            return Ok(None);
        }
        self.tell(stage);
        let trial = self.judge.trial(self.judge.solution, board, allowance).await?;
        self.spent += trial.time_taken() + OVERHEAD;
        if self.is_like_the_failure(&trial)
            && side_and_fish_count(board) <= side_and_fish_count(&self.failure.board)
        {
            self.failure = trial.clone();
        }
        self.trials.push(trial.clone());
        Ok(Some(trial))
    }

    /// A smaller board must not change the verdict to or from one of the limits.
    fn is_like_the_failure(&self, trial: &Trial) -> bool {
        if trial.was_stopped() || self.failure.was_stopped() {
            trial.response == self.failure.response && self.is_conclusive(trial)
        } else {
            !trial.is_right()
        }
    }
}
