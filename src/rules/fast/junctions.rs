//! The nearest food on a board of corridors, by Dijkstra's search over its junctions and fish.
//!
//! A corridor is one link, however it winds. As the fish go, dead ends are cut off and links are
//! joined, so that a hunt does not pay for water that has been cleared.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    NearestFish,
    codes::Codes,
    tiles::{APEX, FIRST_COLUMN, LAST_COLUMN, SIDE, Tiles, bit},
};
use crate::rules::{Board, Cell};

/// About 150 MB.
const MOST_NODES: usize = 3_500_000;
/// With a junction in more of its water than one cell in this many, the flood is faster.
const CELLS_A_FORK: u32 = 10;

const UP: usize = 0;
const LEFT: usize = 1;
const RIGHT: usize = 2;
const DOWN: usize = 3;

/// One of a node's four sides: the node's number times 4, plus the side.
#[derive(Clone, Copy, Default)]
struct Port(u32);

impl Port {
    fn new(node: usize, side: usize) -> Self {
        Self((node * 4 + side) as u32)
    }

    fn node(self) -> usize {
        self.0 as usize / 4
    }

    fn side(self) -> usize {
        self.0 as usize % 4
    }
}

#[derive(Clone, Copy, Default)]
struct Link {
    to: Port,
    steps: u32,
}

#[derive(Clone, Copy, Default)]
struct Junction {
    links: [Link; 4],
    /// A bit for each side that has a link.
    sides: u8,
    /// The size of its fish, or 0.
    fish: u8,
    /// On the padded board.
    row: u16,
    col: u16,
    /// The last hunt that reached it, and at what distance.
    hunt: u32,
    distance: u32,
}

impl Junction {
    fn links(&self) -> impl Iterator<Item = Link> + use<> {
        let Self { links, sides, .. } = *self;
        set_bits(sides.into()).map(move |side| links[side])
    }
}

/// The board as a graph of its junctions, for Dijkstra's search along corridors.
pub struct Junctions {
    nodes: Vec<Junction>,
    shark: usize,
    hunt: u32,
    /// Distances in the upper halves, and nodes in the lower.
    queue: BinaryHeap<Reverse<u64>>,
}

/// A tile's cells that are not rock, and of those, the ones that are open to each side.
struct WaterCells {
    cells: u64,
    towards: [u64; 4],
}

impl WaterCells {
    fn of(open: &[u64], index: usize, across: usize) -> Self {
        let cells = open[index];
        let up = cells << SIDE | open[index - across] >> 56;
        let left = cells << 1 & !FIRST_COLUMN | open[index - 1] >> 7 & FIRST_COLUMN;
        let right = cells >> 1 & !LAST_COLUMN | open[index + 1] << 7 & LAST_COLUMN;
        let down = cells >> SIDE | open[index + across] << 56;
        Self { cells, towards: [up, left, right, down].map(|side| side & cells) }
    }

    fn forks(&self) -> u64 {
        let [up, left, right, down] = self.towards;
        up & down & (left | right) | left & right & (up | down)
    }

    /// All but the straight stretches.
    fn turns(&self) -> u64 {
        let [up, left, right, down] = self.towards;
        self.cells & !(up & down & !(left | right) | left & right & !(up | down))
    }
}

impl Junctions {
    /// `None` if the board is too open for it to pay.
    pub fn of(board: &Board, tiles: &Tiles, shark: (usize, usize)) -> Option<Self> {
        let mut open = vec![0; tiles.fish.len()];
        for (index, (top, left)) in tiles.inner() {
            let codes = Codes::of(board, top - SIDE, left - SIDE);
            open[index] = codes.water() | codes.fish_below(APEX);
        }
        let mut cells = 0;
        let mut forks = 0;
        let mut nodes = 1;
        for (index, _) in tiles.inner() {
            let water = WaterCells::of(&open, index, tiles.across);
            cells += water.cells.count_ones();
            forks += water.forks().count_ones();
            nodes += (water.turns() | tiles.fish[index]).count_ones() as usize;
        }
        if forks * CELLS_A_FORK > cells || nodes > MOST_NODES {
            return None;
        }
        let nodes = Vec::with_capacity(nodes);
        let mut junctions = Self { nodes, shark: 0, hunt: 0, queue: BinaryHeap::new() };
        junctions.lay_out(board, tiles, &open, shark);
        for node in 0..junctions.nodes.len() {
            junctions.simplify(node);
        }
        Some(junctions)
    }

    /// Makes a node of each turn, each fish and the shark, linked to the last in its row and column.
    fn lay_out(&mut self, board: &Board, tiles: &Tiles, open: &[u64], shark: (usize, usize)) {
        let mut last_in_row = [0; SIDE];
        let mut last_in_column = vec![0; tiles.across * SIDE];
        for (index, (top, left)) in tiles.inner() {
            let water = WaterCells::of(open, index, tiles.across);
            let sharks =
                if index == tiles.index(shark.0, shark.1) { bit(shark.0, shark.1) } else { 0 };
            for place in set_bits(water.turns() | tiles.fish[index] | sharks) {
                let (row, col) = (top + place / SIDE, left + place % SIDE);
                let has = |cells: u64| cells >> place & 1 == 1;
                let node = self.nodes.len();
                let mut fish = 0;
                if has(tiles.fish[index]) {
                    let cell = Cell::new((row - SIDE) as u16, (col - SIDE) as u16);
                    fish = board[cell].fish().map_or(0, |size| size.get() as u8);
                }
                self.nodes.push(Junction {
                    fish,
                    row: row as u16,
                    col: col as u16,
                    ..Junction::default()
                });
                if has(sharks) {
                    self.shark = node;
                }
                let before = std::mem::replace(&mut last_in_row[row % SIDE], node);
                if has(water.towards[LEFT]) {
                    let steps = col as u32 - u32::from(self.nodes[before].col);
                    self.link(Port::new(before, RIGHT), Port::new(node, LEFT), steps);
                }
                let above = std::mem::replace(&mut last_in_column[col], node);
                if has(water.towards[UP]) {
                    let steps = row as u32 - u32::from(self.nodes[above].row);
                    self.link(Port::new(above, DOWN), Port::new(node, UP), steps);
                }
            }
        }
    }

    fn link(&mut self, one: Port, other: Port, steps: u32) {
        for (from, to) in [(one, other), (other, one)] {
            let node = &mut self.nodes[from.node()];
            node.links[from.side()] = Link { to, steps };
            node.sides |= 1 << from.side();
        }
    }

    /// Takes away a node that is neither a junction nor of interest, and then any that this leaves so.
    fn simplify(&mut self, mut number: usize) {
        loop {
            let node = self.nodes[number];
            if node.fish != 0 || number == self.shark {
                return;
            }
            let mut links = node.links();
            let (Some(one), other, None) = (links.next(), links.next(), links.next()) else {
                return;
            };
            self.nodes[number].sides = 0;
            if let Some(other) = other.filter(|other| other.to.node() != one.to.node()) {
                return self.link(one.to, other.to, one.steps + other.steps);
            }
            // A dead end, or a loop that leads back to where it began.
            number = one.to.node();
            for link in node.links() {
                self.nodes[number].sides &= !(1 << link.to.side());
            }
        }
    }

    /// Finds the nearest food for a shark of that size, and moves the shark there.
    pub fn eat_nearest(&mut self, size: u32) -> Option<NearestFish> {
        let (distance, fish) = self.nearest(size)?;
        self.nodes[fish].fish = 0;
        let left_behind = std::mem::replace(&mut self.shark, fish);
        self.simplify(left_behind);
        let Junction { row, col, .. } = self.nodes[fish];
        Some(NearestFish { row: row.into(), col: col.into(), distance: distance as usize })
    }

    fn nearest(&mut self, size: u32) -> Option<(u32, usize)> {
        self.hunt += 1;
        self.nodes[self.shark].hunt = self.hunt;
        self.nodes[self.shark].distance = 0;
        self.queue.clear();
        self.queue.push(Reverse(self.shark as u64));
        let mut best = None;
        let mut best_rank = (u32::MAX, 0, 0);
        while let Some(Reverse(entry)) = self.queue.pop() {
            let (distance, number) = ((entry >> 32) as u32, entry as u32 as usize);
            if distance >= best_rank.0 {
                break;
            }
            if distance > self.nodes[number].distance {
                continue;
            }
            for link in self.nodes[number].links() {
                let next = &mut self.nodes[link.to.node()];
                let distance = distance + link.steps;
                if distance > best_rank.0 || next.hunt == self.hunt && next.distance <= distance {
                    continue;
                }
                next.hunt = self.hunt;
                next.distance = distance;
                let fish = u32::from(next.fish);
                if fish == 0 || fish == size {
                    self.queue.push(Reverse(u64::from(distance) << 32 | link.to.node() as u64));
                } else if fish < size && (distance, next.row, next.col) < best_rank {
                    best_rank = (distance, next.row, next.col);
                    best = Some((distance, link.to.node()));
                }
            }
        }
        best
    }
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
