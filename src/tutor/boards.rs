//! The boards that a solution is tried on. All are classic ones, and the same on every machine.

use std::sync::LazyLock;

use oorandom::Rand32;

use super::{Mistake, witness};
use crate::{
    level::catalogue,
    rules::{Board, Cell, Content, Direction, Extent, Position, Shark},
};

const LARGEST: u16 = 20;
const LAST: u16 = LARGEST - 1;

fn board(side: u16, shark: Cell, mut number: impl FnMut(Cell) -> u32) -> Position {
    let mut board = Board::from_fn(Extent::new(side, side), |cell| Content::numbered(number(cell)));
    board[shark] = Content::Water;
    Position::new(board, Shark::new(shark, Shark::USUAL_START_SIZE))
}

/// Of any density, and mostly with enough small fish for the shark to get going.
fn random_board(side: u16, random: &mut Rand32) -> Position {
    let fullness = random.rand_range(10..101);
    let largest = random.rand_range(2..8).min(6);
    let shark = Cell::new(
        random.rand_range(0..side.into()) as u16,
        random.rand_range(0..side.into()) as u16,
    );
    board(side, shark, |_| {
        let a = random.rand_range(1..largest + 1);
        let b = random.rand_range(1..largest + 1);
        if random.rand_range(0..100) < fullness { a.min(b) } else { 0 }
    })
}

/// A corridor from the top left corner to the middle, one cell wide.
fn spiral() -> Vec<Cell> {
    let ways =
        [Direction::Right, Direction::Down, Direction::Left, Direction::Up].into_iter().cycle();
    let lengths =
        [LAST].into_iter().chain((1..=LAST).rev().step_by(2).flat_map(|length| [length; 2]));
    let steps: Vec<Direction> =
        ways.zip(lengths).flat_map(|(way, length)| vec![way; length.into()]).collect();
    let mut cells: Vec<Cell> =
        [Cell::default()].into_iter().chain(Cell::default().along(&steps)).collect();
    cells.pop();
    cells
}

/// Of the largest size, with one long way and no room for a search to branch.
pub(super) fn winding_way() -> Position {
    corridor(0, &[], &[1])
}

/// The spiral walled with sixes, with these fish from each end of it inwards.
fn corridor(shark: usize, outer: &[u32], inner: &[u32]) -> Position {
    let cells = spiral();
    board(LARGEST, cells[shark], |cell| match cells.iter().position(|&open| open == cell) {
        None => 6,
        Some(place) => *outer.get(place).or(inner.get(cells.len() - 1 - place)).unwrap_or(&0),
    })
}

fn extremes() -> Vec<Position> {
    let corner = Cell::default();
    let far = Cell::new(LAST, LAST);
    let middle = Cell::new(10, 9);
    let is_corner = |cell: Cell| cell.row.is_multiple_of(LAST) && cell.col.is_multiple_of(LAST);
    vec![
        board(2, corner, |_| 0),
        board(2, Cell::new(1, 1), |_| 1),
        board(2, corner, |cell| [2, 1, 3][usize::from(cell.row + cell.col) % 3]),
        board(2, corner, |cell| if cell.row == cell.col { 1 } else { 6 }),
        board(7, corner, |_| 1),
        board(LARGEST, middle, |_| 6),
        board(LARGEST, far, |_| 1),
        board(LARGEST, middle, |cell| {
            1 + u32::from(cell.row.abs_diff(10) + cell.col.abs_diff(9)).min(12) * 5 / 12
        }),
        board(LARGEST, corner, |cell| u32::from(cell.row + cell.col) % 2),
        corridor(0, &[], &[1]),
        corridor(spiral().len() - 1, &[1], &[]),
        corridor(110, &[], &[1]),
        // Each size of food lies at the end that the shark has just left: the longest runs we know.
        corridor(100, &[5, 5, 5, 4, 4, 3, 3, 2, 2, 1], &[5, 5, 5, 4, 4, 4, 3, 3, 2, 1]),
        corridor(12, &[5, 5, 5, 5, 5, 4, 3, 3, 3, 2, 1], &[5, 4, 4, 4, 4, 3, 2, 2, 1]),
        board(LARGEST, corner, |cell| if cell.col == 10 { 3 } else { u32::from(cell == far) }),
        board(LARGEST, middle, |cell| u32::from(is_corner(cell))),
        board(LARGEST, corner, |cell| u32::from(cell == far)),
        board(LARGEST, far, |_| 0),
    ]
}

/// Many boards, smallest first, to look among for one that shows something.
pub(super) static POOL: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let mut random = Rand32::new(2);
    let counts = [(2, 20), (3, 150), (4, 200), (5, 200), (7, 40), (10, 20)];
    let sides = counts.into_iter().flat_map(|(side, count)| vec![side; count]);
    let swims = (2..spiral().len()).step_by(3).map(|place| corridor(place, &[1], &[]));
    sides.map(|side| random_board(side, &mut random)).chain(extremes()).chain(swims).collect()
});

/// The examples, boards aimed at each mistake, the extremes, and then random ones.
pub fn suite() -> Vec<Position> {
    let examples = (1..=6).filter_map(|number| catalogue::find(&format!("example-{number}")));
    let mut boards: Vec<Position> =
        examples.map(|example| example.level().start().clone()).collect();
    // The extremes have the long swims, the open water and the full boards that these need.
    let aimed = Mistake::all()
        .filter(|mistake| *mistake != Mistake::DistanceCap && !mistake.is_about_cost());
    for board in aimed.flat_map(Mistake::variants).filter_map(witness) {
        if !boards.contains(&board) {
            boards.push(board);
        }
    }
    boards.extend(extremes());
    let mut random = Rand32::new(1);
    let sides = (3..=8)
        .flat_map(|side| [side; 9])
        .chain((9..=LARGEST).flat_map(|side| [side; 2]))
        .chain([LARGEST; 4]);
    for side in sides {
        boards.push(random_board(side, &mut random));
    }
    boards
}
