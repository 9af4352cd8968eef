//! Many programs: a line for each, and the mistakes tallied.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    io::{self, Write},
};

use unicode_width::UnicodeWidthStr;

use super::{Args, FolderEntry, VerdictJson, judge, seek_mend};
use crate::{
    cli::{Done, Failure, print_json, tell},
    i18n::{Words, printable, printable_path, say},
    judge::{Checked, Report, Submission, Unrunnable},
    mistakes::Mistake,
};

const COLUMNS: [&str; 12] = [
    "file",
    "verdict",
    "cpu_seconds",
    "mistakes",
    "warnings",
    "expected",
    "got",
    "board",
    "message",
    "broke",
    "notes",
    "line",
];

pub fn run(files: &[FolderEntry], args: &Args, words: Words, out: &mut impl Write) -> Done {
    let names: Vec<String> = files.iter().map(|file| printable_path(&file.path)).collect();
    let width = names.iter().map(|name| name.width()).max().unwrap_or_default();
    if args.is_csv() {
        // Without the byte order mark, Excel reads it in the system's code page.
        write!(out, "\u{feff}")?;
        write_row(COLUMNS.map(String::from), out)?;
    }
    let mut reports = Vec::new();
    for (entry, name) in files.iter().zip(&names) {
        let file = &entry.path;
        let submission = entry.read(args.language, words).map(Submission::File);
        let label = format!("{name}: ");
        let mut mend = None;
        let report = submission.and_then(|submission| {
            let Checked { report, wrong } = judge(&submission, args, &label, words)?;
            mend = seek_mend(wrong.as_ref(), args, &label, words)?;
            Ok(report)
        });
        let verdict = match &report {
            Ok(report) => VerdictJson::of(Some(file), report, mend.as_ref(), words),
            Err(Unrunnable::Interrupted) => return Err(Failure::Interrupted),
            Err(why) => VerdictJson::unjudged(file, words.unrunnable(why)),
        };
        if args.json {
            print_json(out, &verdict)?;
        } else if args.is_csv() {
            write_row(row(verdict), out)?;
        } else {
            writeln!(
                out,
                "{}  {}",
                padded(name, width),
                line(report.as_ref().ok(), &verdict, words)
            )?;
        }
        out.flush()?;
        reports.extend(report.ok());
    }
    let tally = tally(&reports, files.len(), words);
    if args.json || args.is_csv() {
        tell(&tally);
    } else {
        writeln!(out, "\n{tally}")?;
    }
    match files.len() - reports.len() {
        _ if !reports.iter().all(Report::is_accepted) => Err(Failure::Wrong),
        0 => Ok(()),
        count => Err(Failure::Refused(say!(words, "check-not-all-judged", count = count))),
    }
}

fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

fn line(report: Option<&Report>, verdict: &VerdictJson, words: Words) -> String {
    let Some(report) = report else {
        let why = printable(verdict.message.as_deref().unwrap_or_default());
        return format!("{}  {why}", padded(&say!(words, "judged-not"), 13));
    };
    let notes = verdict.mistakes.iter().map(String::as_str).chain(verdict.warnings.iter().copied());
    let faulty_line = verdict.faulty_line().map(|line| say!(words, "mend-line", line = line));
    let notes = faulty_line.as_deref().into_iter().chain(notes);
    let notes = [notes.collect::<Vec<_>>().join(", "), verdict.notes.join(" ")];
    let cpu = say!(words, "unit-seconds", seconds = format!("{:5.2}", report.cpu.as_secs_f64()));
    let line =
        format!("{}  {cpu}  {}", padded(&words.verdict(report), 13), notes.join("  ").trim_start());
    line.trim_end().to_owned()
}

/// Each program counts once for each mistake of its likeliest explanation.
fn tally(reports: &[Report], files: usize, words: Words) -> String {
    let mut counts: BTreeMap<Mistake, usize> = BTreeMap::new();
    for single in reports
        .iter()
        .filter_map(|report| report.mistakes().first())
        .flat_map(|variant| variant.mistakes())
    {
        *counts.entry(single.mistake).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let accepted = reports.iter().filter(|report| report.is_accepted()).count();
    let mut lines = vec![say!(words, "check-tally", accepted = accepted, files = files)];
    for (mistake, count) in counts {
        lines.push(format!("{count:4}  {} ({})", words.mistake_name(mistake), mistake.id()));
    }
    let unexplained = reports
        .iter()
        .filter(|report| !report.is_accepted() && report.mistakes().is_empty())
        .count();
    if unexplained > 0 {
        lines.push(format!("{unexplained:4}  {}", say!(words, "check-tally-other")));
    }
    lines.join("\n")
}

fn row(verdict: VerdictJson) -> [String; COLUMNS.len()] {
    fn shown(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let faulty_line = verdict.faulty_line();
    [
        as_text(&shown(verdict.file)),
        shown(verdict.verdict),
        shown(verdict.cpu_seconds),
        verdict.mistakes.join(" "),
        verdict.warnings.join(" "),
        shown(verdict.expected),
        shown(verdict.got),
        shown(verdict.board),
        as_text(&shown(verdict.message)),
        shown(verdict.broke),
        as_text(&verdict.notes.join(" ")),
        shown(faulty_line),
    ]
}

/// An apostrophe keeps a spreadsheet from taking it for a formula, a number or a date.
fn as_text(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_figure = !text.is_empty()
        && !text.contains(|letter: char| letter.is_alphabetic() && !"eE".contains(letter));
    if is_formula || is_figure { format!("'{text}") } else { text }
}

fn write_row(cells: [String; COLUMNS.len()], out: &mut impl Write) -> io::Result<()> {
    // Quoting at most doubles a cell, and adds two quotes and a separator.
    let mut row = vec![0; cells.iter().map(|cell| 2 * cell.len() + 3).sum()];
    let mut writer = csv_core::Writer::new();
    let mut end = 0;
    for (place, cell) in cells.iter().enumerate() {
        if place > 0 {
            end += writer.delimiter(&mut row[end..]).1;
        }
        end += writer.field(cell.as_bytes(), &mut row[end..]).2;
    }
    end += writer.terminator(&mut row[end..]).1;
    out.write_all(&row[..end])
}
