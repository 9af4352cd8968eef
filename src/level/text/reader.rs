//! Reads boards from text that has been unwrapped.

use super::{
    cells::Cells,
    item::{Bookmark, Item, Items, Kind},
    lookalike::{Lookalikes, stray_cell},
    role::{Role, role},
};
use crate::level::{Fault, Level, PostedLevel, SideLimit, error::Flaw};

/// What the reader keeps from one board to the next. It borrows nothing, so it can be stored
/// beside the text.
#[derive(Default)]
pub struct Progress {
    at: Bookmark,
    /// The kind of the last board's last row.
    last_row: Option<Kind>,
    /// The board whose answer may still follow.
    pending: Option<PostedLevel>,
}

/// The next board with its answer, or `None` once all have been given.
pub fn next_board(
    text: &str,
    progress: &mut Progress,
    limit: SideLimit,
) -> Result<Option<PostedLevel>, Flaw> {
    let items = Items::new(text, progress.at.clone());
    let previous = progress.last_row.map(|kind| Item { kind, text: "", span: 0..0, answer: None });
    let mut reader = Reader { items, limit, previous };
    let found = reader.advance(&mut progress.pending)?;
    progress.at = reader.items.at;
    progress.last_row = reader.previous.map(|item| item.kind);
    Ok(found)
}

/// Refuses a text that opens with a size past the limit, before time goes into unwrapping it.
pub fn check_opening_size(text: &str, limit: SideLimit) -> Result<(), Flaw> {
    const OPENING_BYTES: usize = 1 << 16;
    let mut items =
        Items::new(&text[..text.floor_char_boundary(OPENING_BYTES)], Bookmark::default());
    let Some(first) = items.next() else { return Ok(()) };
    let is_size = match first.kind {
        Kind::Row(numbers) => numbers > usize::from(limit.0) + 1,
        Kind::Lone(_) => matches!(role(&first, &items), Role::SizeLine),
        Kind::Prose => false,
    };
    if is_size { Cells::new(first.first_value(), &first, limit).map(drop) } else { Ok(()) }
}

struct Reader<'a> {
    items: Items<'a>,
    limit: SideLimit,
    /// The item before the next one.
    previous: Option<Item<'a>>,
}

impl<'a> Reader<'a> {
    /// Reads on to the end of the next board, and gives the one before it.
    fn advance(&mut self, pending: &mut Option<PostedLevel>) -> Result<Option<PostedLevel>, Flaw> {
        let text = self.items.text;
        let mut lookalikes = Lookalikes::default();
        while let Some(item) = self.items.next() {
            let before = self.previous.replace(item.clone());
            let level = match role(&item, &self.items) {
                Role::Prose => {
                    lookalikes.pass_over(&item, text)?;
                    continue;
                }
                Role::Answer(answer) => {
                    lookalikes.pass_over(&item, text)?;
                    if let Some(found) = pending {
                        found.posted_answer.get_or_insert(answer);
                    }
                    continue;
                }
                Role::WholeBoard => self.whole_board(&item),
                Role::SizeLine => self.rows(item.first_value(), &item, None),
                Role::FirstRow => self
                    .rows(item.width().unwrap_or_default() as u64, &item, Some(item.clone()))
                    .map_err(|flaw| blame_neighbour(flaw, before.as_ref(), &item)),
            };
            lookalikes.end(text)?;
            let posted_answer = self.previous.as_ref().and_then(|last| last.answer).or(item.answer);
            let earlier = pending.replace(PostedLevel { level: level?, posted_answer });
            if earlier.is_some() {
                return Ok(earlier);
            }
        }
        lookalikes.end(text)?;
        Ok(pending.take())
    }

    fn whole_board(&self, line: &Item) -> Result<Level, Flaw> {
        let mut cells = Cells::new(line.first_value(), line, self.limit)?;
        cells.add_numbers(line.numbers().skip(1))?;
        cells.finish()
    }

    fn rows(&mut self, side: u64, head: &Item, mut first: Option<Item<'a>>) -> Result<Level, Flaw> {
        let mut cells = Cells::new(side, head, self.limit)?;
        let side = cells.side();
        let mut run_together = None;
        for found in 0..side.max(1) {
            let missing = Fault::MissingRows { found, side }.at(head.span.clone());
            let Some(row) = first.take().or_else(|| self.items.next()) else { return Err(missing) };
            let is_lone = matches!(row.kind, Kind::Lone(_));
            match row.width() {
                None => return Err(stray_cell(row.text, row.span.start, side).unwrap_or(missing)),
                Some(_) if is_lone && run_together == Some(false) => return Err(missing),
                Some(width) if width == side => cells.add_row(&row)?,
                Some(width) if found == 0 && !is_lone && width == side * side => {
                    cells.add_row(&row)?;
                    self.previous = Some(row);
                    break;
                }
                Some(cells) => return Err(Fault::RowWidth { cells, expected: side }.at(row.span)),
            }
            run_together = Some(is_lone);
            self.previous = Some(row);
        }
        // A row run together could pass for an answer, but no such board takes that long.
        let mut after = self.items.clone();
        if run_together == Some(true)
            && side > 1
            && let Some(next) = after.next().filter(|next| next.kind == Kind::Lone(side))
            && matches!(role(&next, &after), Role::Answer(_))
        {
            return Err(Fault::ExtraRow { side }.at(next.span));
        }
        cells.finish()
    }
}

/// Rows that make no whole board are often the fault of the line above them: it is their
/// mistyped first row, or the last row of the board that they overfill.
fn blame_neighbour(flaw: Flaw, before: Option<&Item>, first: &Item) -> Flaw {
    let (Fault::MissingRows { side, .. }, Some(before)) = (&flaw.fault, before) else {
        return flaw;
    };
    if before.kind == first.kind {
        return Fault::ExtraRow { side: *side }.at(first.span.clone());
    }
    stray_cell(before.text, before.span.start, *side).unwrap_or(flaw)
}
