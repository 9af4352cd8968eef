//! Each search as a whole program, from `assets/listings`.
//!
//! A comment such as `# @pop` at the end of a line says which operation lights it. Nobody is shown
//! those comments.

use include_dir::{Dir, include_dir};

use crate::{
    judge::SourceLanguage,
    rules::{Blocked, Direction, DirectionOrder, Method, Operation, Refusal},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/listings");

/// A search as a program to read, in one language.
#[derive(Clone, Debug)]
pub struct Listing {
    pub language: SourceLanguage,
    pub lines: Vec<Line>,
}

/// A line of a [`Listing`], tagged with the step of the search that it performs.
#[derive(Clone, Debug)]
pub struct Line {
    pub code: String,
    tag: Option<&'static str>,
}

impl Listing {
    /// The letters of the longest line, and a margin.
    pub const COLUMNS: f32 = 60.0;
    pub const LANGUAGES: [SourceLanguage; 3] =
        [SourceLanguage::Python, SourceLanguage::Java, SourceLanguage::Cpp];

    /// `None` in a language that is not one of [`Self::LANGUAGES`].
    pub fn of(method: Method, language: SourceLanguage) -> Option<Self> {
        let name = format!("{}.{}", method.id().replace('-', "_"), language.extension());
        let lines = FILES.get_file(name)?.contents_utf8()?.lines().map(|line| {
            let Some((code, tag)) = line.split_once(" @") else {
                return Line { code: line.into(), tag: None };
            };
            let mut code = code.trim_end_matches(['#', '/', ' ']).to_owned();
            if tag == "ways" {
                code = code.replace(
                    &offsets(DirectionOrder::USUAL, language),
                    &offsets(method.order(), language),
                );
            }
            Line { code, tag: Some(tag) }
        });
        Some(Self { language, lines: lines.collect() })
    }

    /// The function that holds that operation: the search, or with none the main one.
    pub fn function_of(&self, operation: Option<Operation>) -> &[Line] {
        let start_of =
            |name| self.lines.iter().position(|line| line.code.contains(name)).unwrap_or(0);
        let end_of = |tag| {
            self.lines.iter().rposition(|line| line.tag == Some(tag)).map_or(0, |place| place + 1)
        };
        match operation {
            Some(_) => &self.lines[start_of(" hunt(")..end_of("dry")],
            None => &self.lines[start_of(" main(")..],
        }
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.code, "\n"]).collect()
    }
}

impl Line {
    /// With no operation, the shark is swimming to the fish that the search found.
    pub fn performs(&self, operation: Option<Operation>) -> bool {
        let tag = match operation {
            None => "swim",
            Some(Operation::Start(_)) => "start",
            Some(Operation::Pop(_)) => "pop",
            Some(Operation::Push(..) | Operation::Skip) => "push",
            Some(Operation::Refuse(_, Refusal::Visited)) => "visited",
            Some(Operation::Refuse(_, Refusal::Blocked(Blocked::Edge))) => "edge",
            Some(Operation::Refuse(_, Refusal::Blocked(_))) => "blocked",
            Some(Operation::EndRing { .. }) => "ring",
            Some(Operation::Choose(_)) => "choose",
            Some(Operation::RunDry) => "dry",
        };
        self.tag == Some(tag)
    }
}

fn offsets(order: DirectionOrder, language: SourceLanguage) -> String {
    let [open, close] = if language == SourceLanguage::Python { ['(', ')'] } else { ['{', '}'] };
    let offset = |way| {
        let (rows, cols) = match way {
            Direction::Up => (-1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
            Direction::Down => (1, 0),
        };
        format!("{open}{rows}, {cols}{close}")
    };
    order.ways().map(offset).join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Tracer, samples::drawn};

    #[test]
    fn every_operation_lights_a_line_in_every_language() {
        for (method, rows) in Method::ALL
            .into_iter()
            .flat_map(|method| [(method, ["S3", ".1"]), (method, ["S3", ".."])])
        {
            let start = drawn(&rows);
            let (_, trace) = Tracer::default().search(method, &start.board, &start.shark, 100);
            for language in Listing::LANGUAGES {
                let listing = Listing::of(method, language).unwrap();
                assert!(!listing.text().contains('@'));
                for operation in trace.operations.iter().copied().map(Some).chain([None]) {
                    assert!(
                        listing.function_of(operation).iter().any(|line| line.performs(operation)),
                        "{method} {language:?} {operation:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_chosen_order_is_in_the_code() {
        let text =
            |language| Listing::of("first-found:DRLU".parse().unwrap(), language).unwrap().text();
        assert!(text(SourceLanguage::Python).contains("[(1, 0), (0, 1), (0, -1), (-1, 0)]"));
        assert!(text(SourceLanguage::Java).contains("{{1, 0}, {0, 1}, {0, -1}, {-1, 0}}"));
    }
}
