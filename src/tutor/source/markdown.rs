//! The solution in a post, among its excerpts, boards and earlier tries.

use super::{Found, guess};
use crate::tutor::SourceLanguage;

struct Block<'a> {
    /// The first word after the fence.
    label: &'a str,
    lines_before: usize,
    code: String,
}

/// The last whole program, since a post ends with what worked; but not a far shorter one, which
/// only shows some point. Blank lines before it keep the post's own line numbers.
pub fn program(text: &str) -> Option<Found> {
    let mut programs: Vec<(Block, SourceLanguage)> = Vec::new();
    for block in blocks(text) {
        if let Some(language) = block.language() {
            programs.push((block, language));
        }
    }
    let is_whole =
        |(block, language): &(Block, SourceLanguage)| guess::is_whole(&block.code, *language);
    if programs.iter().any(is_whole) {
        programs.retain(is_whole);
    }
    let longest = programs.iter().map(|(block, _)| block.code.len()).max()?;
    let (block, language) = programs.iter().rfind(|(block, _)| 2 * block.code.len() >= longest)?;
    Some(Found::new(*language, &("\n".repeat(block.lines_before) + &block.code)))
}

impl Block<'_> {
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

fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let mut lines = text.lines().enumerate();
    while let Some((index, line)) = lines.next() {
        let Some((fence, label)) = opening(line) else { continue };
        let inside = lines.by_ref().map(|(_, line)| line);
        let inside = inside.take_while(|line| !line.trim_start().starts_with(fence));
        let code = inside.flat_map(|line| [line, "\n"]).collect();
        blocks.push(Block { label, lines_before: index + 1, code });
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
