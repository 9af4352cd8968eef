//! `baby-shark check`

use std::{
    ffi::OsString,
    io,
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use serde::Serialize;

use super::{Done, Failure, convert::deliver, print_json, progress_bar, seconds, tell, why};
use crate::{
    level::{About, Level, Parcel, Shared, board_text},
    platform::{self, Stopwatch, Submission},
    rules::greedy_end,
    tutor::{self, CheckProgress, Limits, Onlooker, Report, Response, Unrunnable},
    words::{self, Words, say},
};

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("what").required(true))]
pub struct Args {
    /// A solution in .py, .c, .cpp, .java, .js or .rs
    #[arg(value_name = "SOURCE_FILE", group = "what")]
    source: Option<PathBuf>,
    /// Taken only to say what was meant.
    #[arg(hide = true)]
    surplus: Vec<OsString>,
    /// Or any program with its arguments, run without a shell
    #[arg(value_name = "PROGRAM", last = true, group = "what")]
    command: Vec<OsString>,
    /// Or write the test boards and their answers there, as .in and .out files
    #[arg(long, value_name = "FOLDER", group = "what")]
    write_tests: Option<PathBuf>,
    /// For each board
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// Resident memory; it is measured on Linux only
    #[arg(long, value_name = "MB", default_value_t = Limits::default().megabytes)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: u64,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Verdict<'a> {
    verdict: &'a str,
    board: Option<String>,
    expected: Option<u64>,
    got: Option<i128>,
    mistakes: Vec<&'a str>,
    /// The program's or the compiler's own text.
    message: Option<&'a str>,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    if !args.surplus.is_empty() {
        return Err(Failure::Refused(say!(words, "check-several-words")));
    }
    if let Some(folder) = &args.write_tests {
        return write_tests(folder, words, out);
    }
    let submission =
        args.source.clone().map_or(Submission::Command(args.command.clone()), Submission::Source);
    let limits = Limits { time: args.time_limit, megabytes: args.memory_limit };
    let bar = progress_bar(1);
    let stopwatch = Stopwatch::start();
    let show = |CheckProgress { stage, done, total }| {
        bar.set_message(words.stage(stage));
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let onlooker = Onlooker { wanted: &|| true, progress: &show, clock: &|| stopwatch.elapsed() };
    let report = tutor::check(|| submission.prepare(limits, &|| true), onlooker);
    drop(bar);
    let report = report.map_err(|why| match why {
        Unrunnable::Interrupted => Failure::Interrupted,
        Unrunnable::Missing(_)
            if args.command.first().is_some_and(|name| platform::is_file(Path::new(name))) =>
        {
            Failure::Refused(format!(
                "{} {}",
                words.unrunnable(&why),
                say!(words, "check-is-a-file")
            ))
        }
        other => Failure::Refused(words.unrunnable(&other)),
    })?;

    if report.is_noisy() {
        tell(&say!(words, "check-noisy"));
    }
    let printed =
        if args.json { print_json(out, &verdict(&report)) } else { print(&report, words, out) };
    if matches!(report, Report::Accepted { .. }) { Ok(printed?) } else { Err(Failure::Wrong) }
}

fn verdict(report: &Report) -> Verdict<'_> {
    let failure = match report {
        Report::Accepted { .. } => return Verdict { verdict: "accepted", ..Verdict::default() },
        Report::DoesNotCompile(errors) => {
            return Verdict {
                verdict: "compile-error",
                message: Some(errors),
                ..Verdict::default()
            };
        }
        Report::Failed(failure) => failure,
    };
    let (verdict, got) = match failure.response {
        Response::Answer { number, .. } => ("wrong-answer", Some(number)),
        Response::NoAnswer(_) | Response::Flood => ("wrong-answer", None),
        Response::Crash(_) => ("crash", None),
        Response::OutOfTime => ("time-limit", None),
        Response::OutOfMemory => ("memory-limit", None),
    };
    let mistakes = failure.mistakes.iter().map(|variant| variant.mistake.id()).collect();
    let board = Some(board_text(&failure.board));
    let expected = Some(failure.expected);
    Verdict { verdict, board, expected, got, mistakes, message: report.own_text() }
}

fn print(report: &Report, words: Words, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", words.report(report))?;
    if let Report::Failed(failure) = report {
        write!(out, "\n{}", board_text(&failure.board))?;
    }
    if let Some(text) = report.own_text() {
        writeln!(out, "\n{}", words::quoted(text))?;
    }
    let Report::Failed(failure) = report else { return Ok(()) };
    writeln!(
        out,
        "\n{}",
        say!(words, if failure.mistakes.is_empty() { "check-no-match" } else { "check-matches" })
    )?;
    why::list(&failure.mistakes, words, out)?;
    let parcel = Parcel::Level(Level::new(About::default(), failure.board.clone()));
    let code = Shared { parcel, challenge: None }.to_code().expect("a classic board is small");
    let command = match failure.mistakes.first() {
        Some(variant) => format!("compare {code} --mistake {variant}"),
        None => format!("watch {code}"),
    };
    writeln!(out, "\n{}\nbaby-shark {command}", say!(words, "check-see-it"))
}

fn write_tests(folder: &Path, words: Words, out: &mut impl Write) -> Done {
    platform::make_folder(folder)?;
    let suite = tutor::suite();
    for (number, start) in (1..).zip(&suite) {
        for (ending, text) in
            [("in", board_text(start)), ("out", format!("{}\n", greedy_end(start).seconds))]
        {
            deliver(text.as_bytes(), Some(&folder.join(format!("{number:03}.{ending}"))), out)?;
        }
    }
    tell(&say!(words, "check-written", count = suite.len()));
    Ok(())
}
