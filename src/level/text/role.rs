//! Tells size lines, first rows and answers apart.

use super::{
    cells::SHARK,
    item::{Item, Items, Kind},
    line,
};

/// What an item is, given the items after it.
pub enum Role {
    SizeLine,
    FirstRow,
    /// A size and all its cells on one line.
    WholeBoard,
    Answer(u64),
    Prose,
}

pub fn role(item: &Item, after: &Items) -> Role {
    let mut after = after.clone();
    let next = || after.clone().next();
    match item.kind {
        Kind::Prose => item.answer.map_or(Role::Prose, Role::Answer),
        Kind::Row(_) if is_whole_board(item, &after) => Role::WholeBoard,
        Kind::Row(2) if is_size_twice(item, &after) => Role::SizeLine,
        Kind::Row(_) => Role::FirstRow,
        Kind::Lone(digits) => {
            // No size and no answer starts with a zero.
            if digits > 1 && starts_with_zero(item) {
                return Role::FirstRow;
            }
            let value = item.first_value();
            let Some(next) = next() else { return Role::Answer(value) };
            after.next();
            match next.kind {
                Kind::Row(_) if is_whole_board(&next, &after) && !fits(value, &next) => {
                    Role::Answer(value)
                }
                Kind::Row(2)
                    if (value, next.first_value()) != (2, 2) && is_size_twice(&next, &after) =>
                {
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

fn starts_with_zero(lone: &Item) -> bool {
    line::digits(lone.text).next() == Some(0)
}

fn fits(side: u64, row: &Item) -> bool {
    row.width().is_some_and(|width| width as u64 == side)
}

/// Whether a lone number is the width of what follows it.
fn announces(lone: &Item, after: &Items) -> bool {
    let side = lone.first_value();
    side > 1
        && !starts_with_zero(lone)
        && after.clone().next().is_some_and(|next| fits(side, &next))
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

/// Whether a row of two is `N N`, the rows and columns of the board below it.
fn is_size_twice(pair: &Item, after: &Items) -> bool {
    let side = pair.first_value();
    if side < 2 || pair.numbers().any(|(number, _)| line::value(number) != side) {
        return false;
    }
    let mut after = after.clone();
    let Some(next) = after.next() else { return false };
    match next.kind {
        // `2 2` is the first row of a board, unless that leaves a row or a board with no shark.
        Kind::Row(2) if side == 2 => {
            let mut pairs = after.take_while(|item| item.kind == Kind::Row(2));
            let Some(second) = pairs.next() else { return false };
            let is_another_board =
                second.has_shark() || pairs.next().is_some_and(|third| third.has_shark());
            !next.has_shark() || !is_another_board
        }
        Kind::Row(2) => side > u64::from(SHARK),
        Kind::Row(_) => true,
        Kind::Lone(_) | Kind::Prose => fits(side, &next),
    }
}
