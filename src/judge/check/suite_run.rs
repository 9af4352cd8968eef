//! Tries a program on the suite, up to its first failure.

use futures_util::{StreamExt, stream};

use super::{Judge, Trial, passed_examples};
use crate::{
    judge::{CheckProgress, CheckStage, OutputReading, Response, Unrunnable},
    mistakes::{EXAMPLES, boards},
    rules::Position,
};

/// So that a wrong program is not run on all the heavy boards before its first failure is seen.
const BATCHED_TOGETHER: usize = 40;
/// A run is a sign of slowness if it takes this share of the limit...
const SLOW_SHARE: u32 = 16;
/// ...and this many times as long as the first, which is mostly the start of the runtime.
const SLOW_FACTOR: u32 = 5;

impl Judge<'_> {
    pub async fn try_the_examples(&self) -> Result<Vec<Trial>, Unrunnable> {
        let mut trials = Vec::new();
        let examples: Vec<Position> = boards::examples().collect();
        self.try_boards(examples.iter(), &[], &mut trials, |_| false).await?;
        Ok(trials)
    }

    /// From light to heavy, but a program that shows signs of slowness meets the heaviest boards at
    /// once, and not after a long wait on each of those between.
    pub async fn try_the_rest(
        &self,
        mut trials: Vec<Trial>,
        suite: &[Position],
    ) -> Result<Vec<Trial>, Unrunnable> {
        let is_slow = |trials: &[Trial]| {
            let telling = (self.limits.time / SLOW_SHARE).max(SLOW_FACTOR * trials[0].ran.cpu);
            trials.iter().any(|trial| trial.ran.cpu > telling)
        };
        for boards in suite[EXAMPLES..].chunks(BATCHED_TOGETHER) {
            if self.has_seen_enough(&trials) || is_slow(&trials) {
                break;
            }
            let batched = match trials.iter().min_by_key(|trial| trial.ran.cpu) {
                Some(quickest) => self.try_in_batches(boards, quickest).await?,
                None => Vec::new(),
            };
            self.try_boards(boards.iter(), &batched, &mut trials, is_slow).await?;
        }
        if !self.has_seen_enough(&trials) {
            self.try_boards(suite[trials.len()..].iter().rev(), &[], &mut trials, |_| false)
                .await?;
        }
        Ok(trials)
    }

    /// After a failure the examples are still all tried, unless that would be slow.
    fn has_seen_enough(&self, trials: &[Trial]) -> bool {
        let has_failed = !trials.iter().all(Trial::is_right);
        trials.iter().any(Trial::was_stopped) || (has_failed && trials.len() >= EXAMPLES)
    }

    async fn try_boards(
        &self,
        boards: impl Iterator<Item = &Position>,
        batched: &[Trial],
        trials: &mut Vec<Trial>,
        is_to_pause: impl Fn(&[Trial]) -> bool,
    ) -> Result<(), Unrunnable> {
        let runs = stream::iter(boards).map(async |board| {
            match batched.iter().find(|trial| trial.board == *board) {
                Some(trial) => Ok(trial.clone()),
                None => self.trial(self.solution, board, self.limits.time).await,
            }
        });
        let mut runs = runs.buffered(self.solution.at_once());
        while let Some(mut trial) = runs.next().await.transpose()? {
            // It may have ended before the reading was settled.
            trial.reread(self.reading.get());
            trials.push(trial);
            if trials.len() <= EXAMPLES {
                self.settle_reading(trials);
            }
            let progress =
                CheckProgress::at(CheckStage::Testing, trials.len(), boards::SUITE_LENGTH);
            (self.progress)(CheckProgress { examples: passed_examples(trials), ..progress });
            if self.has_seen_enough(trials) || is_to_pause(trials) {
                break;
            }
        }
        Ok(())
    }

    /// Takes the one that gets the most examples right, so that all boards are read alike.
    fn settle_reading(&self, examples: &mut [Trial]) {
        let misses = |&reading: &OutputReading| {
            let is_missed = |trial: &&Trial| {
                Response::read(&trial.ran, reading).number() != Some(trial.expected.into())
            };
            // Anything that prints a 0 somewhere gets the first right.
            examples.iter().filter(|trial| trial.expected > 0).filter(is_missed).count()
        };
        self.reading.set(OutputReading::ALL.into_iter().min_by_key(misses).unwrap_or_default());
        for trial in examples {
            trial.reread(self.reading.get());
        }
    }
}
