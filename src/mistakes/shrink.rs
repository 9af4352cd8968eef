//! Makes a failing board as small as it can, in side and then in fish.

use crate::rules::{Board, Cell, Content, Extent, Position, Shark, Terrain};

pub fn shrink(mut board: Position, fails: impl Fn(&Position) -> bool) -> Position {
    loop {
        let Some(smaller) = simpler(&board).find(&fails) else { return board };
        board = smaller;
    }
}

/// Smaller is better: the side, then the number of fish.
pub fn side_and_fish_count(position: &Position) -> (u16, usize) {
    (position.board.extent().rows, position.board.fish().count())
}

/// The boldest simplifications first.
pub fn simpler(position: &Position) -> impl Iterator<Item = Position> {
    let side = position.board.extent().rows;
    let last = side - 1;
    let edges = [(last, last), (0, 0), (0, last), (last, 0)];
    let inner = Extent::new(side, side).cells().map(|cell| (cell.row, cell.col));
    let inner = inner.filter(move |cut| !edges.contains(cut) && (side <= 6 || cut.0 == cut.1));
    let cuts =
        edges.into_iter().chain(inner).filter_map(|(row, col)| without_lines(position, row, col));

    let fish: Vec<Cell> = position.board.fish().map(|(cell, _)| cell).collect();
    let lengths =
        std::iter::successors(Some(fish.len()), |&length| (length > 1).then_some(length / 2));
    let groups: Vec<Vec<Cell>> =
        lengths.flat_map(|length| fish.chunks(length.max(1)).map(<[Cell]>::to_vec)).collect();
    let removals = groups.into_iter().map(|group| with(position, &group, Content::Water));

    let large = position.board.fish().filter(|(_, size)| size.get() > 1);
    let reductions =
        large.map(|(cell, size)| with(position, &[cell], Content::numbered(size.get() - 1)));
    cuts.chain(removals).chain(reductions)
}

fn with(position: &Position, cells: &[Cell], content: Content) -> Position {
    let mut changed = position.clone();
    for &cell in cells {
        changed.board[cell] = content;
    }
    changed
}

fn without_lines(Position { board, shark, .. }: &Position, row: u16, col: u16) -> Option<Position> {
    let side = board.extent().rows - 1;
    let past = |line: u16, cut: u16| u16::from(line >= cut);
    if side < 2 || shark.cell.row == row || shark.cell.col == col {
        return None;
    }
    let source =
        |cell: Cell| Cell::new(cell.row + past(cell.row, row), cell.col + past(cell.col, col));
    let cell = Cell::new(
        shark.cell.row - past(shark.cell.row, row),
        shark.cell.col - past(shark.cell.col, col),
    );
    let board = Board::from_fn(Extent::new(side, side), |cell| board[source(cell)]);
    Some(Position::new(board, Shark { cell, ..*shark }))
}
