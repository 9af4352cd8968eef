//! Points whatever a program opens for reading at the one file that has the board.

use std::ops::Range;

use super::{Source, preprocessor, skeleton};
use crate::tutor::{
    SourceLanguage::{self, *},
    pattern::pattern,
};

const STANDARD_INPUT: &str = r"/dev/stdin|/dev/fd/0|/proc/self/fd/0|(?:^|[?:=]|else)\s*0\b";
/// What a program asks to learn whether it is at home or on a judge.
const ASKS_WHERE_IT_IS: &str = concat!(
    r"(?i)ONLINE_JUDGE|\bBOJ\b|platform|os\.name|GOOS|exists|is_?file|argv|args|environ|env\b|",
    r"isatty|getProperty|local|debug",
);

/// The calls that open a file, up to the bracket before its path.
fn openers(language: SourceLanguage, skeleton: &str) -> String {
    match language {
        Python => r"(?:^|[^\w.]|\bio\.|\bcodecs\.)open\s*\(|\bPath\s*\(".into(),
        C | Cpp => {
            let declared = pattern(r"\bi?fstream\s+(\w+)");
            let streams: String = (declared.captures_iter(skeleton))
                .map(|stream| format!(r"|\b{}\s*\.\s*open\s*\(", &stream[1]))
                .collect();
            format!(r"\bf(?:re)?open\s*\(|\bi?fstream(?:\s+\w+)?\s*[({{]{streams}")
        }
        Java | Kotlin => {
            r"\b(?:File|FileReader|FileInputStream|Paths\.get|Path\.of|getResourceAsStream)\s*\("
                .into()
        }
        JavaScript => r"\b(?:readFileSync|readFile|createReadStream|openSync)\s*\(".into(),
        Go => r"\b(?:os\.Open|os\.ReadFile|ioutil\.ReadFile)\s*\(".into(),
        Rust => r"\b(?:File::open|fs::read_to_string|fs::read)\s*\(".into(),
    }
}

struct Code<'a> {
    text: &'a str,
    skeleton: String,
    language: SourceLanguage,
}

/// Gives the new code, and whether the old would have looked for a file on a judge.
pub fn redirect(text: &str, language: SourceLanguage) -> (String, bool) {
    let code = Code { text, skeleton: skeleton::of(text, language), language };
    let compiled = preprocessor::as_on_a_judge(&code.skeleton, language);
    let mut redirected = String::new();
    let mut done = 0;
    let mut reads_a_file = false;
    for call in pattern(&openers(language, &code.skeleton)).find_iter(&code.skeleton) {
        let Some(path) = code.path(call.range()).filter(|path| path.start >= done) else {
            continue;
        };
        reads_a_file |= !compiled[call.range()].trim().is_empty()
            && !pattern(STANDARD_INPUT).is_match(&code.meaning(&path))
            && !code.is_guarded(path.start);
        redirected.push_str(&text[done..path.start]);
        redirected.push_str(&code.replacement(&path));
        done = path.end;
    }
    (redirected + &text[done..], reads_a_file)
}

impl Code<'_> {
    /// Where that call has its path, if it opens one for reading.
    fn path(&self, call: Range<usize>) -> Option<Range<usize>> {
        let end = skeleton::closing(&self.skeleton, call.end)?;
        let name = self.skeleton[call.clone()].trim_end_matches(['(', ' ']);
        let is_in_parts =
            ["File", "Paths.get", "Path.of"].contains(&name) || name.ends_with("Path");
        let marks: &[u8] = if is_in_parts { b")" } else { b",)}" };
        let path = call.end..skeleton::outermost(&self.skeleton, call.end, marks)?.min(end);
        let before = self.skeleton[..call.start].trim_end();
        let after = self.skeleton[end + 1..].trim_start();
        let is_declared = ["def", "function", "class"].iter().any(|word| before.ends_with(word))
            || (self.language == JavaScript && after.starts_with('{'));
        let bare =
            regex_lite::escape(name.trim_start_matches(|c: char| !c.is_alphabetic() && c != '.'));
        let definition = format!(
            r"\b(?:def|function)\s+{bare}\s*\(|(?:^|\s){bare}\s*=\s*(?:lambda|function|\(|\w+\s*=>)"
        );
        let is_own = pattern(&definition).is_match(&self.skeleton);
        let is_used =
            !name.ends_with("Path") || after.starts_with(".read_") || after.starts_with(".open");
        let is_written = pattern(r#"["'][wax][btx+]*["']|ios\w*::(?:out|app)"#)
            .is_match(&self.text[path.end..end])
            || pattern(r"(?:Writer|PrintStream|OutputStream)\s*\(\s*(?:new)?\z").is_match(before)
            || pattern(r"\A\.(?:write|append|\w*Writer)").is_match(after);
        let is_a_path = !pattern(r"\A\s*(?:0\s*)?\z|stdin\s*\.|FileDescriptor")
            .is_match(&self.skeleton[path.clone()]);
        (is_a_path && is_used && !is_declared && !is_own && !is_written).then_some(path)
    }

    /// It takes up as many lines as the path did.
    fn replacement(&self, path: &Range<usize>) -> String {
        let old = &self.text[path.clone()];
        let new = format!("\"{}\"", Source::INPUT_FILE);
        let has_names = self.skeleton[path.clone()].contains(char::is_alphabetic);
        if self.language == Go && has_names {
            // Go refuses a variable or an import that is no longer used.
            format!("({old})[:0]+{new}")
        } else {
            "\n".repeat(old.matches('\n').count()) + &new
        }
    }

    /// The path as it is written, and what is assigned to it if it is a variable.
    fn meaning(&self, path: &Range<usize>) -> String {
        let name = regex_lite::escape(self.skeleton[path.clone()].trim());
        let assignment = pattern(&format!(r"\b{name}\s*:?=(?:[^;\n]|\n\s*[?:])*(?:\n.*\?[^;]*)?"));
        let values = assignment.find_iter(&self.skeleton).map(|found| &self.text[found.range()]);
        values.chain([&self.text[path.clone()]]).collect::<Vec<_>>().join("\n")
    }

    /// Whether it is under a test of where the program runs, going by the indentation.
    fn is_guarded(&self, place: usize) -> bool {
        let asks = pattern(ASKS_WHERE_IT_IS);
        let is_a_test = pattern(r"\b(?:if|elif)\b|\?");
        let mut depth = usize::MAX;
        let mut end =
            self.skeleton[place..].find('\n').map_or(self.text.len(), |rest| place + rest);
        for line in self.skeleton[..end].rsplit('\n') {
            let start = end - line.len();
            let statement = line.trim_start();
            let indent = line.len() - statement.len();
            if indent < depth && !["", "{", "}"].contains(&statement.trim_end()) {
                let test = is_a_test.find(line).map(|test| match test.as_str() {
                    "?" => &self.text[start..start + test.start()],
                    _ => &self.text[start + test.start()..start + line.trim_end().len()],
                });
                let is_tried = self.language == Python && statement.starts_with("try:");
                if is_tried || test.is_some_and(|test| asks.is_match(test)) {
                    return true;
                }
                // The test of an `else` is further up, at the same depth.
                depth = indent
                    + usize::from(statement.trim_start_matches(['}', ' ']).starts_with("el"));
            }
            end = start.saturating_sub(1);
        }
        false
    }
}
