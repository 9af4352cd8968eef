//! What a compiler or a crashed program had to say, and the usual reasons behind it.

mod extract;
mod imports;
mod pitfalls;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Exit, Response, RunOutput, Source};
use extract::Message;

/// The lines of the source that a compiler refuses.
pub fn lines_with_errors(errors: &str, source: &Source) -> Vec<usize> {
    let signs = ["error", "required from here", "requested here", "in expansion of macro"];
    let refusals = errors.lines().filter(|line| signs.iter().any(|sign| line.contains(sign)));
    // Go's errors have no such word, and Rust gives the place on a line of its own.
    let places = errors.lines().filter(|line| line.contains(".go:") || line.contains(".rs:"));
    refusals.chain(places).flat_map(|line| extract::lines_named(line, Some(source))).collect()
}

/// What a compiler or a crash said, and the common pitfall behind it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErrorMessage {
    /// The part of it that is worth reading.
    pub text: Option<String>,
    /// The line of the source that it is about.
    pub line: Option<usize>,
    pub pitfall: Option<Pitfall>,
}

/// A puzzle that many people meet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pitfall {
    RecursionDepth,
    /// A global has a name of the standard library's, such as `time`.
    TakenName(String),
    /// With the place that the compiler warned of.
    MissingReturn(String),
    /// With the line that would bring the name in.
    MissingImport {
        name: String,
        line: String,
    },
    /// It expects a count of test cases before the board.
    TestCases,
    BadAddress,
    /// It sends its standard output to a file.
    OutputFile,
}

impl ErrorMessage {
    pub fn of_compiler(errors: &str, source: Option<&Source>) -> Self {
        let message = Message::first_error(errors, source)
            .or_else(|| Message::exception(errors, source))
            .or_else(|| Message::of_lines(errors.lines().take(extract::MOST_LINES)));
        let Some(message) = message else { return Self::default() };
        let pitfall = pitfalls::taken_name(&message.text)
            .or_else(|| imports::missing(&message.text, source?));
        Self { text: Some(message.shown(source)), line: message.line, pitfall }
    }

    /// Of a run that failed in any way. The `warnings` are its compiler's.
    pub fn of_run(ran: &RunOutput, source: Option<&Source>, warnings: &str) -> Self {
        let message = match &ran.exit {
            Exit::Failure(status) => Message::exception(&ran.errors, source)
                .or_else(|| Some(Message::last_words(&ran.errors, status))),
            // An exception in a thread, or one that was caught and printed, leaves the status at 0.
            Exit::Success if Response::of(ran) == Response::NoAnswer => {
                Message::exception(&ran.errors, source)
            }
            _ => None,
        };
        let said = message.as_ref().map_or("", |message| &message.text);
        let pitfall = (source.and_then(|source| imports::missing(said, source)))
            .or_else(|| pitfalls::recursion_depth(said))
            .or_else(|| {
                pitfalls::output_file(
                    source.filter(|_| ran.exit == Exit::Success && ran.output.is_empty())?,
                )
            })
            .or_else(|| pitfalls::test_cases(source?))
            .or_else(|| {
                pitfalls::missing_return(warnings, source.filter(|_| ran.exit != Exit::Success)?)
            })
            .or_else(|| said.contains(extract::BAD_ADDRESS).then_some(Pitfall::BadAddress));
        let line = message.as_ref().and_then(|message| message.line);
        Self { text: message.map(|message| message.shown(source)), line, pitfall }
    }
}
