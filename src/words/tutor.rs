//! Messages about a person's solution.

use fluent_bundle::FluentArgs;

use super::{Words, printable, printable_path, say};
use crate::tutor::{
    CheckStage, Choice, Counterexample, Detail, Lesson, Mistake, Prediction, Report, Response,
    Unrunnable, Variant,
};

impl Words {
    pub fn mistake_name(self, mistake: Mistake) -> String {
        say!(self, &format!("mistake-{}", mistake.id()))
    }

    /// What the program does wrong, and how to mend it.
    pub fn mistake_advice(self, variant: Variant) -> String {
        let detail = match variant.detail {
            Detail::Order(order) => self.order(order),
            Detail::Cap(cap) => cap.to_string(),
            _ => String::new(),
        };
        let advice = say!(self, &format!("advice-{}", variant.mistake.id()), detail = detail);
        say!(self, "advice-is-a-mistake", advice = advice)
    }

    /// It does not give the answer away.
    pub fn lesson_title(self, lesson: &Lesson) -> String {
        say!(self, &format!("topic-{}", lesson.id))
    }

    /// What there is to know before answering.
    pub fn lesson_setting(self, lesson: &Lesson) -> String {
        let own = self.lookup(&format!("setting-{}", lesson.id), &FluentArgs::new());
        own.unwrap_or_else(|| say!(self, "lesson-how"))
    }

    /// What is right, told after the answer.
    pub fn lesson_rule(self, lesson: &Lesson) -> String {
        say!(self, &format!("moral-{}", lesson.id))
    }

    pub fn stage(self, stage: CheckStage) -> String {
        say!(
            self,
            match stage {
                CheckStage::Compiling => "stage-compiling",
                CheckStage::Testing => "stage-testing",
                CheckStage::Naming => "stage-naming",
                CheckStage::Shrinking => "stage-shrinking",
            }
        )
    }

    pub fn report(self, report: &Report) -> String {
        match report {
            Report::Accepted { boards, .. } => say!(self, "check-accepted", boards = boards),
            Report::DoesNotCompile(_) => say!(self, "check-does-not-compile"),
            Report::Failed(failed) => self.failure(failed),
        }
    }

    pub fn why(self, expected: u64, got: i64, fitting: &[Variant]) -> String {
        let id = match fitting {
            _ if u64::try_from(got) == Ok(expected) => "why-right",
            [] => "why-unknown",
            _ => "why-consistent",
        };
        say!(self, id, expected = expected, got = got.to_string())
    }

    fn failure(self, Counterexample { expected, response, .. }: &Counterexample) -> String {
        match response {
            Response::Answer { number, .. } => {
                say!(self, "check-wrong", expected = expected, got = number.to_string())
            }
            Response::NoAnswer(_) => say!(self, "check-no-answer", expected = expected),
            Response::Crash(_) => say!(self, "check-crash", expected = expected),
            Response::OutOfTime => say!(self, "check-time", expected = expected),
            Response::OutOfMemory => say!(self, "check-memory", expected = expected),
            Response::Flood => say!(self, "check-flood", expected = expected),
        }
    }

    pub fn unrunnable(self, why: &Unrunnable) -> String {
        match why {
            Unrunnable::Unreadable(error) => self.read_error(error),
            Unrunnable::UnknownLanguage(path) => {
                say!(self, "check-unknown-language", file = printable_path(path))
            }
            Unrunnable::Missing(tools) => {
                say!(self, "check-missing", tools = printable(&tools.join(" / ")))
            }
            Unrunnable::DoesNotCompile(errors) => quoted(errors),
            Unrunnable::NeedsTheDesktop => say!(self, "check-needs-desktop"),
            Unrunnable::Interrupted => say!(self, "check-interrupted"),
            Unrunnable::System(why) => say!(self, "check-cannot-run", why = why),
        }
    }

    pub fn choice(self, choice: Choice) -> String {
        match choice {
            Choice::Eats { cell, distance } => {
                say!(self, "compare-eats", cell = cell.to_string(), distance = distance)
            }
            Choice::Stops => say!(self, "compare-stops"),
            Choice::NeverEnds => say!(self, "compare-never-ends"),
        }
    }
}

/// A program's own text, line by line and with nothing that a terminal would obey.
pub fn quoted(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

pub fn prediction(prediction: Prediction) -> String {
    match prediction {
        Prediction::Prints(seconds) | Prediction::Struggles(seconds) => seconds.to_string(),
        Prediction::NeverEnds => "∞".into(),
    }
}
