//! Spares the boards that a program plainly gets right a start of their own.
//!
//! Only a right answer counts here. Every failure, and the time that is reported, comes from a run
//! in a process of its own.

use futures_util::future::try_join_all;

use super::{Judge, Trial};
use crate::{
    judge::{Batched, Exit, Response, RunOutput, Unrunnable},
    level::board_text,
    rules::{Position, greedy_end},
};

/// A board has to be done in this part of the time limit.
const SHARE_OF_LIMIT: u32 = 16;

impl Judge<'_> {
    /// The trials of the boards that were passed, but for the heaviest and the slowest. Each is put
    /// down as taking as long as `quickest`, which is a run of its own on a tiny board.
    pub async fn try_in_batches(
        &self,
        boards: &[Position],
        quickest: &Trial,
    ) -> Result<Vec<Trial>, Unrunnable> {
        let Some((_heaviest, boards)) = boards.split_last() else { return Ok(Vec::new()) };
        // They go from light to heavy, so the batches take turns.
        let count = self.solution.at_once().min(boards.len());
        let boards_of = |batch: usize| boards.iter().skip(batch).step_by(count);
        let allowance = self.limits.time / SHARE_OF_LIMIT;
        let run =
            |batch| self.solution.run_batch(boards_of(batch).map(board_text).collect(), allowance);
        let mut runs: Vec<(&Position, Batched)> = Vec::new();
        for (batch, results) in try_join_all((0..count).map(run)).await?.into_iter().enumerate() {
            runs.extend(boards_of(batch).zip(results));
        }
        runs.sort_by_key(|(_, run)| run.took);
        runs.pop();
        let trial = |(board, Batched { output, .. }): (&Position, Batched)| {
            let ran = RunOutput {
                exit: Exit::Success,
                output,
                errors: String::new(),
                cpu: quickest.ran.cpu,
            };
            Trial {
                board: board.clone(),
                expected: greedy_end(board).seconds,
                allowance: self.limits.time,
                response: Response::read(&ran, self.reading.get()),
                ran,
            }
        };
        Ok(runs
            .into_iter()
            .map(trial)
            .filter(|trial| trial.is_right() && !trial.is_noisy())
            .collect())
    }
}
