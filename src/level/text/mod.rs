//! Board text: the exercise's input, and the shapes that it takes on its way through blogs,
//! spreadsheets and source code. It is unwrapped first, and then read. `docs/formats.md` has the
//! rules that this follows.

mod cells;
mod item;
mod line;
mod lookalike;
mod reader;
mod role;
mod unwrap;

#[cfg(test)]
mod tests;

use reader::Progress;
use unwrap::Unwrapped;

use super::{Fault, PostedLevel, SideLimit, error::Flaw};

/// The boards of a text, one at a time, so that memory does not grow with their number.
pub struct Boards<'a> {
    /// `None` after the last board or an error.
    text: Option<Result<Unwrapped<'a>, Flaw>>,
    progress: Progress,
    limit: SideLimit,
    found_any: bool,
}

impl<'a> Boards<'a> {
    pub fn new(text: &'a str, limit: SideLimit) -> Self {
        let checked = reader::check_opening_size(text, limit);
        let text = Some(checked.and_then(|()| Unwrapped::new(text, limit)));
        Self { text, progress: Progress::default(), limit, found_any: false }
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<PostedLevel, Flaw>;

    fn next(&mut self) -> Option<Self::Item> {
        let unwrapped = match self.text.take()? {
            Ok(unwrapped) => unwrapped,
            Err(flaw) => return Some(Err(flaw)),
        };
        match reader::next_board(unwrapped.text(), &mut self.progress, self.limit) {
            Ok(Some(found)) => {
                self.text = Some(Ok(unwrapped));
                self.found_any = true;
                Some(Ok(found))
            }
            Ok(None) if self.found_any => None,
            Ok(None) => Some(Err(Fault::NoBoard.into())),
            Err(flaw) => Some(Err(unwrapped.in_original(flaw))),
        }
    }
}
