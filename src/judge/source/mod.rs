//! A person's code: the programs that a file may hold, and the changes that may let one run.

mod adapt;
mod guess;
mod input_file;
mod java;
mod java_names;
mod markdown;
mod notebook;
mod on_linux;
mod prose;
mod skeleton;
mod students;
mod tidy;
mod void_main;

#[cfg(test)]
mod tests;

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Note, SourceLanguage, Unrunnable};
pub(super) use adapt::{Adaptation, Evidence, SignOfSuccess};
use notebook::{CellStart, Notebook};
pub(super) use skeleton::closing;
pub use students::{SubmittedFile, companions_of_the_first, submissions};

/// Each is compiled and run, so a long post has only its likeliest tried.
const MOST_CANDIDATES: usize = 12;

/// A file or a paste, as the person wrote it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// Without its folder. It is empty for a paste.
    pub name: String,
    pub text: String,
    /// If the person has named it.
    pub language: Option<SourceLanguage>,
    /// The other files of the same program.
    pub companions: Vec<Companion>,
}

/// A module, a class or a header that a program uses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Companion {
    /// From the program's folder, with `/` between its parts.
    pub path: String,
    pub text: String,
}

/// One program, and the way to build it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: String,
    pub language: SourceLanguage,
    /// Its lines have the numbers that they have in the person's file.
    pub code: String,
    /// The code before any change, for quoting.
    written: String,
    /// Empty unless it is from a notebook.
    cells: Vec<CellStart>,
    pub companions: Vec<Companion>,
    /// The files in which a run finds the board, as well as on standard input.
    pub input_files: Vec<String>,
    /// How it was picked out, and what was done to it.
    pub notes: Vec<Note>,
}

impl SourceFile {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into(), ..Self::default() }
    }

    /// The programs that it could mean, the likeliest first. There is at least one.
    pub fn candidates(&self) -> Result<Vec<Source>, Unrunnable> {
        let mut candidates = Vec::new();
        for found in self.programs() {
            let (name, companions) = (self.name.clone(), self.companions.clone());
            candidates.extend(java::for_each_main(Source { name, companions, ..found }));
        }
        candidates.truncate(MOST_CANDIDATES);
        if candidates.is_empty() {
            return Err(Unrunnable::UnknownLanguage(self.name.clone()));
        }
        Ok(candidates)
    }

    fn programs(&self) -> Vec<Source> {
        let text = tidy::line_feeds(&self.text);
        let path = Path::new(&self.name);
        if let Some(language) = SourceLanguage::of(path) {
            return vec![Source::new(self.language.unwrap_or(language), &text)];
        }
        if self.language.is_none() && SourceLanguage::is_unsupported(path) {
            return Vec::new();
        }
        // As in `shark.c.txt`.
        let language = self.language.or(SourceLanguage::of(&path.with_extension("")));
        if let Some(notebook) = Notebook::read(&text) {
            return notebook.programs(language);
        }
        let blocks = markdown::programs(&text, language);
        if !blocks.is_empty() {
            return blocks;
        }
        let guessed = || {
            let language = guess::language(&text)?;
            Some(Source::new(language, &text).noting(Note::Language(language)))
        };
        language.map(|language| Source::new(language, &text)).or_else(guessed).into_iter().collect()
    }

    /// What an editor shows: for a notebook, its code. Messages count the lines of this text.
    pub fn shown_text(&self) -> String {
        let text = tidy::line_feeds(&self.text);
        let programs = Notebook::read(&text).map(|notebook| notebook.programs(self.language));
        programs.and_then(|programs| programs.into_iter().next()).map_or(text, |all| all.written)
    }

    /// That of its likeliest program.
    pub fn likeliest_language(&self) -> Option<SourceLanguage> {
        self.programs().first().map(|program| program.language)
    }

    /// Whether a paste is a program, and not a board or a level, even one in a scrap of code.
    pub fn looks_like_code(text: &str) -> bool {
        let is_a_program = |found: &Source| guess::is_a_program(&found.code, found.language);
        // Spares a huge board all the rest.
        text.contains('(') && Self::new("", text).programs().iter().any(is_a_program)
    }

    /// Whether a file of that name is surely meant as code.
    pub fn has_program_ending(path: &Path) -> bool {
        SourceLanguage::of(path).is_some() || has_ending(path, &["ipynb"])
    }
}

impl Source {
    fn new(language: SourceLanguage, written: &str) -> Self {
        Self {
            name: String::new(),
            language,
            code: as_saved(written, language),
            written: written.into(),
            cells: Vec::new(),
            companions: Vec::new(),
            input_files: Vec::new(),
            notes: Vec::new(),
        }
    }

    fn noting(mut self, note: Note) -> Self {
        self.notes.push(note);
        self
    }

    /// A changed copy.
    pub fn with_code(&self, code: String) -> Self {
        Self { code, ..self.clone() }
    }

    /// A program of ours that runs in its place, with its companions.
    pub(super) fn helper(&self, code: &str) -> Self {
        Self { companions: self.companions.clone(), ..Self::new(self.language, code) }
    }

    /// Of C++, by its year.
    pub fn standard(&self) -> u8 {
        let year = |note: &Note| if let Note::Standard(year) = note { Some(*year) } else { None };
        self.notes.iter().find_map(year).unwrap_or(17)
    }

    /// Whether JavaScript is a module, and not a script.
    pub fn is_module(&self) -> bool {
        has_ending(&self.name, &["mjs"]) || self.notes.contains(&Note::Module)
    }

    /// What a runner saves the code as. It takes no companion's place.
    pub fn file_name(&self) -> String {
        if self.language == SourceLanguage::Java {
            return format!("{}.java", java::public_class(&self.skeleton()));
        }
        let mut stem = String::from("solution");
        while self.companions.iter().any(|file| file.path.to_lowercase().starts_with(&stem)) {
            stem += "_main";
        }
        format!("{stem}.{}", self.language.extension())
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
    pub(super) fn with_own_names(&self, message: &str) -> String {
        java_names::as_written(&message.replace(&self.file_name(), &self.shown_name()))
    }

    /// That line, counted from 1, as the person wrote it.
    pub(super) fn line(&self, number: usize) -> &str {
        self.written_line(number).trim()
    }

    /// The same with its spaces.
    pub(super) fn written_line(&self, number: usize) -> &str {
        self.written.lines().nth(number.saturating_sub(1)).unwrap_or_default()
    }

    /// A piece of the code, with the names that the person gave it.
    pub(super) fn as_written(&self, code: &str) -> String {
        if self.language == SourceLanguage::Java {
            java_names::as_written(code)
        } else {
            code.into()
        }
    }

    /// The spaces that were taken from the start of every line.
    pub(super) fn lost_margin(&self) -> &str {
        let is_code = |(line, _): &(&str, &str)| line.starts_with(char::is_alphabetic);
        let written =
            self.code.lines().zip(self.written.lines()).find(is_code).unwrap_or_default().1;
        &written[..written.len() - written.trim_start().len()]
    }

    /// Where they find that line of the code: `a.py:12`, or `a.ipynb[3]:2` in a third cell.
    pub fn place(&self, line: usize) -> String {
        let name = self.shown_name();
        match self.cells.iter().rfind(|cell| cell.line <= line) {
            Some(cell) => format!("{name}[{}]:{}", cell.number, line - cell.line + 1),
            None => format!("{name}:{line}"),
        }
    }

    /// The code with its comments and strings blanked. Every byte keeps its place.
    pub(super) fn skeleton(&self) -> String {
        skeleton::of(&self.code, self.language)
    }
}

fn has_ending(path: impl AsRef<Path>, endings: &[&str]) -> bool {
    let ending = path.as_ref().extension().unwrap_or_default();
    endings.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

/// The same program, in a form that can be saved as UTF-8 under any code page.
fn as_saved(code: &str, language: SourceLanguage) -> String {
    match language {
        SourceLanguage::Python => tidy::without_coding_line(code),
        SourceLanguage::Java => java_names::in_ascii(code),
        _ => code.into(),
    }
}
