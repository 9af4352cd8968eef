//! A Jupyter notebook's code cells as one program.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Found, guess, tidy};
use crate::tutor::SourceLanguage;

/// Cell magics under which the cell is still a program.
const KEEPING_MAGICS: [&str; 5] = ["%%time", "%%capture", "%%prun", "%%writefile", "%%file"];

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellStart {
    /// Among all the cells, those of text too.
    pub number: usize,
    pub line: usize,
}

#[derive(Deserialize)]
pub struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    /// A text, or a list of its lines.
    #[serde(default)]
    source: Value,
}

impl Notebook {
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub(super) fn program(&self) -> Option<Found> {
        let mut cells: Vec<(usize, String)> = (self.cells.iter().zip(1..))
            .filter_map(|(cell, number)| Some((number, cell.code()?)))
            .collect();
        let all: String = cells.iter().map(|(_, code)| code.as_str()).collect();
        let kernel = self.metadata["kernelspec"]["language"].as_str();
        let language = guess::language(&all).or_else(|| SourceLanguage::called(kernel?))?;
        // Only one try can read the board. A cell with no search in it just reads and shows it.
        let is_a_try = |code: &str| guess::is_whole(code, language) && code.contains("while");
        for (_, earlier) in cells.iter_mut().rev().filter(|(_, code)| is_a_try(code)).skip(1) {
            *earlier = only_imports(earlier);
        }
        let mut found = Found::new(language, "");
        for (number, code) in cells {
            found.cells.push(CellStart { number, line: found.code.lines().count() + 1 });
            found.code.push_str(&code);
        }
        (!found.code.trim().is_empty()).then_some(found)
    }
}

impl Cell {
    fn code(&self) -> Option<String> {
        let text = match &self.source {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            other => other.as_str()?.to_owned(),
        };
        let text = tidy::plain_characters(&text);
        let start = text.trim_start();
        let is_foreign =
            start.starts_with("%%") && !KEEPING_MAGICS.iter().any(|magic| start.starts_with(magic));
        (self.cell_type == "code" && !is_foreign)
            .then(|| text.lines().map(|line| without_magic(line) + "\n").collect())
    }
}

/// Later cells may count on them.
fn only_imports(code: &str) -> String {
    let is_import = |line: &str| line.starts_with("import ") || line.starts_with("from ");
    code.lines().flat_map(|line| [if is_import(line) { line } else { "" }, "\n"]).collect()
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
