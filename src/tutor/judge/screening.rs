//! Spares the boards that a program plainly gets right a start of their own.
//!
//! Only a right answer counts here. Every failure, and the time that is reported, comes from a run
//! in a process of its own.

use futures_util::future::try_join_all;

use super::{Judge, Trial};
use crate::{
    level::board_text,
    rules::{Position, greedy_end},
    tutor::{Exit, Ran, Response, Screened, Unrunnable},
};

/// A board has to be done in this part of the time limit.
const SHARE_OF_LIMIT: u32 = 16;

impl Judge<'_> {
    /// The trials of the boards that were passed, but for the slowest. Each is put down as taking
    /// as long as `quickest`, which is a run of its own on a tiny board.
    pub async fn screen(
        &self,
        boards: &[Position],
        quickest: &Trial,
    ) -> Result<Vec<Trial>, Unrunnable> {
        // Dealt in turn, since they go from light to heavy.
        let hands = self.solution.at_once();
        let hand = |first: usize| boards.iter().skip(first).step_by(hands);
        let allowance = self.limits.time / SHARE_OF_LIMIT;
        let batches = (0..hands)
            .map(|first| self.solution.screen(hand(first).map(board_text).collect(), allowance));
        let mut runs: Vec<(&Position, Screened)> = Vec::new();
        for (first, batch) in try_join_all(batches).await?.into_iter().enumerate() {
            runs.extend(hand(first).zip(batch));
        }
        runs.sort_by_key(|(_, run)| run.took);
        runs.pop();
        let trial = |(board, Screened { output, .. }): (&Position, Screened)| {
            let ran =
                Ran { exit: Exit::Success, output, errors: String::new(), cpu: quickest.ran.cpu };
            Trial {
                board: board.clone(),
                expected: greedy_end(board).seconds,
                allowance: self.limits.time,
                response: Response::read(&ran, self.reading.get()),
                ran,
            }
        };
        Ok(runs.into_iter().map(trial).filter(|trial| self.passes(trial)).collect())
    }
}
