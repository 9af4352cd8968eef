//! Boards that are made by rule: random ones, spirals, ties behind walls, and the extremes.

use oorandom::Rand32;

use crate::rules::{Board, Cell, Content, Direction, Extent, Position, Shark};

pub const LARGEST: u16 = 20;
const LAST: u16 = LARGEST - 1;

fn board(side: u16, shark: Cell, mut number: impl FnMut(Cell) -> u32) -> Position {
    let mut board = Board::from_fn(Extent::new(side, side), |cell| Content::numbered(number(cell)));
    board[shark] = Content::Water;
    Position::new(board, Shark::new(shark, Shark::USUAL_START_SIZE))
}

/// Of any density, and mostly with enough small fish for the shark to get going.
pub fn random_board(side: u16, random: &mut Rand32) -> Position {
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
pub fn winding_way() -> Position {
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

/// One swim of 250 steps: the longest way without a short cut that a beam search over such boards finds.
const LONGEST_SWIM: [&str; LARGEST as usize] = [
    "00060960000060006000",
    "06000600666000606060",
    "00666006000666006060",
    "60660060060600060060",
    "00600600600606600600",
    "06006006006006006606",
    "00060060060060066600",
    "66600600600600600060",
    "00006006006006006060",
    "06660060060060060060",
    "01600600600600660600",
    "66006006006006000606",
    "00060060060060066600",
    "06600600600600600060",
    "06006006006006006060",
    "06060060060060060060",
    "06060600600600600600",
    "06000606006006006006",
    "00666006060066060066",
    "60000066000666000666",
];

pub fn extremes() -> Vec<Position> {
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
            1 + cell.manhattan_distance(Cell::new(10, 9)).min(12) * 5 / 12
        }),
        board(LARGEST, corner, |cell| u32::from(cell.row + cell.col) % 2),
        winding_way(),
        drawn(LARGEST, &LONGEST_SWIM, |_| 0),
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

/// One swim along the spiral, of many lengths.
pub fn swims() -> impl Iterator<Item = Position> {
    (2..spiral().len()).step_by(3).map(|place| corridor(place, &[1], &[]))
}

/// Two fish are as near and in one row, and only the way to the right one starts up, down or left.
/// A search that starts in that direction meets the wrong one first, as it seldom does by chance.
const DETOURS: [&[&str]; 3] = [
    &["660006", "169616", "000666", "266666"],
    &["000666", "169616", "260006", "266666"],
    &["00006666", "06606666", "06096666", "16066616", "26000006", "26666666"],
];

/// Each detour in the top left corner of a random board, to which its twos lead.
pub fn detours(side: u16, random: &mut Rand32) -> [Position; 3] {
    DETOURS.map(|rows| {
        let rest = random_board(side, random).board;
        drawn(side, rows, |cell| rest[cell].fish().map_or(0, |fish| fish.get()))
    })
}

/// From rows of digits with a 9 among them. `beyond` fills in the cells that they leave out.
pub fn drawn(side: u16, rows: &[impl AsRef<str>], beyond: impl Fn(Cell) -> u32) -> Position {
    let digit = |cell: Cell| {
        let row = rows.get(usize::from(cell.row))?.as_ref();
        row.chars().filter_map(|digit| digit.to_digit(10)).nth(cell.col.into())
    };
    let shark = Extent::new(side, side).cells().find(|&cell| digit(cell) == Some(9));
    board(side, shark.expect("a drawn board has a shark"), |cell| match digit(cell) {
        Some(9) => 0,
        Some(number) => number,
        None => beyond(cell),
    })
}
