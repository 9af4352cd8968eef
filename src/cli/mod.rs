//! The command line: one file for each command.

mod best;
mod check;
mod convert;
mod generate;
mod level_argument;
mod levels;
mod pack;
mod progress;
mod render;
mod share;
mod solve;
mod trace;
mod usage;
mod why;
mod window;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
    time::Duration,
};

use clap::{CommandFactory, Parser, Subcommand};

use crate::{
    i18n::say,
    launch::{Mode, OpenWindow},
    level::{ReadError, ReadErrorKind},
    storage::{Language, StorageError},
};
use usage::asked_words;
use window::Start;

const EXAMPLES: &str = "\
Examples:
  baby-shark                               open the window
  baby-shark watch example-4               watch a built-in level
  baby-shark solve board.txt               the answer alone
  baby-shark check solution.py             judge a solution and name its mistake
  baby-shark why example-4 --got 56        explain one wrong answer
  baby-shark generate --beatable -o a.ron  make a level
  baby-shark share a.ron                   one word to paste into a chat
  baby-shark render a.ron -o run.gif       draw its run";

#[derive(Debug, Parser)]
#[command(version, about, after_help = EXAMPLES)]
struct Cli {
    /// With none, the window opens on its home screen
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of messages [default: the setting, or else the system's]
    // `asked_words` reads it.
    #[arg(long, global = true)]
    lang: Option<Language>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Open the window and watch the greedy shark hunt
    Watch(window::Args),
    /// Open the window and steer the shark; with no level, go on where you stopped
    Play(window::Args),
    /// Open the window and design a level
    Edit(window::Args),
    /// Open the window on the lessons
    Learn,
    /// Open the window with the right shark and a mistaken one side by side
    Compare(window::CompareArgs),
    /// Print the greedy shark's seconds, a line for each board
    Solve(solve::Args),
    /// Print the run meal by meal, each with why that fish
    Trace(trace::Args),
    /// Find the fastest route, with a proof where there is time for one
    Best(best::Args),
    /// Write a level as a level file or as board text
    Convert(convert::Args),
    /// Put levels in one file, in that order
    Pack(pack::Args),
    /// Print one word that holds a level or a pack, and perhaps a route to beat
    Share(share::Args),
    /// Make a level that the shark can eat its way through
    Generate(generate::Args),
    /// Judge your own solution, and name its mistake
    Check(check::Args),
    /// Name the mistakes that give a wrong answer on a board
    Why(why::Args),
    /// Draw the run as an animated GIF, or one moment as a PNG
    Render(render::Args),
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// List the built-in levels
    Levels(levels::Args),
}

/// Why a command stopped short.
#[derive(Debug)]
enum Failure {
    /// Bad input or usage, in words for the person.
    Refused(String),
    BadInput(ReadError),
    Unsaved(StorageError),
    Output(io::Error),
    /// The checked program or answer is wrong, and that has been said.
    Wrong,
    Interrupted,
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::BadInput(error)
    }
}

impl From<ReadErrorKind> for Failure {
    fn from(kind: ReadErrorKind) -> Self {
        ReadError::new("", kind).into()
    }
}

impl From<StorageError> for Failure {
    fn from(storage_error: StorageError) -> Self {
        Self::Unsaved(storage_error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

type Done = Result<(), Failure>;

pub fn run(open_window: OpenWindow) -> ExitCode {
    let words = asked_words();
    let cli = match usage::parse(words) {
        Ok(cli) => cli,
        Err(status) => return status,
    };
    let out = &mut BufWriter::new(io::stdout());
    let mut open = |start| window::run(start, open_window, words, out);
    let done = match cli.command {
        None => open(Start::bare(Mode::Home)),
        Some(Command::Watch(args)) => open(Start::on(Mode::Watch, args)),
        Some(Command::Play(args)) => open(Start::on(Mode::Play, args)),
        Some(Command::Edit(args)) => open(Start::on(Mode::Design, args)),
        Some(Command::Learn) => open(Start::bare(Mode::Learn)),
        Some(Command::Compare(args)) => open(Start::comparing(args)),
        Some(Command::Solve(args)) => solve::run(&args, words, out),
        Some(Command::Trace(args)) => trace::run(&args, words, out),
        Some(Command::Best(args)) => best::run(&args, words, out),
        Some(Command::Convert(args)) => convert::run(&args, words, out),
        Some(Command::Pack(args)) => pack::run(&args, words, out),
        Some(Command::Share(args)) => share::run(&args, words, out),
        Some(Command::Generate(args)) => generate::run(&args, words, out),
        Some(Command::Check(args)) => check::run(&args, words, out),
        Some(Command::Why(args)) => why::run(&args, words, out),
        Some(Command::Render(args)) => render::run(&args, words, out),
        Some(Command::Completions { shell }) => completions(shell, out),
        Some(Command::Levels(args)) => levels::run(&args, words, out),
    };
    let flushed = out.flush().map_err(Failure::from);
    let message = match done.and(flushed) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Wrong) => return ExitCode::from(1),
        Err(Failure::Interrupted) => return ExitCode::from(130),
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => say!(words, "cli-cannot-print", why = error.to_string()),
        Err(Failure::BadInput(error)) => words.read_error(&error),
        Err(Failure::Unsaved(storage_error)) => words.storage_error(&storage_error),
        Err(Failure::Refused(message)) => message,
    };
    tell(&say!(words, "cli-error", message = message));
    ExitCode::from(2)
}

fn completions(shell: clap_complete::Shell, out: &mut impl Write) -> Done {
    // Into memory first, because the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    Ok(out.write_all(&script)?)
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// To the file, or else to `out`.
fn write_output(bytes: &[u8], file: Option<&std::path::Path>, out: &mut impl Write) -> Done {
    match file.filter(|file| file.as_os_str() != "-") {
        None => Ok(out.write_all(bytes)?),
        Some(file) => Ok(crate::platform::write_file(file, bytes)?),
    }
}

fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Reads a flag's time, of at most a day.
fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say!(asked_words(), "cli-bad-seconds"))
}
