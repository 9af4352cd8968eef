//! An animation's one or two sharks, and what each of them shows.

use super::{
    Animation, Beside, Still,
    frames::{ExportedRun, FramesOfSecond},
};
use crate::{
    mistakes::Divergence,
    rules::{Method, Run},
};

/// The run of an export, and the one that is shown beside it.
pub struct ExportedRuns<'a> {
    animation: &'a Animation,
    other: Option<Other>,
}

enum Other {
    /// With no divergence if the mistake changes nothing.
    Mistaken(Option<Divergence>),
    Searching(Method, Run),
}

impl<'a> ExportedRuns<'a> {
    pub fn of(animation: &'a Animation) -> Self {
        let start = animation.run.start();
        let other = animation.options.beside.as_ref().map(|beside| match *beside {
            Beside::Mistake(ref shark) => Other::Mistaken(shark.divergence(start)),
            Beside::Search(method) => {
                let mut run = Run::new(start.clone());
                run.finish_by(method, |_, _| ());
                Other::Searching(method, run)
            }
        });
        Self { animation, other }
    }

    pub fn last_second(&self) -> u64 {
        let own = self.animation.run.seconds();
        match &self.other {
            Some(Other::Mistaken(Some(divergence))) => own.min(divergence.second),
            Some(Other::Searching(_, run)) => own.max(run.seconds()),
            Some(Other::Mistaken(None)) | None => own,
        }
    }

    /// One for each board.
    pub fn boards(&self, second: u64) -> Vec<FramesOfSecond> {
        self.boards_at(second, second, None)
    }

    pub fn stills(&self, second: u64, still: Still) -> Vec<FramesOfSecond> {
        self.boards_at(second, still.beside_second, Some(still))
    }

    fn boards_at(
        &self,
        second: u64,
        beside_second: u64,
        still: Option<Still>,
    ) -> Vec<FramesOfSecond> {
        let Animation { run, method, .. } = self.animation;
        let own = self.exported_run(run, *method, still).frames_at(second);
        let other = self.other.as_ref().map(|other| match other {
            Other::Mistaken(divergence) => own.mistaken(run, divergence.as_ref(), beside_second),
            Other::Searching(method, run) => {
                self.exported_run(run, Some(*method), still).frames_at(beside_second)
            }
        });
        [own].into_iter().chain(other).collect()
    }

    fn exported_run<'b>(
        &self,
        run: &'b Run,
        method: Option<Method>,
        still: Option<Still>,
    ) -> ExportedRun<'b> {
        let shows_queue = self.animation.shows_queue();
        let is_about_cost = shows_queue
            || method == Some(Method::MarkOnPop)
            || matches!(self.other, Some(Other::Searching(..)));
        ExportedRun {
            run,
            method,
            shows_search: self.animation.options.shows_search,
            shows_queue,
            shows_last_search: is_about_cost,
            still,
        }
    }
}
