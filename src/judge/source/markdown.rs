//! The programs in a post, among its excerpts and boards.

use super::{Source, guess};
use crate::judge::{Note, SourceLanguage};

struct CodeBlock<'a> {
    /// The first word after the fence.
    label: &'a str,
    lines_before: usize,
    code: String,
}

/// The last first, since a post ends with what worked. A far shorter one, which only shows some
/// point, comes after the others.
pub fn programs(text: &str, named: Option<SourceLanguage>) -> Vec<Source> {
    let program = |block: &CodeBlock| Some(block.program(named.or_else(|| block.language())?));
    let mut programs: Vec<Source> = blocks(text).iter().rev().filter_map(program).collect();
    let is_whole = |program: &Source| guess::is_whole(&program.code, program.language);
    if programs.iter().any(is_whole) {
        programs.retain(is_whole);
    }
    let length = |program: &Source| program.code.trim().len();
    let longest = programs.iter().map(length).max().unwrap_or_default();
    programs.sort_by_key(|program| 2 * length(program) < longest);
    programs
}

impl CodeBlock<'_> {
    /// Blank lines before it keep the post's own line numbers.
    fn program(&self, language: SourceLanguage) -> Source {
        let lines =
            Note::Lines(self.lines_before + 1, self.lines_before + self.code.lines().count());
        Source::new(language, &("\n".repeat(self.lines_before) + &self.code)).noting(lines)
    }

    /// People label a block for its colours, so a whole program speaks for itself.
    fn language(&self) -> Option<SourceLanguage> {
        let guessed = guess::language(&self.code);
        let sure = guessed.filter(|&language| guess::is_whole(&self.code, language));
        match (SourceLanguage::called(self.label), sure) {
            (Some(SourceLanguage::Cpp), Some(SourceLanguage::C)) => Some(SourceLanguage::Cpp),
            (labelled, sure) => sure.or(labelled).or(guessed),
        }
    }
}

fn blocks(text: &str) -> Vec<CodeBlock<'_>> {
    let mut blocks = Vec::new();
    let mut lines = text.lines().enumerate();
    while let Some((index, line)) = lines.next() {
        let Some((fence, label)) = opening(line) else { continue };
        let inside = lines.by_ref().map(|(_, line)| line);
        let inside = inside.take_while(|line| !line.trim_start().starts_with(fence));
        let code = inside.flat_map(|line| [line, "\n"]).collect();
        blocks.push(CodeBlock { label, lines_before: index + 1, code });
    }
    blocks
}

/// The fence and its label.
fn opening(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let mark = line.chars().next().filter(|mark| "`~".contains(*mark))?;
    let rest = line.trim_start_matches(mark);
    let fence = &line[..line.len() - rest.len()];
    let mut words = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '+');
    let label = words.find(|word| !word.is_empty()).unwrap_or_default();
    (fence.len() >= 3 && !rest.contains('`')).then_some((fence, label))
}
