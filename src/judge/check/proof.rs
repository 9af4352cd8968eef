//! Judges an edited program on every board, with no search for why it fails.

use std::{cell::Cell, time::Duration};

use super::{Judge, Trial};
use crate::{
    judge::{Limits, Runnable, Source, Toolchain, Unrunnable},
    mistakes::boards,
    rules::Position,
};

/// What an edited program comes to.
pub enum Proof {
    Accepted,
    Fails(Position),
    DoesNotCompile,
}

/// The likeliest board to refute it goes first. It also gives the time that its runs took.
pub async fn prove(
    toolchain: &dyn Toolchain,
    source: &Source,
    limits: Limits,
    likeliest: &Position,
) -> Result<(Proof, Duration), Unrunnable> {
    let solution = match toolchain
        .prepare(&Runnable::Source(source.clone()), limits.megabytes)
        .await
    {
        Err(Unrunnable::DoesNotCompile(_)) => return Ok((Proof::DoesNotCompile, Duration::ZERO)),
        prepared => prepared?,
    };
    let solution = &*solution;
    let reading = Cell::default();
    let judge =
        Judge { toolchain, source: Some(source), solution, limits, reading, progress: &|_| () };
    let fails = |trial: &&Trial| !trial.is_right() || trial.is_noisy();
    let mut trials = vec![judge.trial(solution, likeliest, limits.time / 2).await?];
    if !fails(&&trials[0]) {
        let examples = judge.try_the_examples().await?;
        trials.extend(judge.try_the_rest(examples, &boards::suite()).await?);
    }
    let proof = trials
        .iter()
        .find(fails)
        .map_or(Proof::Accepted, |trial| Proof::Fails(trial.board.clone()));
    Ok((proof, trials.iter().map(Trial::time_taken).sum()))
}
