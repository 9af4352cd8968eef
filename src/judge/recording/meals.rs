//! Records the line and the variables at each meal, by a copy of the program that logs them.

use super::{Parting, Recording, Step, Variable};
use crate::{
    judge::{
        BrokenRule, ProgramRun, Response, Runnable, Toolchain, Unrunnable, WrongProgram,
        error_message::lines_with_errors,
        instrument::{LoggingCopy, Snapshot, Watched},
    },
    level::board_text,
};

/// Each drops the variables that the compiler refuses, or that made the run end otherwise.
const MOST_COMPILATIONS: usize = 4;

pub async fn record(
    toolchain: &dyn Toolchain,
    wrong: &WrongProgram,
) -> Result<Option<Recording>, Unrunnable> {
    let WrongProgram { source, limits, failure, meal_sites, .. } = wrong;
    let (Some(shark), Some(trail)) = (&failure.shark, &wrong.trail) else { return Ok(None) };
    let mut watched = Watched::at(meal_sites, &source.code, source.language);
    for _ in 0..MOST_COMPILATIONS {
        let fish = shark.meals.len() + 1;
        let Some(copy) = LoggingCopy::watching(&source.code, source.language, fish, &watched)
        else {
            break;
        };
        let logging = source.with_code(copy.code.clone());
        let solution =
            match toolchain.prepare(&Runnable::Source(logging.clone()), limits.megabytes).await {
                Err(Unrunnable::DoesNotCompile(errors)) => {
                    let refused = copy.names_on(&lines_with_errors(&errors, &logging));
                    watched.retain(|variable| {
                        !refused.is_empty() && !refused.contains(&&*variable.name)
                    });
                    continue;
                }
                prepared => prepared?,
            };
        let allowance =
            if failure.response == Response::OutOfTime { limits.time / 8 } else { limits.time };
        let ran = solution.run(board_text(&failure.board), allowance).await?;
        if Response::read(&ran, wrong.reading) != failure.response {
            // Looking at a field of nothing crashes it.
            watched.retain(|variable| !variable.name.contains(['.', '>', '[']));
            continue;
        }
        let snapshots = trail.snapshots(&copy.log(&ran), &failure.board);
        return Ok(Some(of_snapshots(&snapshots, shark, |site| copy.line_of(site))));
    }
    Ok(None)
}

fn of_snapshots(
    snapshots: &[Snapshot],
    shark: &ProgramRun,
    line_of: impl Fn(usize) -> usize,
) -> Recording {
    let mut recording =
        Recording { meals: shark.meals.clone(), is_whole: true, ..Recording::default() };
    let mut snapshots = snapshots.iter();
    for (meals, &cell) in shark.meals.iter().enumerate() {
        let Some(snapshot) = snapshots.find(|snapshot| snapshot.cell == cell) else { break };
        let mut variables = Vec::new();
        for (name, text) in &snapshot.variables {
            let is_the_same = |old: &Variable| old.name == *name && old.text == *text;
            let place = recording
                .variables
                .iter()
                .position(is_the_same)
                .unwrap_or(recording.variables.len());
            if place == recording.variables.len() {
                recording.variables.push(Variable {
                    name: name.clone(),
                    text: text.clone(),
                    cells: None,
                });
            }
            variables.push(place);
        }
        recording.steps.push(Step {
            line: line_of(snapshot.site),
            variables,
            meals,
            eats: Some(cell),
            search: None,
        });
    }
    let holds_the_size = |name: &&String| {
        shark
            .sizes
            .as_ref()
            .is_some_and(|sizes| name.rsplit('.').next() == sizes.name.rsplit('.').next())
    };
    recording.size =
        recording.variables.iter().map(|variable| &variable.name).find(holds_the_size).cloned();
    let last = recording.steps.len().saturating_sub(1);
    recording.parting = match (&shark.wrong_size, shark.broken_rule) {
        (Some(wrong), _) => {
            let parting = Parting::Size {
                name: wrong.name.clone(),
                size: wrong.size.into(),
                right: wrong.right,
            };
            Some((wrong.meals.min(last), parting))
        }
        (None, Some(rule)) => Some((
            BrokenRule::meal(rule).map_or(last, |meal| last.min(meal - 1)),
            Parting::Rule(rule),
        )),
        (None, None) => None,
    };
    recording
}
