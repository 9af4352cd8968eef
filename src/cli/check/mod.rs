//! `baby-shark check`

mod class;
mod submissions;
mod verdict;
mod write_tests;

use std::{
    ffi::OsString,
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{Done, Failure, print_json, progress::progress_bar, seconds, tell, write_output};
use crate::{
    i18n::{Words, printable_path, say},
    judge::{
        self, CheckOptions, CheckProgress, Checked, Mend, SourceFile, SourceLanguage, Submission,
        Unrunnable, WrongProgram,
    },
    platform::{self, LocalTools},
};
use submissions::FolderEntry;
use verdict::VerdictJson;

/// The arguments of `check`.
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
    /// The code's language, where its file's name does not tell: python, c, c++, java, javascript, kotlin, go or rust
    #[arg(long, value_name = "NAME", value_parser = language, conflicts_with = "command")]
    language: Option<SourceLanguage>,
    /// Count a program that opens an input file as wrong
    #[arg(long)]
    strict: bool,
    /// What to show if an edit to one line mends the program: its line, the edit too, or none, which skips the search
    #[arg(long, value_name = "WHAT", default_value = "line", hide_possible_values = true)]
    mend: MendShown,
    /// Run with your own rights: a program can then change your files and use the network
    #[arg(long)]
    unconfined: bool,
    /// Let --write-tests replace files
    #[arg(long, requires = "write_tests")]
    force: bool,
    /// Print each verdict as one JSON object
    #[arg(long)]
    json: bool,
    /// Print the verdicts as a table for a spreadsheet
    #[arg(long, conflicts_with_all = ["json", "command"])]
    csv: bool,
    /// Write the verdicts to this file, as a table if it ends in .csv
    #[arg(short, long, value_name = "FILE", conflicts_with = "write_tests")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum MendShown {
    Line,
    Edit,
    None,
}

impl Args {
    fn is_csv(&self) -> bool {
        let ending = self.output.as_ref().and_then(|file| file.extension());
        self.csv || (!self.json && ending.is_some_and(|ending| ending.eq_ignore_ascii_case("csv")))
    }
}

fn language(name: &str) -> Result<SourceLanguage, String> {
    let names = SourceLanguage::ALL.map(SourceLanguage::name).join(", ");
    SourceLanguage::called(name).ok_or(names)
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    if let Some(folder) = &args.write_tests {
        return write_tests::run(folder, args.force, words, out);
    }
    let Some(file) = &args.output else { return check(args, words, out) };
    if args.sources.iter().any(|source| platform::is_same_file(source, file)) || is_a_program(file)
    {
        return Err(Failure::Refused(say!(
            words,
            "check-output-is-code",
            file = printable_path(file)
        )));
    }
    let mut verdicts = Vec::new();
    let done = check(args, words, &mut verdicts);
    if !verdicts.is_empty() {
        write_output(&verdicts, Some(file), out)?;
    }
    done
}

fn is_a_program(file: &Path) -> bool {
    let text = || platform::read_file(file).and_then(|input| input.to_text());
    SourceFile::has_program_ending(file)
        || (platform::is_file(file) && text().is_ok_and(|text| SourceFile::looks_like_code(&text)))
}

fn check(args: &Args, words: Words, out: &mut impl Write) -> Done {
    let (file, submission) = match &args.sources[..] {
        [] => (None, Ok(Submission::Command(args.command.clone()))),
        [file] if !args.is_csv() && !platform::is_folder(file) => (
            Some(&**file),
            FolderEntry::of_file(file).read(args.language, words).map(Submission::File),
        ),
        sources => {
            let mut entries = submissions::entries(sources, words)?;
            let is_the_output = |file: &Path| {
                args.output.as_deref().is_some_and(|output| platform::is_same_file(file, output))
            };
            entries.retain(|entry| !is_the_output(&entry.path));
            mind_confinement(entries.len(), args, words)?;
            return class::run(&entries, args, words, out);
        }
    };
    mind_confinement(1, args, words)?;
    let checked = submission.and_then(|submission| judge(&submission, args, "", words));
    let Checked { report, wrong } = checked.map_err(|why| refusal(&why, args, words))?;
    for warning in words.warnings(&report) {
        tell(&warning);
    }
    // A person can read the verdict while the search goes on.
    let mut printed = if args.json {
        Ok(())
    } else {
        verdict::print(&report, words, out).and_then(|()| out.flush())
    };
    let mend =
        seek_mend(wrong.as_ref(), args, "", words).map_err(|why| refusal(&why, args, words))?;
    if args.json {
        printed = print_json(out, &VerdictJson::of(file, &report, mend.as_ref(), words));
    } else {
        if let Some(mend) = &mend {
            printed =
                printed.and(verdict::print_mend(mend, args.mend == MendShown::Edit, words, out));
        }
        printed = printed.and(verdict::print_way_to_see(&report, words, out));
    }
    if report.is_accepted() { Ok(printed?) } else { Err(Failure::Wrong) }
}

/// Where programs cannot be confined, one is taken for the person's own, and several for other people's.
fn mind_confinement(programs: usize, args: &Args, words: Words) -> Done {
    match programs {
        _ if args.unconfined || platform::can_confine() => {}
        1 => tell(&say!(words, "check-runs-unconfined")),
        _ => return Err(Failure::Refused(say!(words, "check-cannot-confine"))),
    }
    Ok(())
}

fn judge(
    submission: &Submission,
    args: &Args,
    label: &str,
    words: Words,
) -> Result<Checked, Unrunnable> {
    let options = CheckOptions {
        time: args.time_limit,
        megabytes: args.memory_limit,
        is_strict: args.strict,
    };
    with_tools(args, label, words, async |tools, show| {
        judge::check(tools, submission, options, show).await
    })
}

fn seek_mend(
    wrong: Option<&WrongProgram>,
    args: &Args,
    label: &str,
    words: Words,
) -> Result<Option<Mend>, Unrunnable> {
    let Some(wrong) = wrong.filter(|_| args.mend != MendShown::None) else { return Ok(None) };
    match with_tools(args, label, words, async |tools, show| {
        judge::find_mend(tools, wrong, show).await
    }) {
        // The verdict stands without a mend.
        Err(why) if !matches!(why, Unrunnable::Interrupted) => {
            tell(&format!("{label}{}", say!(words, "mend-failed", why = words.unrunnable(&why))));
            Ok(None)
        }
        searched => searched,
    }
}

/// `label` goes before the stage, beside the progress bar.
fn with_tools<T>(
    args: &Args,
    label: &str,
    words: Words,
    work: impl AsyncFnOnce(&LocalTools, &dyn Fn(CheckProgress)) -> Result<T, Unrunnable>,
) -> Result<T, Unrunnable> {
    let bar = progress_bar(1);
    let show = |CheckProgress { stage, done, total, .. }| {
        bar.set_message(format!("{label}{}", words.stage(stage)));
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let is_confined = !args.unconfined && platform::can_confine();
    platform::run_programs(async { work(&LocalTools::new(is_confined)?, &show).await }, &|| true)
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
        Unrunnable::UnknownLanguage(_) => Failure::Refused(format!(
            "{} {}",
            words.unrunnable(why),
            say!(words, "check-name-the-language")
        )),
        _ => Failure::Refused(words.unrunnable(why)),
    }
}
