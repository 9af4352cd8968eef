//! Finds the submissions in the files and folders that were named.

use std::path::{Path, PathBuf};

use crate::{
    cli::Failure,
    i18n::{Words, printable_path, say},
    judge::{self, Companion, SourceFile, SourceLanguage, SubmittedFile, Unrunnable},
    platform,
};

/// What editors, build tools and package managers make. Hidden folders are passed over too.
const TOOL_FOLDERS: [&str; 8] = [
    "node_modules",
    "__pycache__",
    "__MACOSX",
    "site-packages",
    "CMakeFiles",
    "venv",
    "gradle",
    "target",
];
/// These have such names only inside a student's folder.
const BUILD_FOLDERS: [&str; 8] = ["build", "out", "bin", "obj", "dist", "x64", "Debug", "Release"];
/// Nobody's submission, by their names without the ending.
const BOILERPLATE: [&str; 4] = ["readme", "license", "desktop", "thumbs"];
/// A longer file is not looked at for a program that another might use.
const LONGEST_PROGRAM: u64 = 1 << 20;

/// One line of a class's results.
pub struct FolderEntry {
    pub path: PathBuf,
    companions: Vec<Companion>,
}

impl FolderEntry {
    /// With the files beside it that it names.
    pub fn of_file(path: &Path) -> Self {
        if !SubmittedFile::has_source_or_header_ending(path) {
            return Self { path: path.into(), companions: Vec::new() };
        }
        let folder = path.parent().unwrap_or(Path::new(""));
        let mut paths = platform::entries_of(folder).unwrap_or_default();
        paths.retain(|other| other != path && SubmittedFile::has_source_or_header_ending(other));
        let files: Vec<SubmittedFile> =
            [path.into()].into_iter().chain(paths).map(look_at).collect();
        Self { path: path.into(), companions: judge::companions_of_the_first(&files) }
    }

    /// Whether it has a file in that folder.
    fn uses(&self, folder: &Path) -> bool {
        let is_there = |file: &Companion| self.path.with_file_name(&file.path).starts_with(folder);
        self.path.starts_with(folder) || self.companions.iter().any(is_there)
    }

    pub fn read(
        &self,
        language: Option<SourceLanguage>,
        words: Words,
    ) -> Result<SourceFile, Unrunnable> {
        let (name, input) = match &self.path {
            path if path == Path::new("-") => {
                (String::new(), platform::read_standard_input(say!(words, "origin-standard-input")))
            }
            path if platform::is_folder(path) => {
                return Err(Unrunnable::UnknownLanguage(printable_path(path)));
            }
            path if SubmittedFile::is_an_archive(path) => return Err(Unrunnable::Archive),
            path => (
                path.file_name().unwrap_or_default().to_string_lossy().into(),
                platform::read_file(path),
            ),
        };
        let text = input.and_then(|input| input.to_text()).map_err(Unrunnable::Unreadable)?;
        Ok(SourceFile { name, text, language, companions: self.companions.clone() })
    }
}

pub fn entries(sources: &[PathBuf], words: Words) -> Result<Vec<FolderEntry>, Failure> {
    let mut entries = Vec::new();
    for source in sources {
        let name = printable_path(source);
        if platform::is_folder(source) {
            let found = in_class_folder(source);
            let found = found.map_err(|error| Failure::Refused(format!("{name}: {error}")))?;
            if found.is_empty() {
                return Err(Failure::Refused(say!(words, "check-empty-folder", folder = name)));
            }
            entries.extend(found);
        } else if platform::is_file(source) || source == Path::new("-") {
            entries.push(FolderEntry::of_file(source));
        } else {
            return Err(Failure::Refused(say!(words, "check-several-words", file = name)));
        }
    }
    Ok(entries)
}

fn in_class_folder(folder: &Path) -> std::io::Result<Vec<FolderEntry>> {
    let (folders, mut loose): (Vec<_>, Vec<_>) =
        platform::entries_of(folder)?.into_iter().partition(|path| platform::is_folder(path));
    loose.retain(|file| !is_boilerplate(file));
    let mut entries = submissions_among(loose, false);
    for folder in folders.into_iter().filter(|folder| !is_tool_folder(folder)) {
        let found = submissions_among(files_under(&folder), true);
        // With several submissions it may be a group's, and a folder in it a student's.
        let students = if found.len() > 1 { folders_in(&folder) } else { vec![folder] };
        let has_no_line = |student: &PathBuf| !found.iter().any(|entry| entry.uses(student));
        let unlisted = students.into_iter().filter(has_no_line);
        entries.extend(unlisted.map(|path| FolderEntry { path, companions: Vec::new() }));
        entries.extend(found);
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

fn submissions_among(paths: Vec<PathBuf>, is_a_students_folder: bool) -> Vec<FolderEntry> {
    let files: Vec<SubmittedFile> = paths.into_iter().map(look_at).collect();
    let entry = |(place, companions): (usize, _)| FolderEntry {
        path: files[place].path.clone(),
        companions,
    };
    judge::submissions(&files, is_a_students_folder).into_iter().map(entry).collect()
}

fn look_at(path: PathBuf) -> SubmittedFile {
    let is_short = platform::file_length(&path).is_some_and(|length| length <= LONGEST_PROGRAM);
    let input = is_short.then(|| platform::read_file(&path).ok()).flatten();
    SubmittedFile { text: input.and_then(|input| input.to_text().ok()), path }
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = platform::entries_of(folder).unwrap_or_default();
    files.retain(|path| !platform::is_folder(path));
    files.extend(folders_in(folder).iter().flat_map(|folder| files_under(folder)));
    files
}

/// But for those of tools, and links, which may lead in a circle.
fn folders_in(students: &Path) -> Vec<PathBuf> {
    let is_built = |folder: &Path| BUILD_FOLDERS.iter().any(|name| folder.ends_with(name));
    let mut folders = platform::entries_of(students).unwrap_or_default();
    folders.retain(|path| platform::is_folder(path) && !platform::is_link(path));
    folders.retain(|folder| !is_tool_folder(folder) && !is_built(folder));
    folders
}

fn is_tool_folder(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    TOOL_FOLDERS.contains(&&*name)
        || name.starts_with("cmake-build-")
        || platform::is_file(&folder.join("pyvenv.cfg"))
}

fn is_boilerplate(file: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default();
    !SourceFile::has_program_ending(file)
        && BOILERPLATE.iter().any(|name| stem.eq_ignore_ascii_case(name))
}
