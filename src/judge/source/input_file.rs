//! The files from which a program may want its board, once it has failed without them.

use std::ops::Range;

use super::Source;
use crate::judge::pattern::{captured, pattern};

/// Takes the place of a path that no run can have, such as one on the person's own disk.
const STAND_IN: &str = "input.txt";
const STANDARD_INPUT: &str = "/dev/stdin";
const DATA_FILE: &str = r"(?i)\.(?:txt|in|inp|input|dat)\z";
const NOT_FOUND: &str = concat!(
    r"(?:No such file or directory: |ENOENT.*open )'(.+?)'|FileNotFoundException: (.+?) \(|",
    r"NoSuchFileException: (.+)|open (.+?): no such file",
);

/// A program that fails there is at fault, and is not helped to get past it.
pub fn changes_a_file(line: &str) -> bool {
    let changing = r#"["'][wax][bt+]*["']|(?i:remove|unlink|rmtree|delete|rename|write|ofstream)"#;
    pattern(changing).is_match(line)
}

/// With the board in the file that its `errors` name, or else in each that its strings do.
pub fn provide(source: &Source, errors: &str) -> Source {
    let missed = captured(NOT_FOUND, errors).map(|path| path.replace('\\', "/"));
    let run_folder = pattern(r"\A.*baby-shark-\w{6}/(?:\d+/)?|\A/home/pyodide/");
    let missed = missed.map(|path| run_folder.replace(&path, "").into_owned());
    let mut provided = source.clone();
    for path in missed.map_or_else(|| named_files(source), |missed| vec![missed]) {
        // It may be joined to the program's own folder.
        let path =
            path.replace("/./", "/").trim_start_matches("./").trim_start_matches('/').to_owned();
        if is_within_the_folder(&path) && !provided.input_files.contains(&path) {
            provided.input_files.push(path);
        }
    }
    provided
}

/// Folders that come just before a data file, as in `join("data", "in.txt")`, are part of its path.
fn named_files(source: &Source) -> Vec<String> {
    let (data_file, comma) = (pattern(DATA_FILE), pattern(r"\A.\s*,\s*.\z"));
    let are_joined = |folder: &Range<usize>, next: &Range<usize>| {
        comma.is_match(&source.code[folder.end..next.start])
            && !data_file.is_match(&source.code[folder.clone()])
    };
    let mut files = Vec::new();
    for list in paths(source).chunk_by(are_joined) {
        let parts: Vec<&str> = list.iter().map(|part| &source.code[part.clone()]).collect();
        let joined = parts.join("/");
        files.push(if data_file.is_match(&joined) { joined } else { parts[0].into() });
    }
    files
}

/// With each path that leads out of its folder changed to one that has the board.
pub fn redirect(source: &Source) -> Source {
    replace(source, |path| {
        !is_within_the_folder(path) && !path.starts_with("/dev/") && path != "./"
    })
}

/// Windows has no such name.
pub fn redirect_standard_input(source: &Source) -> Source {
    replace(source, |path| path == STANDARD_INPUT)
}

fn replace(source: &Source, is_wanted: impl Fn(&str) -> bool) -> Source {
    let mut changed = source.clone();
    for path in paths(source).into_iter().rev() {
        let is_joined = source.code[..path.start - 1].trim_end().ends_with('+');
        if is_wanted(&source.code[path.clone()]) && !is_joined {
            changed.code.replace_range(path.clone(), stand_in(&source.code[path]));
        }
    }
    if changed.code != source.code && !changed.input_files.iter().any(|file| file == STAND_IN) {
        changed.input_files.push(STAND_IN.into());
    }
    changed
}

/// A folder is to have a file's name joined to it.
fn stand_in(path: &str) -> &'static str {
    match path {
        ".." => ".",
        _ if path.ends_with(['/', '\\']) => "./",
        _ => STAND_IN,
    }
}

fn is_within_the_folder(path: &str) -> bool {
    !path.contains(['\\', ':', '~']) && path.split('/').all(|part| !["", ".."].contains(&part))
}

/// The insides of the strings that end as a data file does, or are on a line that speaks of files.
fn paths(source: &Source) -> Vec<Range<usize>> {
    let skeleton = source.skeleton();
    let speaks_of_files = pattern(r"(?i)open|file|path|fstream|resource|fs::");
    let data_file = pattern(DATA_FILE);
    let from_a_disk = pattern(r"\A(?:[A-Za-z]:[/\\]|/Users/|/home/)");
    let word = pattern(r"\A[^\s%]{2,}\z|\A[^\s%rw]\z");
    let is_a_path = |inside: &Range<usize>| {
        let text = &source.code[inside.clone()];
        let line = skeleton[..inside.start].rsplit('\n').next().unwrap_or_default();
        let is_escape = text.starts_with('\\');
        let line_start = inside.start - line.len();
        let whole_line = source.code[line_start..].lines().next().unwrap_or_default();
        let is_changed = changes_a_file(&whole_line.replace(text, ""));
        !is_escape
            && (!is_changed || text == STANDARD_INPUT)
            && (data_file.is_match(text)
                || text == STANDARD_INPUT
                || from_a_disk.is_match(text)
                || (speaks_of_files.is_match(line) && word.is_match(text)))
    };
    let strings = pattern(r#"" *"|' *'|` *`"#);
    let insides = strings.find_iter(&skeleton).map(|string| string.start() + 1..string.end() - 1);
    insides.filter(is_a_path).collect()
}
