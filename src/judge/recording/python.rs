//! Records a Python program line by line. `assets/judge/record.py` is the other side.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::Value;

use super::{Parting, Recording, Step, Variable, cells, parting};
use crate::{
    judge::{
        BrokenRule, Counterexample, Runnable, Toolchain, Unrunnable, WrongProgram,
        instrument::PREFIX,
        syntax::{SharkVariables, Syntax},
    },
    level::board_text,
};

const RECORDER: &str = include_str!("../../../assets/judge/record.py");
const MOST_STEPS: usize = 5000;
const MOST_BYTES: usize = 32 << 20;

/// What the recorder writes.
#[derive(Deserialize)]
pub struct Recorded {
    /// Each is a line, and the places of its variables among the values.
    pub steps: Vec<(usize, Vec<usize>)>,
    /// Each is a name, a text to show, and the value as data.
    pub values: Vec<(String, String, Value)>,
    pub is_whole: bool,
}

/// A run that is too long is recorded from just before its first wrong meal.
pub async fn record(
    toolchain: &dyn Toolchain,
    wrong: &WrongProgram,
) -> Result<Option<Recording>, Unrunnable> {
    let from_the_start = record_after(0, toolchain, wrong).await?;
    let is_enough = |recording: &Recording| recording.is_whole || recording.parting.is_some();
    let shark = wrong.failure.shark.as_ref().filter(|shark| !shark.is_a_guess);
    let right_meals = shark.map_or(0, |shark| match shark.broken_rule.and_then(BrokenRule::meal) {
        Some(meal) => meal - 1,
        None => shark.meals.len(),
    });
    let mut recording = match from_the_start.as_ref().is_some_and(is_enough) || right_meals < 2 {
        true => from_the_start,
        false => record_after(right_meals - 1, toolchain, wrong).await?.or(from_the_start),
    };
    if let Some(Recording { parting, steps, .. }) = &mut recording {
        parting.get_or_insert((steps.len() - 1, Parting::Unfinished));
    }
    Ok(recording)
}

async fn record_after(
    meals: usize,
    toolchain: &dyn Toolchain,
    wrong: &WrongProgram,
) -> Result<Option<Recording>, Unrunnable> {
    let WrongProgram { source, limits, failure, .. } = wrong;
    // Python reads a string of JSON as it would its own.
    let code = Value::from(&*source.code);
    let meal_lines: Vec<usize> =
        wrong.meal_sites.iter().map(|site| site.line(&source.code)).collect();
    let call = format!("record({code}, {MOST_STEPS}, {meal_lines:?}, {meals})\n");
    let recorder = Runnable::Source(source.with_code([RECORDER, &call].join("\n")));
    let solution = match toolchain.prepare(&recorder, limits.megabytes).await {
        Err(Unrunnable::DoesNotCompile(_)) => return Ok(None),
        prepared => prepared?,
    };
    let ran = solution.run(board_text(&failure.board), limits.time).await?;
    let roles = Syntax::of(&source.code, source.language).map(|syntax| syntax.shark_variables());
    Ok(read(&ran.errors)
        .map(|recorded| recorded.analyse(&roles.unwrap_or_default(), failure, meals == 0)))
}

impl Recorded {
    pub fn analyse(
        self,
        roles: &SharkVariables,
        failure: &Counterexample,
        is_from_the_start: bool,
    ) -> Recording {
        let step = |(line, variables)| Step { line, variables, ..Step::default() };
        let variable = |(name, text, data)| (Variable { name, text, cells: None }, data);
        let (variables, data): (_, Vec<Value>) = self.values.into_iter().map(variable).unzip();
        let mut recording = Recording {
            steps: self.steps.into_iter().map(step).collect(),
            variables,
            is_by_line: true,
            is_whole: self.is_whole && is_from_the_start,
            ..Recording::default()
        };
        let boards = cells::recognise(&mut recording, &data, &failure.board);
        parting::follow(&mut recording, &boards, roles, failure, self.is_whole);
        recording
    }
}

fn read(errors: &str) -> Option<Recorded> {
    let packed = BASE64_STANDARD.decode(errors.rsplit_once(PREFIX)?.1.trim()).ok()?;
    let json = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).ok()?;
    let recorded: Recorded = serde_json::from_slice(&json).ok()?;
    let mut places = recorded.steps.iter().flat_map(|(_, places)| places);
    let is_sound = places.all(|&place| place < recorded.values.len());
    (is_sound && (1..=MOST_STEPS).contains(&recorded.steps.len())).then_some(recorded)
}
