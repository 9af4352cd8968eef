//! Looks for one small edit with which a wrong program passes every board.
//!
//! The method is *generate and validate* program repair.
//!
//! | step | in |
//! |---|---|
//! | list a few thousand edits, the likeliest first | [`edits`] |
//! | try hundreds at a time on the failing board, and those that pass it on some other small boards | [`screen`] |
//! | judge each that is left as any program is judged, and offer the first that is accepted | here |
//!
//! The screen has to be quick, and may be wrong: only the last step proves anything.

mod change;
mod edits;
mod fuel;
mod schema;
mod screen;

#[cfg(test)]
mod tests;

use std::{cell::Cell, collections::VecDeque, time::Duration};

pub use change::Mend;

use super::{
    CheckProgress, CheckStage, Source,
    SourceLanguage::*,
    Toolchain, Unrunnable, WrongProgram,
    check::{Proof, prove},
    syntax::Syntax,
};
use crate::{
    mistakes::{Mistake, boards},
    rules::Position,
};
use edits::Edit;
use screen::Screen;

/// Of the processor, for all the programs that are compiled and run.
const BUDGET: Duration = Duration::from_secs(60);
/// How many of the suite's lightest boards are in the screen.
const SCREENING_BOARDS: usize = 40;
/// The others that cannot be screened wait until the end, or they would use up the time.
const EARLY_UNSCREENED: usize = 8;

/// One search, with the time that it has used.
struct Search<'a> {
    toolchain: &'a dyn Toolchain,
    wrong: &'a WrongProgram,
    syntax: &'a Syntax<'a>,
    progress: &'a dyn Fn(CheckProgress),
    spent: Cell<Duration>,
}

impl WrongProgram {
    /// No one line makes one search out of many.
    pub fn may_be_mended(&self) -> bool {
        let mut mistakes = self.failure.diagnosis.mistakes().iter();
        matches!(self.source.language, Python | C | Cpp | Java | JavaScript)
            && !mistakes.any(|variant| variant.only_mistake() == Some(Mistake::SearchPerFish))
    }
}

pub async fn find_mend(
    toolchain: &dyn Toolchain,
    wrong: &WrongProgram,
    progress: &dyn Fn(CheckProgress),
) -> Result<Option<Mend>, Unrunnable> {
    let source = &wrong.source;
    let syntax = Syntax::of(&source.code, source.language).filter(|_| wrong.may_be_mended());
    let Some(syntax) = &syntax else { return Ok(None) };
    let search = Search { toolchain, wrong, syntax, progress, spent: Cell::default() };
    search.spend(Duration::ZERO);
    let mut edits = edits::all(syntax);
    edits.retain(|edit| {
        search.mend_of(edit).is_some() && !schema::may_unset_a_variable(syntax, edit)
    });
    let mut unscreened = 0;
    let (early, late): (Vec<Edit>, Vec<Edit>) = edits.into_iter().partition(|edit| {
        let is_screened = screen::can_screen(&search, edit);
        unscreened += usize::from(!is_screened);
        is_screened || unscreened <= EARLY_UNSCREENED
    });
    let edits = [early, late].concat();
    let mut boards = wrong.failed_boards.clone();
    boards.extend(boards::suite().into_iter().take(SCREENING_BOARDS).filter(fuel::is_light));
    let mut batches: VecDeque<&[Edit]> = screen::batches(syntax, &edits).into();
    while let Some(batch) = batches.pop_front().filter(|_| search.has_time()) {
        let Some(screen) = Screen::prepare(&search, batch).await? else {
            // The compiler's errors named no edit, so one half is free of the bad one.
            let (first, second) = batch.split_at(batch.len() / 2);
            for half in [second, first].into_iter().filter(|_| batch.len() > 1) {
                batches.push_front(half);
            }
            continue;
        };
        if let Some(mend) = search.try_batch(&screen, batch, &mut boards).await? {
            return Ok(Some(mend));
        }
    }
    Ok(None)
}

impl Search<'_> {
    /// A board that refutes one edit joins the `boards`, since it is likely to refute the next.
    async fn try_batch(
        &self,
        screen: &Screen<'_>,
        batch: &[Edit],
        boards: &mut Vec<Position>,
    ) -> Result<Option<Mend>, Unrunnable> {
        let mut left = screen.survivors((0..batch.len()).collect(), boards).await?;
        while !left.is_empty() && self.has_time() {
            let edit = &batch[left.remove(0)];
            let source = &self.wrong.source;
            let edited = source.with_code(edit.apply(&source.code));
            self.spend(self.compilation());
            let (proof, took) =
                prove(self.toolchain, &edited, self.wrong.limits, &boards[0]).await?;
            self.spend(took);
            match proof {
                Proof::Accepted => return Ok(self.mend_of(edit)),
                Proof::Fails(board) if !boards.contains(&board) && fuel::is_light(&board) => {
                    left = screen.survivors(left, std::slice::from_ref(&board)).await?;
                    boards.insert(1, board);
                }
                Proof::Fails(_) | Proof::DoesNotCompile => {}
            }
        }
        Ok(None)
    }

    fn source(&self) -> &Source {
        &self.wrong.source
    }

    fn mend_of(&self, edit: &Edit) -> Option<Mend> {
        let code = &self.source().code;
        Mend::between(code, &edit.apply(code))?.in_own_words(self.source())
    }

    /// A compiler's time is not measured, so it is put down as what is usual.
    fn compilation(&self) -> Duration {
        let language = self.source().language;
        let milliseconds = match language {
            Cpp => 1000,
            Java => 700,
            _ => 100,
        };
        Duration::from_millis(milliseconds) * self.toolchain.slowdown(language)
    }

    fn has_time(&self) -> bool {
        self.spent.get() < BUDGET
    }

    fn spend(&self, time: Duration) {
        self.spent.set(self.spent.get() + time);
        let [done, total] =
            [self.spent.get().min(BUDGET), BUDGET].map(|time| time.as_millis() as usize);
        (self.progress)(CheckProgress::at(CheckStage::Mending, done, total));
    }
}
