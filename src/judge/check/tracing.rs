//! Follows the program's own shark on the failing board, or else guesses at it.

use std::time::Duration;

use super::{Trial, case::Case};
use crate::{
    judge::{
        CheckStage, Diagnosis, OwnSizes, ProgramRun, Runnable, Slowness, Unrunnable,
        guess_meals::guess,
        instrument::{LoggingCopy, Site, Trail, Watched, calibration_board},
    },
    mistakes::Mistake,
    rules::Terrain,
};

/// The program's shark, and where in the code it eats.
#[derive(Default)]
pub struct Followed {
    pub shark: Option<ProgramRun>,
    pub trail: Option<Trail>,
    pub meal_sites: Vec<Site>,
}

impl Case<'_> {
    pub async fn follow(
        &self,
        diagnosis: &Diagnosis,
        slowness: Option<Slowness>,
    ) -> Result<Followed, Unrunnable> {
        let mut mistakes = diagnosis.mistakes().iter().filter_map(|variant| variant.only_mistake());
        let is_right_but_slow = matches!(slowness, Some(Slowness::Slow(Some(_))))
            || mistakes.any(Mistake::is_about_cost);
        if self.failure.is_right() || is_right_but_slow {
            return Ok(Followed::default());
        }
        let Trial { board, response, .. } = &self.failure;
        let Some(mut followed) = self.trace().await? else {
            let is_a_puzzle = matches!(diagnosis, Diagnosis::NoMatch | Diagnosis::Unfinished);
            let shark = if is_a_puzzle { guess(board, *response) } else { None };
            return Ok(Followed { shark, ..Followed::default() });
        };
        // How far a slow program gets depends on the machine, and is not what is wrong with it.
        followed
            .shark
            .take_if(|shark| slowness == Some(Slowness::Slow(None)) && shark.broken_rule.is_none());
        Ok(followed)
    }

    async fn trace(&self) -> Result<Option<Followed>, Unrunnable> {
        let Self { judge, failure, .. } = self;
        let needed = if failure.was_stopped() { Duration::ZERO } else { failure.ran.cpu };
        // A short run is made again even when the time for finding out more is up.
        let is_affordable = needed <= self.time_left().max(self.short_allowance());
        let Some(source) = judge.source.filter(|_| is_affordable) else { return Ok(None) };
        let fish = failure.board.board.fish().count();
        self.tell(CheckStage::Tracing);
        let size = Watched::size(&source.code, source.language);
        let mut compiled = None;
        // What was taken for the size may be no number.
        for watched in [&size[..], &[]] {
            let Some(copy) = LoggingCopy::watching(&source.code, source.language, fish, watched)
            else {
                break;
            };
            let logging = Runnable::Source(source.with_code(copy.code.clone()));
            match judge.toolchain.prepare(&logging, judge.limits.megabytes).await {
                Err(Unrunnable::DoesNotCompile(_)) if !watched.is_empty() => continue,
                Err(Unrunnable::DoesNotCompile(_)) => {}
                prepared => compiled = Some((copy, prepared?)),
            }
            break;
        }
        let Some((copy, solution)) = compiled else { return Ok(None) };
        let allowance = self.short_allowance().max(2 * needed);
        let telling = judge.trial(&*solution, &calibration_board(), allowance).await?;
        let Some(trail) = Trail::find(&copy.log(&telling.ran), telling.response) else {
            return Ok(None);
        };
        // A run that ended before will end again, however much the log slows it.
        let allowance = if failure.was_stopped() { allowance } else { judge.limits.time };
        let again = judge.trial(&*solution, &failure.board, allowance).await?;
        if again.response != failure.response {
            return Ok(None);
        }
        let log = copy.log(&again.ran);
        let Some(meals) = trail.meals(&log, &again.board, again.response) else { return Ok(None) };
        let sizes = size
            .first()
            .map(|size| OwnSizes { name: size.name.clone(), in_searches: trail.sizes(&log) });
        let shark =
            ProgramRun::seen(&again.board, meals, again.response).with_sizes(sizes, &again.board);
        Ok(Some(Followed {
            shark: Some(shark),
            meal_sites: trail.sites(&copy),
            trail: Some(trail),
        }))
    }
}
