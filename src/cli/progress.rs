//! Bars on standard error, which show only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    i18n::{Words, say},
    platform::Stopwatch,
    rules::{Position, Shark, Terrain, greedy_end, greedy_run},
};

pub fn progress_bar(length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {wide_msg}").unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Counts the meals of greedy runs that take long, on any number of threads.
pub struct MealMeter {
    bar: ProgressBar,
    words: Words,
}

impl MealMeter {
    /// A smaller board is soon done, whatever is on it.
    const LEAST_CELLS: usize = 10_000;
    const QUIET: Duration = Duration::from_millis(500);
    /// To look at the clock costs more than a meal in open water.
    const MEALS_A_LOOK: u32 = 16;

    pub fn new(words: Words) -> Self {
        Self { bar: progress_bar(0), words }
    }

    pub fn greedy_end(&self, start: &Position) -> Shark {
        if start.board.extent().area() < Self::LEAST_CELLS || self.bar.is_hidden() {
            return greedy_end(start);
        }
        let started = Stopwatch::start();
        let mut counted = 0;
        greedy_run(start, |shark| {
            if shark.eaten % Self::MEALS_A_LOOK == 0 && started.elapsed() > Self::QUIET {
                if counted == 0 {
                    self.bar.set_message(say!(self.words, "solve-eating"));
                    self.bar.inc_length(start.board.fish().count() as u64);
                }
                self.bar.inc(u64::from(shark.eaten - counted));
                counted = shark.eaten;
            }
        })
    }
}
