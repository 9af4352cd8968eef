//! Sorts the files of a class into submissions.
//!
//! A file that another uses, as a module, a class or a header, is its companion. Every other program
//! is a submission, so a folder may be one student's or a whole group's.

use std::path::{Path, PathBuf};

use super::{Companion, SourceFile, guess, has_ending, java, skeleton};
use crate::judge::{
    SourceLanguage::{self, *},
    pattern::pattern,
};

const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "egg", "alz"];
const DOCUMENTS: [&str; 8] = ["hwp", "hwpx", "pdf", "doc", "docx", "odt", "rtf", "pptx"];
const HEADERS: [&str; 3] = ["h", "hpp", "hh"];

/// One file that was handed in.
#[derive(Debug)]
pub struct SubmittedFile {
    pub path: PathBuf,
    /// `None` if it cannot be read as text.
    pub text: Option<String>,
}

/// What a file in a student's folder is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FileKind {
    /// Code in any language, or an archive.
    Work,
    /// It may hold the work, or only be about it.
    Document,
    Data,
}

/// Each submission, by its place among the files, with its companions.
///
/// In a student's folder, notes and data beside a program are no submissions. Loose files are all
/// different people's, so each has to be accounted for.
pub fn submissions(
    files: &[SubmittedFile],
    is_a_students_folder: bool,
) -> Vec<(usize, Vec<Companion>)> {
    let has_one_main = files.iter().filter(|file| file.is_whole()).count() == 1;
    let is_used_by = |file: usize, user: usize| {
        let [used, by] = [&files[file], &files[user]];
        file != user
            && (is_a_students_folder || !used.is_whole())
            && (by.names(used) || (is_a_students_folder && has_one_main && by.links(used)))
    };
    let uses: Vec<Vec<usize>> = (0..files.len())
        .map(|user| (0..files.len()).filter(|&file| is_used_by(file, user)).collect())
        .collect();
    // Files that use each other in a circle start with the one that has the `main`.
    let mut order: Vec<usize> = (0..files.len()).collect();
    order.sort_by_key(|file| {
        (uses.iter().flatten().any(|used| used == file), !files[*file].is_whole())
    });
    let mut is_taken = vec![false; files.len()];
    let mut submissions = Vec::new();
    for entry in order {
        if is_taken[entry] {
            continue;
        }
        let reached = reached_from(entry, |user| uses[user].clone());
        for &file in &reached {
            is_taken[file] = true;
        }
        let companions = reached[1..].iter().map(|&file| files[file].companion_of(&files[entry]));
        submissions.push((entry, companions.collect()));
    }
    if is_a_students_folder {
        let kinds: Vec<FileKind> = files.iter().map(SubmittedFile::kind).collect();
        let works = submissions.iter().filter(|(entry, _)| kinds[*entry] == FileKind::Work).count();
        // Beside one program a document is its report. Among several it may be another student's.
        submissions.retain(|(entry, _)| match kinds[*entry] {
            FileKind::Work => true,
            FileKind::Document => works != 1,
            FileKind::Data => false,
        });
    }
    submissions.sort_by_key(|&(entry, _)| entry);
    submissions
}

/// Those of the others that the first file names, and those that they name.
pub fn companions_of_the_first(files: &[SubmittedFile]) -> Vec<Companion> {
    let named_by =
        |user: usize| (0..files.len()).filter(move |&file| files[user].names(&files[file]));
    let reached = reached_from(0, |user| named_by(user).collect());
    reached[1..].iter().map(|&file| files[file].companion_of(&files[0])).collect()
}

/// `entry` comes first.
fn reached_from(entry: usize, uses: impl Fn(usize) -> Vec<usize>) -> Vec<usize> {
    let mut reached = vec![entry];
    let mut next = 0;
    while let Some(&user) = reached.get(next) {
        for file in uses(user) {
            if !reached.contains(&file) {
                reached.push(file);
            }
        }
        next += 1;
    }
    reached
}

impl SubmittedFile {
    pub fn has_source_or_header_ending(path: &Path) -> bool {
        SourceLanguage::of(path).is_some() || has_ending(path, &HEADERS)
    }

    pub fn is_an_archive(path: &Path) -> bool {
        has_ending(path, &ARCHIVES)
    }

    fn code(&self) -> Option<(SourceLanguage, &str)> {
        let header = has_ending(&self.path, &HEADERS).then_some(Cpp);
        Some((SourceLanguage::of(&self.path).or(header)?, self.text.as_deref()?))
    }

    fn is_whole(&self) -> bool {
        self.code().is_some_and(|(language, code)| guess::is_whole(code, language))
    }

    fn kind(&self) -> FileKind {
        let path = &self.path;
        let text = self.text.as_deref().unwrap_or_default();
        let is_readme = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
        if path.ends_with("__init__.py") && text.trim().is_empty() {
            FileKind::Data
        } else if SourceFile::has_program_ending(path)
            || SourceLanguage::is_unsupported(path)
            || Self::is_an_archive(path)
        {
            FileKind::Work
        } else if SourceFile::looks_like_code(text) {
            if is_readme { FileKind::Document } else { FileKind::Work }
        } else if has_ending(path, &DOCUMENTS) {
            FileKind::Document
        } else {
            FileKind::Data
        }
    }

    /// Whether it imports or includes that file, is its header, or in Java uses its class.
    fn names(&self, other: &Self) -> bool {
        let (Some((language, code)), Some((theirs, _))) = (self.code(), other.code()) else {
            return false;
        };
        if has_ending(&self.path, &HEADERS) && self.path.file_stem() == other.path.file_stem() {
            return matches!(theirs, C | Cpp)
                && self.path.parent() == other.path.parent()
                && !other.is_whole();
        }
        let stem = other.path.file_stem().unwrap_or_default().to_string_lossy();
        if !code.contains(&*stem) {
            return false;
        }
        let stem = regex_lite::escape(&stem);
        let name =
            regex_lite::escape(&other.path.file_name().unwrap_or_default().to_string_lossy());
        let has = |wanted: String| pattern(&wanted).is_match(code);
        match (language, theirs) {
            (Python, Python) => has(format!(r"^\s*(?:import|from)\b.*[\s.,]{stem}(?:[\s.,]|$)")),
            (JavaScript, JavaScript) => has(format!(r#"["']\./(?:.*/)?(?:{stem}|{name})["']"#)),
            (C | Cpp, C | Cpp) => has(format!(r#"#\s*include\s*"(?:.*/)?{name}""#)),
            (Rust, Rust) => has(format!(r"\bmod\s+{stem}\s*;")),
            (Java, Java) => {
                let skeleton = skeleton::of(code, Java);
                let own = pattern(&format!(r"\b{}{stem}\b", java::DECLARES));
                pattern(&format!(r"\b{stem}\b")).is_match(&skeleton) && !own.is_match(&skeleton)
            }
            _ => false,
        }
    }

    /// In these languages a program uses the files beside it without naming them.
    fn links(&self, other: &Self) -> bool {
        let [language, theirs] = [self, other].map(|file| SourceLanguage::of(&file.path));
        self.is_whole() && language == theirs && matches!(language, Some(C | Cpp | Go | Kotlin))
    }

    /// One that is outside the program's folder is put beside it.
    fn companion_of(&self, program: &Self) -> Companion {
        let folder = program.path.parent().unwrap_or(Path::new(""));
        let name = Path::new(self.path.file_name().unwrap_or_default());
        let parts = self.path.strip_prefix(folder).unwrap_or(name).iter();
        let path = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        let text = self.text.as_deref().unwrap_or_default();
        let text = match self.code() {
            Some((Python, code)) => super::tidy::without_coding_line(code),
            _ => text.into(),
        };
        Companion { path, text }
    }
}
