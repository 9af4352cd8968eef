//! A person's code, from whatever it came in, and made ready to run.

mod guess;
mod input_file;
mod java_names;
mod markdown;
mod notebook;
mod on_linux;
mod preprocessor;
mod skeleton;
mod tidy;
mod void_main;

#[cfg(test)]
mod tests;

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{SourceLanguage, Unrunnable, pattern::pattern};
use notebook::CellStart;
pub(super) use skeleton::{closing, comment_length};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// Of the person's own file, without its folder.
    pub name: String,
    pub language: SourceLanguage,
    /// What is to be run. Its lines have the numbers that they have in the person's file.
    pub code: String,
    /// The code before it was made ready, for quoting.
    written: String,
    reads_a_file: bool,
    /// Empty unless it is from a notebook.
    cells: Vec<CellStart>,
}

/// A program as it was found in a text.
struct Found {
    language: SourceLanguage,
    code: String,
    cells: Vec<CellStart>,
}

impl Found {
    fn new(language: SourceLanguage, code: &str) -> Self {
        Self { language, code: code.into(), cells: Vec::new() }
    }

    /// In a text whose name does not tell its language.
    fn within(text: &str) -> Option<Self> {
        if let Some(notebook) = notebook::Notebook::read(text) {
            return notebook.program();
        }
        let whole = || Some(Self::new(guess::language(text)?, text));
        markdown::program(text).or_else(whole)
    }
}

impl Source {
    /// A runner puts the board in this file of the working folder, as well as on standard input.
    pub const INPUT_FILE: &str = "input.txt";

    /// `name` is empty for a paste.
    pub fn read(name: &str, text: &str) -> Result<Self, Unrunnable> {
        let text = tidy::plain_characters(text);
        let found = match SourceLanguage::of(Path::new(name)) {
            Some(language) => Some(Found::new(language, &text)),
            None => Found::within(&text),
        };
        let Found { language, mut code, cells } =
            found.ok_or_else(|| Unrunnable::UnknownLanguage(name.into()))?;
        let written = code.clone();
        match language {
            SourceLanguage::Java => code = java_names::in_ascii(&code),
            SourceLanguage::Python => code = tidy::python(&code),
            SourceLanguage::C | SourceLanguage::Cpp => code = void_main::mend(&code, language),
            _ => {}
        }
        let (mut code, reads_a_file) = input_file::redirect(&code, language);
        if language == SourceLanguage::JavaScript {
            code = on_linux::assume(&code);
        }
        Ok(Self { name: name.into(), language, code, written, reads_a_file, cells })
    }

    /// Whether a paste is a program, and not a board or a level, even one in a scrap of code.
    pub fn looks_like_code(text: &str) -> bool {
        // Spares a huge board all the rest.
        text.contains('(')
            && Found::within(&tidy::plain_characters(text))
                .is_some_and(|found| guess::is_a_program(&found.code, found.language))
    }

    /// Whether a file of that name is surely meant as code, so that a folder's check takes it.
    /// Markdown is not: it is mostly a README beside the solution.
    pub fn is_named_as_one(path: &Path) -> bool {
        SourceLanguage::of(path).is_some()
            || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ipynb"))
    }

    /// A changed copy.
    pub fn with_code(&self, code: String) -> Self {
        Self { code, ..self.clone() }
    }

    /// Whether it takes the board from a file, where a judge gives standard input.
    pub fn reads_a_file(&self) -> bool {
        self.reads_a_file
    }

    /// What a runner saves the code as. Java wants the name of the public class.
    pub fn file_name(&self) -> String {
        if self.language != SourceLanguage::Java {
            return format!("solution.{}", self.language.extension());
        }
        let skeleton = self.skeleton();
        let is_outermost = |place: usize| {
            skeleton[..place].matches('{').count() == skeleton[..place].matches('}').count()
        };
        let public = pattern(r"\bpublic\s+(?:\w+\s+)?(?:class|interface|enum|record)\s+([\w$]+)");
        let class = (public.captures_iter(&skeleton).filter_map(|found| found.get(1)))
            .find(|name| is_outermost(name.start()));
        format!("{}.java", class.map_or("Main", |name| name.as_str()))
    }

    /// The person's name for the file, if they have one.
    fn shown_name(&self) -> String {
        if self.name.is_empty() {
            java_names::as_written(&self.file_name())
        } else {
            self.name.clone()
        }
    }

    /// A tool's message, with the names that the person knows.
    pub(super) fn in_own_terms(&self, message: &str) -> String {
        java_names::as_written(&message.replace(&self.file_name(), &self.shown_name()))
    }

    /// That line, counted from 1, as the person wrote it.
    pub(super) fn line(&self, number: usize) -> &str {
        self.written.lines().nth(number.saturating_sub(1)).unwrap_or_default().trim()
    }

    /// Where they find that line of the code: `a.py:12`, or `a.ipynb[3]:2` in a third cell.
    pub(super) fn place(&self, line: usize) -> String {
        let name = self.shown_name();
        match self.cells.iter().rfind(|cell| cell.line <= line) {
            Some(cell) => format!("{name}[{}]:{}", cell.number, line - cell.line + 1),
            None => format!("{name}:{line}"),
        }
    }

    /// The code that counts on a judge: all else is blanked, and every byte keeps its place.
    pub(super) fn skeleton(&self) -> String {
        preprocessor::as_on_a_judge(&skeleton::of(&self.code, self.language), self.language)
    }
}
