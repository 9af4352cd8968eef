//! Board text: the exercise's input, and the shapes that it takes on its way through blogs,
//! spreadsheets and source code. `docs/formats.md` has the rules that this follows.

mod cells;
mod item;
mod line;

use cells::{Cells, SHARK};
use item::{Item, Items, Kind};

use super::{
    Fault, Level, PostedLevel, SideLimit,
    error::{Flaw, excerpt},
};

/// What an item is, given the items after it.
enum Role {
    SizeLine,
    FirstRow,
    /// A size and all its cells on one line.
    WholeBoard,
    Answer(u64),
    Prose,
}

fn role(item: &Item, after: &Items) -> Role {
    let mut after = after.clone();
    let next = || after.clone().next();
    match item.kind {
        Kind::Prose => item.answer.map_or(Role::Prose, Role::Answer),
        Kind::Row(_) if is_whole_board(item, &after) => Role::WholeBoard,
        Kind::Row(_) => Role::FirstRow,
        Kind::Lone(digits) => {
            // No size and no answer starts with a zero.
            if digits > 1 && (line::digits(item.text).next() == Some(0)) {
                return Role::FirstRow;
            }
            let value = item.first_value();
            let Some(next) = next() else { return Role::Answer(value) };
            after.next();
            match next.kind {
                Kind::Row(_) if is_whole_board(&next, &after) && !fits(value, &next) => {
                    Role::Answer(value)
                }
                Kind::Row(_) => Role::SizeLine,
                Kind::Lone(_) if announces(&next, &after) => Role::Answer(value),
                Kind::Lone(1) if value == 1 && next.first_value() == u64::from(SHARK) => {
                    Role::SizeLine
                }
                Kind::Lone(width) if width > 1 && fits(value, &next) => Role::SizeLine,
                Kind::Lone(width) if width > 1 && width == digits => Role::FirstRow,
                Kind::Lone(_) | Kind::Prose => Role::Answer(value),
            }
        }
    }
}

fn fits(side: u64, row: &Item) -> bool {
    row.width().is_some_and(|width| width as u64 == side)
}

/// Whether a lone number is the width of what follows it.
fn announces(lone: &Item, after: &Items) -> bool {
    let side = lone.first_value();
    side > 1 && after.clone().next().is_some_and(|next| fits(side, &next))
}

/// `2 9 1 2 1` is a board of side 2, unless it is the first row of a board of side 5.
fn is_whole_board(row: &Item, after: &Items) -> bool {
    let counts_up = |row: &Item| {
        let side = row.first_value();
        side > 1 && fits(side.saturating_mul(side).saturating_add(1), row)
    };
    let has_shark =
        |row: &Item| row.numbers().skip(1).any(|(n, _)| line::value(n) == u64::from(SHARK));
    counts_up(row)
        && (after.clone().next()).is_none_or(|next| {
            next.kind != row.kind || (counts_up(&next) && has_shark(&next) && has_shark(row))
        })
}

/// The boards of a text, one at a time, so that memory does not grow with their number.
pub struct Boards<'a> {
    items: Items<'a>,
    limit: SideLimit,
    /// The item before the next one.
    previous: Option<Item<'a>>,
    /// The board whose answer may still follow.
    pending: Option<PostedLevel>,
    ended: bool,
}

impl<'a> Boards<'a> {
    pub fn new(text: &'a str, limit: SideLimit) -> Self {
        Self { items: Items::new(text), limit, previous: None, pending: None, ended: false }
    }

    /// Reads on to the end of the next board, and gives the one before it.
    fn advance(&mut self) -> Result<Option<PostedLevel>, Flaw> {
        while let Some(item) = self.items.next() {
            let before = self.previous.replace(item.clone());
            let level = match role(&item, &self.items) {
                Role::Prose => continue,
                Role::Answer(answer) => {
                    if let Some(found) = &mut self.pending {
                        found.posted_answer.get_or_insert(answer);
                    }
                    continue;
                }
                Role::WholeBoard => {
                    let mut cells = Cells::new(item.first_value(), &item, self.limit)?;
                    cells.add_numbers(item.numbers().skip(1))?;
                    cells.finish()?
                }
                Role::SizeLine => self.rows(item.first_value(), &item, None)?,
                Role::FirstRow => self
                    .rows(item.width().unwrap_or_default() as u64, &item, Some(item.clone()))
                    .map_err(|flaw| blame_neighbour(flaw, before.as_ref(), &item))?,
            };
            let posted_answer = self.previous.as_ref().and_then(|last| last.answer).or(item.answer);
            let earlier = self.pending.replace(PostedLevel { level, posted_answer });
            if earlier.is_some() {
                return Ok(earlier);
            }
        }
        self.ended = true;
        self.pending.take().map(Some).ok_or(Fault::NoBoard.into())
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
                None => return Err(stray_cell(&row, side).unwrap_or(missing)),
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

fn stray_cell(prose: &Item, side: usize) -> Option<Flaw> {
    let odd = line::stray_cell(prose.text, side)?;
    let span = prose.span.start + odd.start..prose.span.start + odd.end;
    Some(Fault::UnknownNumber(excerpt(&prose.text[odd])).at(span))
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
    stray_cell(before, *side).unwrap_or(flaw)
}

impl Iterator for Boards<'_> {
    type Item = Result<PostedLevel, Flaw>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let found = self.advance();
        self.ended |= found.is_err();
        found.transpose()
    }
}
