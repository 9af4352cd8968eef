//! A Jupyter notebook's code cells, as the programs that they could be.

use serde::Deserialize;
use serde_json::Value;

use super::{Source, guess, tidy};
use crate::judge::{Note, SourceLanguage, pattern::pattern};

/// Cell magics under which the cell is still a program.
const KEEPING_MAGICS: [&str; 5] = ["%%time", "%%capture", "%%prun", "%%writefile", "%%file"];

const IMPORT: &str = r"\A(?:import|from) ";
/// An import, a function, a class or a constant.
const DEFINITION: &str =
    r"\A(?:(?:import|from|def|class) |@|[\w, ]+=[-\d\s,()\[\]]*[\d)\]]\s*(?:#.*)?\z)";

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellStart {
    /// Among all the cells, those of text too.
    pub number: usize,
    pub line: usize,
}

/// A Jupyter notebook.
#[derive(Deserialize)]
pub struct Notebook {
    cells: Vec<NotebookCell>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    /// A text, or a list of its lines.
    #[serde(default)]
    source: Value,
}

impl Notebook {
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// All its cells, and then each try: from a cell that reads the board up to the next that does,
    /// to the end, or alone. The last try comes first.
    pub fn programs(&self, named: Option<SourceLanguage>) -> Vec<Source> {
        let cells: Vec<(usize, String)> = (self.cells.iter().zip(1..))
            .filter_map(|(cell, number)| Some((number, cell.code()?)))
            .filter(|(_, code)| !code.trim().is_empty())
            .collect();
        let all: String = cells.iter().map(|(_, code)| code.as_str()).collect();
        let kernel = self.metadata["kernelspec"]["language"].as_str();
        let language = named.or(guess::language(&all)).or_else(|| SourceLanguage::called(kernel?));
        let Some(language) = language.filter(|_| !cells.is_empty()) else { return Vec::new() };
        let mut programs = vec![joined(&cells, language)];
        let mut next_try = cells.len();
        for first in (0..cells.len()).rev().filter(|&at| guess::reads(&cells[at].1, language)) {
            // A definition may itself need what an earlier try has read.
            for kept in [IMPORT, DEFINITION] {
                for end in [next_try, cells.len(), first + 1] {
                    let mut used = cells[..end].to_vec();
                    for (_, earlier) in &mut used[..first] {
                        *earlier = only(kept, earlier);
                    }
                    let program = joined(&used, language);
                    if programs.iter().all(|other| other.code != program.code) {
                        programs
                            .push(program.noting(Note::Cells(cells[first].0, cells[end - 1].0)));
                    }
                }
            }
            next_try = first;
        }
        programs
    }
}

fn joined(cells: &[(usize, String)], language: SourceLanguage) -> Source {
    let mut code = String::new();
    let mut starts = Vec::new();
    for (number, cell) in cells {
        starts.push(CellStart { number: *number, line: code.lines().count() + 1 });
        code.push_str(cell);
    }
    Source { cells: starts, ..Source::new(language, &code) }
}

impl NotebookCell {
    fn code(&self) -> Option<String> {
        let text = match &self.source {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            other => other.as_str()?.to_owned(),
        };
        let text = tidy::line_feeds(&text);
        let start = text.trim_start();
        let is_foreign =
            start.starts_with("%%") && !KEEPING_MAGICS.iter().any(|magic| start.starts_with(magic));
        (self.cell_type == "code" && !is_foreign)
            .then(|| text.lines().map(|line| without_magic(line) + "\n").collect())
    }
}

/// The statements of a cell that start in that way.
fn only(start: &str, code: &str) -> String {
    let start = pattern(start);
    let mut is_kept = false;
    let mut kept = String::new();
    for line in code.lines() {
        let starts_a_statement = line.starts_with(|next: char| !" \t#)".contains(next));
        if starts_a_statement {
            is_kept = start.is_match(line);
        }
        kept.extend([if is_kept { line } else { "" }, "\n"]);
    }
    kept
}

fn without_magic(line: &str) -> String {
    let statement = line.trim_start();
    let margin = &line[..line.len() - statement.len()];
    let command = statement.trim_start_matches(['%', '!']);
    let is_magic = command != statement
        && command.starts_with(|next: char| next.is_alphabetic() || next == '.')
        // Indented, a `!` is likelier to go on with a condition in C.
        && (margin.is_empty() || statement.starts_with('%'));
    match statement.strip_prefix("%time ") {
        Some(timed) => format!("{margin}{}", timed.trim_start()),
        None if !is_magic => line.into(),
        None if margin.is_empty() => String::new(),
        None => format!("{margin}pass"),
    }
}
