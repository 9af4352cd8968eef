//! A route to beat, as a code or the command line gives it.

use super::{Level, ReadErrorKind, error::excerpt};
use crate::rules::{Moves, Run, letters};

/// A run that finishes one of the levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Of the level in its pack.
    pub place: usize,
    pub run: Run,
}

impl Challenge {
    /// With nothing eaten there is nothing to beat.
    pub fn new(place: usize, level: &Level, route: &str) -> Result<Option<Self>, ReadErrorKind> {
        let run = read_run(level, route)?;
        Ok((!run.meals().is_empty()).then_some(Self { place, run }))
    }
}

/// The whole run that a route makes: letters, or on a shepherd level the rocks. Steps after the end
/// are dropped, and those that a rival leaves between the last meal and the end may be left out.
pub fn read_run(level: &Level, route: &str) -> Result<Run, ReadErrorKind> {
    let step = |letter: char| {
        letters::step(letter.to_ascii_uppercase()).ok_or(ReadErrorKind::RouteLetter(letter))
    };
    let rock =
        |word: &str| letters::cell(word).ok_or_else(|| ReadErrorKind::RouteRock(excerpt(word)));
    let moves = if level.start().is_steered() {
        Moves::Steps(route.chars().map(step).collect::<Result<_, _>>()?)
    } else {
        Moves::Rocks(route.split_whitespace().map(rock).collect::<Result<_, _>>()?)
    };
    let mut run = moves.run(level.start()).map_err(ReadErrorKind::Route)?;
    let score = run.score();
    run.finish_greedily(|_| ());
    if run.score() == score { Ok(run) } else { Err(ReadErrorKind::RouteUnfinished) }
}
