//! Messages about a person's solution.

use super::{printable, say};
use crate::tutor::{
    CheckStage, Choice, Counterexample, Mistake, Prediction, Report, Response, Unrunnable, Variant,
};

pub fn mistake_name(mistake: Mistake) -> String {
    say!(&format!("mistake-{}", mistake.id()))
}

/// What the program does wrong, and how to mend it.
pub fn mistake_advice(variant: Variant) -> String {
    let detail = variant.to_string().split_once(':').map(|(_, detail)| detail.to_owned());
    say!(&format!("advice-{}", variant.mistake.id()), detail = detail.unwrap_or_default())
}

pub fn stage(stage: CheckStage) -> String {
    say!(match stage {
        CheckStage::Compiling => "stage-compiling",
        CheckStage::Testing => "stage-testing",
        CheckStage::Naming => "stage-naming",
        CheckStage::Shrinking => "stage-shrinking",
    })
}

pub fn report(report: &Report) -> String {
    match report {
        Report::Accepted { boards, .. } => say!("check-accepted", boards = boards),
        Report::DoesNotCompile(_) => say!("check-does-not-compile"),
        Report::Failed(failed) => failure(failed),
    }
}

pub fn why(expected: u64, got: i64, fitting: &[Variant]) -> String {
    let id = match fitting {
        _ if u64::try_from(got) == Ok(expected) => "why-right",
        [] => "why-unknown",
        _ => "why-consistent",
    };
    say!(id, expected = expected, got = got.to_string())
}

fn failure(Counterexample { expected, response, .. }: &Counterexample) -> String {
    match response {
        Response::Answer { number, .. } => {
            say!("check-wrong", expected = expected, got = number.to_string())
        }
        Response::NoAnswer(_) => say!("check-no-answer", expected = expected),
        Response::Crash(_) => say!("check-crash", expected = expected),
        Response::OutOfTime => say!("check-time", expected = expected),
        Response::OutOfMemory => say!("check-memory", expected = expected),
        Response::Flood => say!("check-flood", expected = expected),
    }
}

/// A program's own text, line by line and with nothing that a terminal would obey.
pub fn quoted(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

pub fn unrunnable(why: &Unrunnable) -> String {
    match why {
        Unrunnable::Unreadable(error) => error.to_string(),
        Unrunnable::UnknownLanguage(path) => {
            say!("check-unknown-language", file = printable(&path.display().to_string()))
        }
        Unrunnable::Missing(tools) => say!("check-missing", tools = printable(&tools.join(" / "))),
        Unrunnable::DoesNotCompile(errors) => quoted(errors),
        Unrunnable::Interrupted => say!("check-interrupted"),
        Unrunnable::System(why) => say!("check-cannot-run", why = why),
    }
}

pub fn choice(choice: Choice) -> String {
    match choice {
        Choice::Eats { cell, distance } => {
            say!("compare-eats", cell = cell.to_string(), distance = distance)
        }
        Choice::Stops => say!("compare-stops"),
        Choice::NeverEnds => say!("compare-never-ends"),
    }
}

pub fn prediction(prediction: Prediction) -> String {
    match prediction {
        Prediction::Prints(seconds) | Prediction::Struggles(seconds) => seconds.to_string(),
        Prediction::NeverEnds => "∞".into(),
    }
}
