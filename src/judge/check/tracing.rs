//! Follows the program's own shark on the failing board, or else guesses at it.

use std::time::Duration;

use super::{Trial, case::Case};
use crate::{
    judge::{
        CheckStage, Diagnosis, ProgramRun, Runnable, Slowness, Unrunnable,
        guess_meals::guess,
        instrument::{LoggingCopy, Trail, telling_board},
    },
    mistakes::Mistake,
    rules::{Cell, Terrain},
};

impl Case<'_> {
    pub async fn their_shark(
        &self,
        diagnosis: &Diagnosis,
        slowness: Option<Slowness>,
    ) -> Result<Option<ProgramRun>, Unrunnable> {
        let mut mistakes = diagnosis.mistakes().iter().filter_map(|variant| variant.only_mistake());
        let is_right_but_slow = matches!(slowness, Some(Slowness::Slow(Some(_))))
            || mistakes.any(Mistake::is_about_cost);
        if self.failure.is_right() || is_right_but_slow {
            return Ok(None);
        }
        let Trial { board, response, .. } = &self.failure;
        let Some(meals) = self.trace().await? else {
            let is_a_puzzle = matches!(diagnosis, Diagnosis::NoMatch | Diagnosis::Unfinished);
            return Ok(if is_a_puzzle { guess(board, *response) } else { None });
        };
        let shark = ProgramRun::seen(board, meals, *response);
        // How far a slow program gets depends on the machine, and is not what is wrong with it.
        let is_merely_slow = slowness == Some(Slowness::Slow(None)) && shark.broken_rule.is_none();
        Ok((!is_merely_slow).then_some(shark))
    }

    async fn trace(&self) -> Result<Option<Vec<Cell>>, Unrunnable> {
        let Self { judge, failure, .. } = self;
        let needed = if failure.was_stopped() { Duration::ZERO } else { failure.ran.cpu };
        // A short run is made again even when the time for finding out more is up.
        let is_affordable = needed <= self.time_left().max(self.short_allowance());
        let Some(source) = judge.source.filter(|_| is_affordable) else { return Ok(None) };
        let fish = failure.board.board.fish().count();
        let Some(copy) = LoggingCopy::of(&source.code, source.language, fish) else {
            return Ok(None);
        };
        self.tell(CheckStage::Tracing);
        let logging = Runnable::Source(source.with_code(copy.code.clone()));
        let solution = match judge.toolchain.prepare(&logging, judge.limits.megabytes).await {
            Err(Unrunnable::DoesNotCompile(_)) => return Ok(None),
            prepared => prepared?,
        };
        let allowance = self.short_allowance().max(2 * needed);
        let telling = judge.trial(&*solution, &telling_board(), allowance).await?;
        let Some(trail) = Trail::find(&copy.log(&telling.ran), telling.response) else {
            return Ok(None);
        };
        // A run that ended before will end again, however much the log slows it.
        let allowance = if failure.was_stopped() { allowance } else { judge.limits.time };
        let again = judge.trial(&*solution, &failure.board, allowance).await?;
        if again.response != failure.response {
            return Ok(None);
        }
        Ok(trail.meals(&copy.log(&again.ran), &again.board, again.response))
    }
}
