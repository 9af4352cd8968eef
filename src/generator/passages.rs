//! The arches and currents of a generated level, put where the water is narrowest.

use std::collections::BTreeSet;

use oorandom::Rand32;

use super::walls::{below, can_be_swum_around, is_open};
use crate::rules::{ArchSize, Board, Cell, Content, Direction, GreedyHunts, Position, Terrain};

/// An arch that finds no doorway gets rocks for doorposts, `spare` of them at most. `free` is the
/// empty water, shuffled, and loses what is used.
pub(super) fn add_arches(
    start: &mut Position,
    free: &mut Vec<Cell>,
    count: usize,
    mut spare: usize,
    random: &mut Rand32,
) {
    if count == 0 {
        return;
    }
    let mut kept_clear = opening(start);
    kept_clear.extend(start.rival.map(|rival| rival.cell));
    let sizes = sizes_outgrown(start);
    let board = &mut start.board;
    free.sort_by_cached_key(|&cell| channel(board, cell).map(|channel| channel.walls));
    for _ in 0..count {
        let cell = take_water(board, free);
        board[cell] = Content::arch(sizes[below(sizes.len(), random)]);
        let Some(channel) = channel(board, cell) else { continue };
        let side = channel.way.clockwise();
        for post in [cell.towards(side), cell.towards(side.opposite())] {
            if spare > 0 && !kept_clear.contains(&post) && can_be_a_post(board, post) {
                board[post] = Content::Rock;
                spare -= 1;
            }
        }
    }
    free.retain(|&cell| board[cell] == Content::Water);
}

/// They keep off the way to the greedy shark's first meals while there is other water, so that it
/// is not stranded at once.
pub(super) fn add_currents(
    start: &mut Position,
    free: &mut Vec<Cell>,
    count: usize,
    random: &mut Rand32,
) {
    if count == 0 {
        return;
    }
    let opening = opening(start);
    let board = &mut start.board;
    free.sort_by_cached_key(|&cell| {
        (!opening.contains(&cell), channel(board, cell).map(|channel| channel.walls))
    });
    for _ in 0..count {
        let cell = take_water(board, free);
        let along = channel(board, cell).map_or(Direction::Right, |channel| channel.way);
        let way = if below(2, random) == 0 { along } else { along.opposite() };
        let leads_on = |flow: &Direction| {
            let next = cell.towards(*flow);
            is_open(board, next) && board[next].flow() != Some(flow.opposite())
        };
        let flow = [way, way.opposite()].into_iter().chain(Direction::ALL).find(leads_on);
        board[cell] = Content::current(flow.unwrap_or(way));
    }
}

/// A straight way through a cell.
struct Channel {
    way: Direction,
    /// On its two sides. With both it is a doorway.
    walls: usize,
}

/// The narrower, if there are two.
fn channel(board: &Board, cell: Cell) -> Option<Channel> {
    let open_ends = |way: Direction| {
        [way, way.opposite()].into_iter().filter(|&end| is_open(board, cell.towards(end))).count()
    };
    let ways = [Direction::Right, Direction::Down].into_iter().filter(|&way| open_ends(way) == 2);
    ways.map(|way| Channel { way, walls: 2 - open_ends(way.clockwise()) })
        .max_by_key(|channel| channel.walls)
}

/// The last of `free` that has not become a doorpost.
fn take_water(board: &Board, free: &mut Vec<Cell>) -> Cell {
    loop {
        let cell = free.pop().expect("the recipe leaves room");
        if board[cell] == Content::Water {
            return cell;
        }
    }
}

/// Whether a rock there would cut no water off, and stand before no other arch.
fn can_be_a_post(board: &Board, cell: Cell) -> bool {
    let neighbours = Direction::ALL.into_iter().filter_map(|way| board.get(cell.towards(way)));
    board.get(cell) == Some(&Content::Water)
        && neighbours.filter(|content| content.is_passage()).count() == 1
        && can_be_swum_around(board, cell)
}

/// The shark's cell, and its way to the first third of the fish.
fn opening(start: &Position) -> BTreeSet<Cell> {
    let meals = (start.board.fish().count() / 3).clamp(2, 20);
    let hunts = GreedyHunts::new(Position::new(start.board.clone(), start.shark));
    let steps: Vec<Direction> = hunts.take(meals).flat_map(|(prey, _)| prey.path).collect();
    start.shark.cell.along(&steps).chain([start.shark.cell]).collect()
}

/// Those that the shark no longer fits while it has fish left to eat, or else the narrowest.
fn sizes_outgrown(start: &Position) -> Vec<ArchSize> {
    let sharks = 1 + usize::from(start.rival.is_some());
    let mut shark = start.shark;
    for _ in 1..start.board.fish().count() / sharks {
        shark.eat();
    }
    let is_wanted = |&size: &ArchSize| size == ArchSize::Two || !shark.fits_through(size);
    ArchSize::ALL.into_iter().filter(is_wanted).collect()
}

pub(super) fn is_arch(content: Content) -> bool {
    content.is_passage() && !is_current(content)
}

pub(super) fn is_current(content: Content) -> bool {
    content.flow().is_some()
}

pub(super) fn without(start: &Position, is_of_kind: fn(Content) -> bool) -> Position {
    Position { board: start.board.without(is_of_kind), ..*start }
}
