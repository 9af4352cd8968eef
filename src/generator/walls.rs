//! The rocks of a generated level. The water always stays in one piece.

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use crate::rules::{Board, Cell, Content, Direction, Extent, Flood};

/// How the rocks of a generated level are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum WallLayout {
    Open,
    Rooms,
    Maze,
}

impl WallLayout {
    pub(super) fn walls(self, extent: Extent, random: &mut Rand32) -> Board {
        match self {
            Self::Open => Board::filled(extent, Content::Water),
            Self::Rooms => chambers(extent, 3, 3, random),
            Self::Maze => chambers(extent, 1, 9, random),
        }
    }
}

pub fn below(limit: usize, random: &mut Rand32) -> usize {
    random.rand_range(0..limit as u32) as usize
}

pub(super) fn shuffle<T>(items: &mut [T], random: &mut Rand32) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last + 1, random));
    }
}

/// Square chambers, joined by a tree of doors and by one in `spare` of the other possible doors,
/// because without loops there would be little to choose.
fn chambers(extent: Extent, inside: u16, spare: usize, random: &mut Rand32) -> Board {
    let pitch = inside + 1;
    let count = |side: u16| ((side + 1) / pitch).max(1);
    let plan = Extent::new(count(extent.rows), count(extent.cols));
    let is_wall = |line: u16, chambers: u16| line % pitch == inside && line / pitch + 1 < chambers;
    let is_rock = |cell: Cell| is_wall(cell.row, plan.rows) || is_wall(cell.col, plan.cols);
    let mut board =
        Board::from_fn(extent, |cell| if is_rock(cell) { Content::Rock } else { Content::Water });

    let mut visited = crate::rules::Grid::filled(plan, false);
    let mut doors = vec![(Cell::default(), None)];
    while let Some((chamber, entered_by)) = doors.pop() {
        let is_new = !visited[chamber];
        visited[chamber] = true;
        if let Some(way) = entered_by
            && (is_new || below(spare, random) == 0)
        {
            let along = below(inside.into(), random) as u16;
            let (row, col) = (chamber.row * pitch, chamber.col * pitch);
            let door = match way {
                Direction::Up => Cell::new(row + inside, col + along),
                Direction::Down => Cell::new(row - 1, col + along),
                Direction::Left => Cell::new(row + along, col + inside),
                Direction::Right => Cell::new(row + along, col - 1),
            };
            board[door] = Content::Water;
        }
        // Shuffled for an old chamber too: skipping that would change what a seed gives.
        let mut ways = Direction::ALL;
        shuffle(&mut ways, random);
        for way in ways {
            if is_new
                && let Some(next) = plan.neighbour(chamber, way)
                && !visited[next]
            {
                doors.push((next, Some(way)));
            }
        }
    }
    board
}

/// Turns `count` of the `water` cells, which come shuffled, to rock, and takes them off the list.
pub(super) fn scatter_rocks(board: &mut Board, water: &mut Vec<Cell>, mut count: usize) {
    for &cell in water.iter() {
        if count > 0 && can_be_swum_around(board, cell) {
            board[cell] = Content::Rock;
            count -= 1;
        }
    }
    water.retain(|&cell| board[cell] == Content::Water);
    // On a crowded board, the cells farthest from any one cell can always go.
    if count > 0 {
        let joined =
            Flood::new(board.extent(), water[0], |_, _, cell| board[cell] == Content::Water).cells;
        for cell in joined.into_iter().rev().take(count) {
            board[cell] = Content::Rock;
        }
        water.retain(|&cell| board[cell] == Content::Water);
    }
}

/// Whether the cell is on the board, and no rock.
pub(super) fn is_open(board: &Board, cell: Cell) -> bool {
    board.get(cell).is_some_and(|&content| content != Content::Rock)
}

/// Whether the water beside the cell is joined within the eight cells around it.
pub(super) fn can_be_swum_around(board: &Board, cell: Cell) -> bool {
    use Direction::*;
    let is_water = |cell: Cell| is_open(board, cell);
    let ends_a_stretch = |&(way, next): &(Direction, Direction)| {
        is_water(cell.towards(way))
            && !(is_water(cell.towards(way).towards(next)) && is_water(cell.towards(next)))
    };
    [(Up, Right), (Right, Down), (Down, Left), (Left, Up)]
        .into_iter()
        .filter(ends_a_stretch)
        .count()
        <= 1
}
