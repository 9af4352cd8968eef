//! Seeded square boards, as the numbers that a solution would read.

use baby_shark::Level;
use oorandom::Rand32;

pub const ROCK: u8 = u8::MAX;

pub struct Board {
    pub side: usize,
    pub cells: Vec<u8>,
    pub shark: usize,
}

impl Board {
    pub fn open(side: usize) -> Self {
        Self { side, cells: vec![0; side * side], shark: side / 2 * side + side / 2 }
    }

    /// A fifth of it is rock.
    pub fn rocky(side: usize, seed: u64) -> Self {
        let mut board = Self::open(side);
        let mut random = Rand32::new(!seed);
        board.cells.fill_with(|| if random.rand_range(0..5) == 0 { ROCK } else { 0 });
        board
    }

    /// One way between any two cells.
    pub fn maze(side: usize, seed: u64) -> Self {
        let mut cells = vec![ROCK; side * side];
        let mut random = Rand32::new(!seed);
        let mut trail = vec![0usize];
        cells[0] = 0;
        while let Some(&at) = trail.last() {
            let (row, col) = (at / side, at % side);
            let ways = [
                (row.wrapping_sub(2), col),
                (row + 2, col),
                (row, col.wrapping_sub(2)),
                (row, col + 2),
            ];
            let inside = ways.into_iter().filter(|&(row, col)| row < side && col < side);
            let fresh: Vec<usize> = inside
                .map(|(row, col)| row * side + col)
                .filter(|&next| cells[next] == ROCK)
                .collect();
            if fresh.is_empty() {
                trail.pop();
                continue;
            }
            let next = fresh[random.rand_range(0..fresh.len() as u32) as usize];
            cells[next] = 0;
            cells[at.midpoint(next)] = 0;
            trail.push(next);
        }
        Self { side, cells, shark: 0 }
    }

    /// One corridor, with the shark half way along.
    pub fn spiral(side: usize) -> Self {
        let mut cells = vec![ROCK; side * side];
        let mut corridor = vec![0usize];
        let ways = [1, side as isize, -1, -(side as isize)].into_iter().cycle();
        let lengths =
            [side - 1].into_iter().chain((1..side).rev().step_by(2).flat_map(|length| [length; 2]));
        for way in ways.zip(lengths).flat_map(|(way, length)| std::iter::repeat_n(way, length)) {
            corridor.push(corridor[corridor.len() - 1].wrapping_add_signed(way));
        }
        for &cell in &corridor {
            cells[cell] = 0;
        }
        Self { side, cells, shark: corridor[corridor.len() / 2] }
    }

    /// A spine along the top, and teeth of that width with a fish at the end of each.
    pub fn comb(side: usize, width: usize) -> Self {
        let content = |cell: usize| match (cell / side, cell % side % (width + 1)) {
            (0, _) => 0,
            (_, place) if place == width => ROCK,
            (row, place) => u8::from(row == side - 1 && place == 0),
        };
        Self { side, cells: (0..side * side).map(content).collect(), shark: 0 }
    }

    /// A maze in which a tenth of the walls have a gap, so that there are many ways round.
    pub fn looped_maze(side: usize, seed: u64) -> Self {
        let mut board = Self::maze(side, seed);
        let mut random = Rand32::new(seed);
        for cell in (0..side * side).filter(|cell| (cell / side + cell % side) % 2 == 1) {
            if random.rand_range(0..10) == 0 {
                board.cells[cell] = 0;
            }
        }
        board
    }

    /// Fish of sizes 1 to 6 in that many thousandths of the water. In corridors they would wall
    /// the shark in at once, so there the first that it meets are ones.
    pub fn stocked(mut self, thousandths: u32, seed: u64) -> Self {
        let mut random = Rand32::new(seed);
        let has_corridors =
            self.cells.iter().filter(|&&cell| cell == ROCK).count() * 3 > self.cells.len();
        let side = self.side;
        let shark = self.shark;
        for (place, cell) in self.cells.iter_mut().enumerate() {
            if *cell == 0 && random.rand_range(0..1000) < thousandths {
                let is_near = (place / side).abs_diff(shark / side) < 64;
                *cell = if has_corridors && is_near { 1 } else { random.rand_range(1..7) as u8 };
            }
        }
        self.cells[shark] = 0;
        self
    }

    pub fn level(&self) -> Level {
        let mut symbols: Vec<u8> =
            self.cells.iter().map(|&cell| if cell == ROCK { b'#' } else { b'0' + cell }).collect();
        symbols[self.shark] = b'S';
        let rows: Vec<_> = symbols.chunks(self.side).map(String::from_utf8_lossy).collect();
        format!("(rows: {rows:?})").parse().expect("it is a valid level")
    }
}
