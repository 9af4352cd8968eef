//! One program's verdict, for a script and for a person.

use std::{
    io::{self, Write},
    path::Path,
};

use serde::Serialize;

use crate::{
    cli::why,
    i18n::{Words, printable, quoted, say},
    judge::{Counterexample, Mend, ProgramRun, Report, Response},
    level::{About, Level, LevelOrPack, Shared, board_text},
    rules::{Cell, letters},
};

/// What `check --json` prints for one program.
#[derive(Default, Serialize)]
pub struct VerdictJson {
    pub file: Option<String>,
    /// `None` for a file of a class that could not be judged. The message then says why.
    pub verdict: Option<&'static str>,
    pub board: Option<String>,
    pub expected: Option<u64>,
    pub got: Option<i128>,
    pub mistakes: Vec<String>,
    /// The program's or the compiler's own text.
    pub message: Option<String>,
    /// A sentence on what lies behind that.
    pub hint: Option<String>,
    pub cpu_seconds: Option<f64>,
    pub warnings: Vec<&'static str>,
    /// Sentences on which program was judged, and what was done to let it run.
    pub notes: Vec<String>,
    /// The program's own on that board.
    pub meals: Option<Vec<Cell>>,
    pub broke: Option<&'static str>,
    mend: Option<MendJson>,
    /// A mend that moves its line, which `mend` cannot say.
    r#move: Option<MendJson>,
}

#[derive(Serialize)]
struct MendJson {
    line: usize,
    old: String,
    new: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<usize>,
}

impl VerdictJson {
    pub fn of(file: Option<&Path>, report: &Report, mend: Option<&Mend>, words: Words) -> Self {
        let json = |is_a_move: bool| {
            let Mend { line, old, new, moved_to: to } = mend?.clone();
            (to.is_some() == is_a_move).then_some(MendJson { line, old, new, to })
        };
        let failure = report.failure();
        let unexpected = failure.filter(|failure| {
            let is_no_plain_answer = matches!(
                failure.response,
                Response::NoAnswer | Response::Answer { is_noisy: true, .. }
            );
            is_no_plain_answer && !failure.printed.is_empty()
        });
        let shark = failure.and_then(|failure| failure.shark.as_ref());
        Self {
            file: file.map(|file| file.to_string_lossy().into_owned()),
            verdict: Some(report.verdict()),
            board: failure.map(|failure| board_text(&failure.board)),
            expected: failure.map(|failure| failure.expected),
            got: failure.and_then(|failure| failure.response.number()),
            mistakes: report.mistakes().iter().map(|variant| variant.id()).collect(),
            message: report
                .error_message
                .text
                .clone()
                .or(unexpected.map(|failure| failure.printed.clone())),
            hint: report.error_message.pitfall.as_ref().map(|pitfall| words.pitfall(pitfall)),
            cpu_seconds: Some(report.cpu.as_millis() as f64 / 1e3),
            warnings: report.warnings.iter().map(|warning| warning.id()).collect(),
            notes: words.notes(report),
            meals: shark.and_then(ProgramRun::seen_meals).map(<[Cell]>::to_vec),
            broke: shark.and_then(ProgramRun::broke),
            mend: json(false),
            r#move: json(true),
        }
    }

    pub fn unjudged(file: &Path, why: String) -> Self {
        Self {
            file: Some(file.to_string_lossy().into_owned()),
            message: Some(why),
            ..Self::default()
        }
    }

    pub fn faulty_line(&self) -> Option<usize> {
        self.mend.as_ref().or(self.r#move.as_ref()).map(|mend| mend.line)
    }
}

pub fn print(report: &Report, words: Words, out: &mut impl Write) -> io::Result<()> {
    for note in words.notes(report) {
        writeln!(out, "{note}")?;
    }
    for line in [words.examples(report.examples), words.time_taken(report)].into_iter().flatten() {
        writeln!(out, "{line}")?;
    }
    writeln!(out, "{}", words.report(report))?;
    if let Some(failure) = report.failure() {
        write!(out, "\n{}", board_text(&failure.board))?;
        if failure.has_more_to_show() {
            writeln!(out, "\n{}\n{}", say!(words, "check-printed"), quoted(&failure.printed))?;
        }
    }
    if let Some(text) = &report.error_message.text {
        writeln!(out, "\n{}", quoted(text))?;
    }
    if let Some(pitfall) = &report.error_message.pitfall {
        writeln!(out, "\n{}", words.pitfall(pitfall))?;
    }
    let Some(failure) = report.failure() else { return Ok(()) };
    if let Some(&likeliest) = failure.diagnosis.mistakes().first() {
        writeln!(out, "\n{}", say!(words, "check-matches"))?;
        why::list(&[likeliest], words, out)?;
    }
    words.observed(failure).map_or(Ok(()), |observed| writeln!(out, "\n{observed}"))
}

pub fn print_mend(
    mend: &Mend,
    shows_the_edit: bool,
    words: Words,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "\n{}", words.faulty_line(mend))?;
    let shown = |line: &str| printable(&line.replace('\t', "    "));
    let is_only_moved = mend.old == mend.new;
    if !mend.old.is_empty() {
        writeln!(
            out,
            "{} {}",
            if shows_the_edit && !is_only_moved { '-' } else { ' ' },
            shown(&mend.old)
        )?;
    }
    if !shows_the_edit {
        return writeln!(out, "{}", say!(words, "mend-ask"));
    }
    if !mend.new.is_empty() && !is_only_moved {
        writeln!(out, "+ {}", shown(&mend.new))?;
    }
    mend.moved_to.map_or(Ok(()), |line| writeln!(out, "{}", say!(words, "mend-moved", line = line)))
}

/// The command that shows the failure in the window.
pub fn print_way_to_see(report: &Report, words: Words, out: &mut impl Write) -> io::Result<()> {
    let Some(failure) = report.failure().filter(|failure| !failure.is_right()) else {
        return Ok(());
    };
    let level_or_pack = LevelOrPack::Level(Level::new(About::default(), failure.board.clone()));
    let code =
        Shared { level_or_pack, challenge: None }.to_code().expect("a classic board is small");
    let command = match (failure.diagnosis.mistakes().first(), meals_to_compare(failure)) {
        (Some(variant), _) => format!("compare {code} --mistake {variant}"),
        (None, Some(meals)) => {
            format!("compare {code} --meals \"{}\"", letters::spell_cells(meals))
        }
        (None, None) => format!("watch {code}"),
    };
    writeln!(out, "\n{}\nbaby-shark {command}", say!(words, "check-see-it"))
}

/// Only meals that were seen and that part from the right ones: the window would show a guess as a fact.
fn meals_to_compare(failure: &Counterexample) -> Option<&[Cell]> {
    let shark = failure.shark.as_ref().filter(|_| failure.response.number().is_some())?;
    shark
        .seen_meals()
        .filter(|meals| !meals.is_empty() && shark.divergence(&failure.board).is_some())
}
