//! Seeded boards for the route solver.

use std::process::Command;

use baby_shark::Level;
use oorandom::Rand32;

const LARGEST_FISH: u32 = 6;

/// How the k-th fish of a board gets its size.
#[derive(Clone, Copy)]
pub enum Sizes {
    /// One or two below the shark's size after k meals. In the end all are of the largest size.
    JustBelow,
    /// One of the two largest that the shark can eat after k meals.
    TopTwo,
    Even,
    Ones,
}

impl Sizes {
    fn draw(self, shark: u32, random: &mut Rand32) -> u32 {
        let size = match self {
            Self::JustBelow => shark - random.rand_range(1..3),
            Self::TopTwo => (shark - 1).min(LARGEST_FISH) - random.rand_range(0..2),
            Self::Even => random.rand_range(1..LARGEST_FISH + 1),
            Self::Ones => 1,
        };
        size.clamp(1, LARGEST_FISH)
    }
}

/// Boards with everything scattered, and rocks on a twentieth of the cells.
#[derive(Clone, Copy)]
pub struct Scattered {
    pub side: usize,
    pub fish: usize,
    pub sizes: Sizes,
    /// Besides the shark, the fish and the rocks.
    pub pieces: &'static str,
    pub shepherd: u8,
}

impl Scattered {
    pub fn board(self, random: &mut Rand32) -> Level {
        let area = self.side * self.side;
        let mut cells = vec![b'.'; area];
        let mut place = |symbol: u8, random: &mut Rand32| loop {
            let cell = &mut cells[random.rand_range(0..area as u32) as usize];
            if *cell == b'.' {
                *cell = symbol;
                break;
            }
        };
        for symbol in format!("S{}{}", "#".repeat(area / 20), self.pieces).bytes() {
            place(symbol, random);
        }
        // Two sharks share the fish, and each grows half as fast.
        let sharks = 1 + self.pieces.matches('R').count();
        let due = (2..).flat_map(|size| std::iter::repeat_n(size, sharks * size as usize));
        for shark in due.take(self.fish) {
            place(b'0' + self.sizes.draw(shark, random) as u8, random);
        }
        let rows: Vec<_> = cells.chunks(self.side).map(String::from_utf8_lossy).collect();
        format!("(shepherd: {}, rows: {rows:?})", self.shepherd).parse().expect("it is a level")
    }
}

/// What `generate` makes, in each of its layouts by turns. A maze of side 20 has too little water.
pub fn generated(fish: usize, seed: u32) -> Level {
    let layout = ["open", "rooms", "maze"][seed as usize % 3];
    let arguments = format!("generate --size 21 --fish {fish} --layout {layout} --seed {seed}");
    let mut command = Command::new(env!("CARGO_BIN_EXE_baby-shark"));
    let output = command.args(arguments.split(' ')).output().expect("the program runs");
    String::from_utf8_lossy(&output.stdout).parse().expect("it prints a level")
}
