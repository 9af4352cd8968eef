//! `baby-shark check`

mod class;
mod verdict;
mod write_tests;

use std::{
    ffi::OsString,
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{Done, Failure, print_json, progress::progress_bar, seconds, tell};
use crate::{
    platform::{self, LocalTools},
    tutor::{self, CheckProgress, Report, Source, Submission, Terms, Unrunnable},
    words::{Words, printable_path, say},
};
use verdict::Verdict;

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("what").required(true))]
pub struct Args {
    /// Solutions, folders of them, or - for code on standard input
    #[arg(value_name = "SOURCE_FILE", group = "what")]
    sources: Vec<PathBuf>,
    /// Or any program with its arguments, run without a shell
    #[arg(value_name = "PROGRAM", last = true, group = "what")]
    command: Vec<OsString>,
    /// Or write the test boards and their answers there, as .in and .out files
    #[arg(long, value_name = "FOLDER", group = "what")]
    write_tests: Option<PathBuf>,
    /// CPU time for each board [default: 2, Java and Kotlin 5, Python and JavaScript 8]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Resident memory [default: 512, and 1024 for those with more time]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// Count other output around the answer as wrong
    #[arg(long)]
    strict: bool,
    /// Print each verdict as one JSON object
    #[arg(long)]
    json: bool,
    /// Print the verdicts as a table for a spreadsheet
    #[arg(long, conflicts_with_all = ["json", "command"])]
    csv: bool,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    if let Some(folder) = &args.write_tests {
        return write_tests::run(folder, words, out);
    }
    let (file, submission) = match &args.sources[..] {
        [] => (None, Ok(Submission::Command(args.command.clone()))),
        [file] if !args.csv && !platform::is_folder(file) => (Some(&**file), read(file, words)),
        sources => return class::run(&list_files(sources, words)?, args, words, out),
    };
    let report = submission.and_then(|submission| judge(&submission, args, "", words));
    let report = report.map_err(|why| refusal(&why, args, words))?;
    for &warning in &report.warnings {
        tell(&words.warning(warning));
    }
    let printed = if args.json {
        print_json(out, &Verdict::of(file, &report, words))
    } else {
        verdict::print(&report, words, out)
    };
    if report.is_accepted() { Ok(printed?) } else { Err(Failure::Wrong) }
}

fn list_files(sources: &[PathBuf], words: Words) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for source in sources {
        let name = printable_path(source);
        if platform::is_folder(source) {
            let found = platform::files_under(source);
            let mut found = found.map_err(|error| Failure::Refused(format!("{name}: {error}")))?;
            found.retain(|file| Source::is_named_as_one(file));
            if found.is_empty() {
                return Err(Failure::Refused(say!(words, "check-empty-folder", folder = name)));
            }
            files.extend(found);
        } else if platform::is_file(source) || source == Path::new("-") {
            files.push(source.clone());
        } else {
            return Err(Failure::Refused(say!(words, "check-several-words", file = name)));
        }
    }
    Ok(files)
}

fn read(file: &Path, words: Words) -> Result<Submission, Unrunnable> {
    let (name, input) = if file == Path::new("-") {
        (String::new(), platform::read_standard_input(say!(words, "origin-standard-input")))
    } else {
        (
            file.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            platform::read_file(file),
        )
    };
    let text = input.and_then(|input| input.to_text()).map_err(Unrunnable::Unreadable)?;
    Source::read(&name, &text).map(Submission::Source)
}

/// `label` goes before the stage, beside the progress bar.
fn judge(
    submission: &Submission,
    args: &Args,
    label: &str,
    words: Words,
) -> Result<Report, Unrunnable> {
    let terms =
        Terms { time: args.time_limit, megabytes: args.memory_limit, is_strict: args.strict };
    let bar = progress_bar(1);
    let show = |CheckProgress { stage, done, total, .. }| {
        bar.set_message(format!("{label}{}", words.stage(stage)));
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    platform::run_programs(tutor::check(&LocalTools, submission, terms, &show), &|| true)
}

fn refusal(why: &Unrunnable, args: &Args, words: Words) -> Failure {
    let names_a_file = args.command.first().is_some_and(|name| platform::is_file(Path::new(name)));
    match why {
        Unrunnable::Interrupted => Failure::Interrupted,
        Unrunnable::Missing(_) if names_a_file => Failure::Refused(format!(
            "{} {}",
            words.unrunnable(why),
            say!(words, "check-is-a-file")
        )),
        _ => Failure::Refused(words.unrunnable(why)),
    }
}
