//! The verdict on a person's solution.

use std::time::Duration;

use super::{Words, printable, quoted, say};
use crate::judge::{
    BrowserGap, CheckStage, Counterexample, Diagnosis, Examples, Finding, Mend, Note, Report,
    Response, Slowness, Unrunnable, Warning,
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
            CheckStage::Mending => "stage-mending",
        };
        say!(self, id)
    }

    /// In a word or two.
    pub fn verdict(self, report: &Report) -> String {
        say!(self, &format!("judged-{}", report.verdict()))
    }

    pub fn report(self, report: &Report) -> String {
        match &report.finding {
            Finding::Accepted { boards } => say!(self, "check-accepted", boards = boards),
            Finding::ReadsAFile => say!(self, "check-only-a-file"),
            Finding::DoesNotCompile => say!(self, "check-does-not-compile"),
            Finding::Failed(failure) => self.failure(failure, report),
        }
    }

    fn failure(self, failure: &Counterexample, report: &Report) -> String {
        let expected = failure.expected;
        let limit = seconds(report.limits.time);
        match (failure.response, failure.slowness) {
            _ if failure.is_right() => {
                say!(self, "check-only-noisy", extra = printable(&failure.extra_output()))
            }
            (Response::Answer { number, .. }, _) => {
                say!(self, "check-wrong", expected = expected, got = number.to_string())
            }
            (Response::NoAnswer, _) => say!(self, "check-no-answer", expected = expected),
            (Response::Crash, _) => say!(self, "check-crash", expected = expected),
            (Response::OutOfTime, Some(Slowness::Endless(waited))) => {
                say!(self, "check-endless", waited = seconds(waited), expected = expected)
            }
            (Response::OutOfTime, Some(Slowness::Slow(Some(needed)))) => {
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

    /// Only where it matters: a wrong program's time says nothing.
    pub fn time_taken(self, report: &Report) -> Option<String> {
        let [cpu, limit] = [report.cpu, report.limits.time].map(seconds);
        report.is_accepted().then(|| say!(self, "check-took", cpu = cpu, limit = limit))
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

    /// But for one that the verdict itself is about.
    pub fn warnings(self, report: &Report) -> Vec<String> {
        let is_only_noisy = report.failure().is_some_and(Counterexample::is_right);
        let sentence = |warning: &Warning| match warning {
            Warning::ExtraOutput => (!is_only_noisy).then(|| say!(self, "check-noisy")),
            Warning::ReadsAFile => Some(say!(self, "check-reads-a-file")),
        };
        report.warnings.iter().filter_map(sentence).collect()
    }

    pub fn notes(self, report: &Report) -> Vec<String> {
        let sentence = |note: &Note| match note {
            Note::Language(language) => say!(self, "note-language", language = language.name()),
            Note::Lines(first, last) => say!(self, "note-lines", first = first, last = last),
            Note::WithoutProse(first, last, line) => {
                say!(self, "note-without-prose", first = first, last = last, line = printable(line))
            }
            Note::NotTheLikeliest => say!(self, "note-not-the-likeliest"),
            Note::Cells(first, last) if first == last => say!(self, "note-cell", cell = first),
            Note::Cells(first, last) => say!(self, "note-cells", first = first, last = last),
            Note::MainClass(class) => say!(self, "note-main-class", class = printable(class)),
            Note::Standard(year) => say!(self, "note-standard", year = year),
            Note::Module => say!(self, "note-module"),
            Note::PlainSpacing => say!(self, "note-plain-spacing"),
            Note::VoidMain => say!(self, "note-void-main"),
            Note::OnLinux => say!(self, "note-on-linux"),
            Note::StandardInput => say!(self, "note-standard-input"),
            Note::InputFile => say!(self, "note-input-file"),
            Note::OtherPath => say!(self, "note-other-path"),
        };
        report.notes.iter().map(sentence).collect()
    }

    /// What the program was seen to do wrong, where no known mistake says it better.
    pub fn observed(self, failure: &Counterexample) -> Option<String> {
        let shark = failure.shark.as_ref();
        match &failure.diagnosis {
            Diagnosis::AlwaysZero => Some(say!(self, "check-always-zero")),
            // Its meals are right, and the mistake tells why their sum is not.
            Diagnosis::Named(_) if shark.is_some_and(|shark| shark.broke() == Some("seconds")) => {
                None
            }
            _ => shark.map(|shark| self.their_shark(shark)),
        }
    }

    /// It tells where, and leaves what to be found.
    pub fn faulty_line(self, mend: &Mend) -> String {
        say!(
            self,
            if mend.old.is_empty() { "mend-added" } else { "mend-changed" },
            line = mend.line
        )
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
            Unrunnable::NotDownloaded(language) => {
                say!(self, "check-not-downloaded", language = language.name())
            }
            Unrunnable::BeyondABrowser(gap) => {
                let why = match gap {
                    BrowserGap::Long => say!(self, "check-gap-long"),
                    BrowserGap::Exceptions => say!(self, "check-gap-exceptions"),
                    BrowserGap::Modules => say!(self, "check-gap-modules"),
                    BrowserGap::Library(said) => {
                        say!(self, "check-gap-library", said = printable(said))
                    }
                    BrowserGap::Stack => say!(self, "check-gap-stack"),
                };
                say!(self, "check-beyond-a-browser", why = why)
            }
            Unrunnable::Archive => say!(self, "check-archive"),
            Unrunnable::Interrupted => say!(self, "check-interrupted"),
            Unrunnable::DoesNotStart(why) | Unrunnable::System(why) => {
                say!(self, "check-cannot-run", why = why)
            }
        }
    }
}
