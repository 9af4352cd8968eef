//! The verdict on a person's solution.

use std::time::Duration;

use super::{Words, printable, quoted, say};
use crate::tutor::{
    CheckStage, Counterexample, Examples, Finding, Lateness, Naming, Report, Response,
    SourceLanguage, Unrunnable, Warning,
};

fn seconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64()).trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl Words {
    pub fn stage(self, stage: CheckStage) -> String {
        let id = match stage {
            CheckStage::Downloading => "stage-downloading",
            CheckStage::Compiling => "stage-compiling",
            CheckStage::Testing => "stage-testing",
            CheckStage::Naming => "stage-naming",
            CheckStage::Shrinking => "stage-shrinking",
            CheckStage::Tracing => "stage-tracing",
        };
        say!(self, id)
    }

    /// In a word or two.
    pub fn verdict(self, report: &Report) -> String {
        say!(self, &format!("judged-{}", report.verdict()))
    }

    pub fn report(self, report: &Report) -> String {
        match &report.finding {
            Finding::Accepted { boards } => {
                let is_noisy = report.warnings.contains(&Warning::ExtraOutput);
                say!(
                    self,
                    if is_noisy { "check-accepted-but-noisy" } else { "check-accepted" },
                    boards = boards
                )
            }
            Finding::DoesNotCompile => say!(self, "check-does-not-compile"),
            Finding::Failed(failure) => self.failure(failure, report),
        }
    }

    fn failure(self, failure: &Counterexample, report: &Report) -> String {
        let expected = failure.expected;
        let limit = seconds(report.limits.time);
        match (failure.response, failure.lateness) {
            (Response::Answer { number, .. }, _) if number == expected.into() => {
                say!(self, "check-only-noisy", expected = expected)
            }
            (Response::Answer { number, .. }, _) => {
                say!(self, "check-wrong", expected = expected, got = number.to_string())
            }
            (Response::NoAnswer, _) => say!(self, "check-no-answer", expected = expected),
            (Response::Crash, _) => say!(self, "check-crash", expected = expected),
            (Response::OutOfTime, Some(Lateness::Endless(waited))) => {
                say!(self, "check-endless", waited = seconds(waited), expected = expected)
            }
            (Response::OutOfTime, Some(Lateness::Slow(Some(needed)))) => {
                say!(self, "check-slow", needed = seconds(needed), limit = limit)
            }
            (Response::OutOfTime, _) => {
                say!(self, "check-time", limit = limit, expected = expected)
            }
            (Response::OutOfMemory, _) => {
                say!(self, "check-memory", megabytes = report.limits.megabytes, expected = expected)
            }
            (Response::Flood, _) => say!(self, "check-flood", expected = expected),
        }
    }

    /// `None` if nothing was run.
    pub fn time_taken(self, report: &Report) -> Option<String> {
        let [cpu, limit] = [report.cpu, report.limits.time].map(seconds);
        report.examples[0].map(|_| say!(self, "check-took", cpu = cpu, limit = limit))
    }

    /// `None` if nothing was run.
    pub fn examples(self, examples: Examples) -> Option<String> {
        let numbers = |outcome| {
            let matching = (1..).zip(examples).filter(|&(_, passed)| passed == outcome);
            matching.map(|(number, _): (u8, _)| number.to_string()).collect::<Vec<_>>().join(", ")
        };
        let outcomes = [
            (Some(true), "check-examples-passed"),
            (Some(false), "check-examples-failed"),
            (None, "check-examples-untried"),
        ];
        let parts = outcomes.into_iter().filter(|(outcome, _)| examples.contains(outcome));
        let parts: Vec<String> =
            parts.map(|(outcome, id)| say!(self, id, numbers = numbers(outcome))).collect();
        examples[0].map(|_| say!(self, "check-examples", outcomes = parts.join("; ")))
    }

    pub fn warning(self, warning: Warning) -> String {
        match warning {
            Warning::ExtraOutput => say!(self, "check-noisy"),
            Warning::ReadsAFile => say!(self, "check-reads-a-file"),
        }
    }

    /// `None` where the answer is right, and no mistake was sought.
    pub fn naming(self, failure: &Counterexample) -> Option<String> {
        let id = match &failure.naming {
            _ if failure.response.number() == Some(failure.expected.into()) => return None,
            Naming::Named(_) => "check-matches",
            Naming::NoMatch => "check-no-match",
            Naming::AlwaysZero => "check-always-zero",
            Naming::Unfinished => "check-naming-unfinished",
        };
        Some(say!(self, id))
    }

    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a browser downloads"))]
    pub fn not_downloaded(self, language: SourceLanguage) -> String {
        say!(self, "check-not-downloaded", language = language.name())
    }

    pub fn unrunnable(self, why: &Unrunnable) -> String {
        match why {
            Unrunnable::Unreadable(error) => self.read_error(error),
            Unrunnable::UnknownLanguage(name) if name.is_empty() => {
                say!(self, "check-unknown-paste")
            }
            Unrunnable::UnknownLanguage(name) => {
                say!(self, "check-unknown-language", file = printable(name))
            }
            Unrunnable::Missing(tools) => {
                say!(self, "check-missing", tools = printable(&tools.join(" / ")))
            }
            Unrunnable::DoesNotCompile(errors) => quoted(errors),
            Unrunnable::NeedsTheDesktop(language) => {
                say!(self, "check-needs-desktop", language = language.name())
            }
            Unrunnable::Interrupted => say!(self, "check-interrupted"),
            Unrunnable::DoesNotStart(why) | Unrunnable::System(why) => {
                say!(self, "check-cannot-run", why = why)
            }
        }
    }
}
