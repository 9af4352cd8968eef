//! How far the route solver gets on seeded boards: `cargo bench --bench route`. Add `-- plain` or
//! `-- pieces` for one table alone.

use std::time::{Duration, Instant};

use baby_shark::Level;
use oorandom::Rand32;

const BOARDS: usize = 30;

/// Boards that are alike.
#[derive(Clone, Copy)]
struct Family {
    side: usize,
    fish: usize,
    /// Besides the shark, the fish, and rocks on a twentieth of the cells.
    pieces: &'static str,
    shepherd: u8,
}

impl Family {
    /// Each fish is one or two sizes below the shark's size by the time it is due.
    fn board(self, random: &mut Rand32) -> Level {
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
        for size in due.take(self.fish) {
            place(b'0' + (size - random.rand_range(1..3)).clamp(1, 6) as u8, random);
        }
        let rows: Vec<_> = cells.chunks(self.side).map(String::from_utf8_lossy).collect();
        format!("(shepherd: {}, rows: {rows:?})", self.shepherd).parse().expect("it is a level")
    }
}

fn main() {
    let is_named = |table: &str| std::env::args().any(|argument| argument == table);
    if !is_named("pieces") {
        plain_boards();
    }
    if !is_named("plain") {
        boards_with_pieces();
    }
}

fn boards_with_pieces() {
    const ARCHES: &str = "bbbbbcccccdddddeeeff";
    const CURRENTS: &str = "^^^^^vvvvv<<<<<>>>>>";
    const BOTH: &str = "bbbcccddee^^^vvv<<<>>>";
    const ALL: &str = "Rbbbcccddee^^^vvv<<<>>>";
    println!("| pieces | side | fish | proven in 1 s | median | slowest | beats greedy |");
    println!("|---|---|---|---|---|---|---|");
    for (name, side, fish, pieces, shepherd) in [
        ("arches", 10, 16, ARCHES, 0),
        ("currents", 10, 16, CURRENTS, 0),
        ("both", 20, 16, BOTH, 0),
        ("both", 10, 24, BOTH, 0),
        ("rival", 10, 12, "R", 0),
        ("rival", 20, 12, "R", 0),
        ("rival and both", 10, 12, ALL, 0),
        ("rival", 10, 20, "R", 0),
        ("3 rocks", 10, 16, "", 3),
        ("3 rocks", 10, 40, "", 3),
        ("3 rocks and both", 10, 16, BOTH, 3),
    ] {
        let mut random = Rand32::new(fish as u64);
        let mut proven = 0;
        let mut beaten = 0;
        let mut times = Vec::new();
        for _ in 0..BOARDS {
            let level = Family { side, fish, pieces, shepherd }.board(&mut random);
            let started = Instant::now();
            let best = level.best(Duration::from_secs(1));
            times.push(started.elapsed().as_secs_f64());
            proven += usize::from(best.is_proven());
            beaten += usize::from(best.eaten() > best.greedy_eaten || best.seconds() < best.greedy);
        }
        times.sort_by(f64::total_cmp);
        println!(
            "| {name} | {side} | {fish} | {proven} of {BOARDS} | {:.3} s | {:.3} s | {beaten} |",
            times[BOARDS / 2],
            times[BOARDS - 1],
        );
    }
}

fn plain_boards() {
    println!(
        "| fish | limit | proven | median | slowest | faster than greedy (least) | above its bound (most) |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (fish, limit) in [(40, 0.1), (60, 2.0), (80, 2.0), (200, 2.0)] {
        let mut random = Rand32::new(fish as u64);
        let family = Family { side: 20, fish, pieces: "", shepherd: 0 };
        let boards = std::iter::repeat_with(|| family.board(&mut random));
        let boards = boards.filter(|level| level.solve().eaten as usize * 100 >= fish * 95);
        let mut proven = 0;
        let mut times = Vec::new();
        let mut gains = Vec::new();
        let mut gaps = Vec::new();
        for level in boards.take(if fish > 60 { BOARDS / 3 } else { BOARDS }) {
            let started = Instant::now();
            let best = level.best(Duration::from_secs_f64(limit));
            times.push(started.elapsed().as_secs_f64());
            proven += usize::from(best.is_proven());
            gains.push(100.0 * (1.0 - best.seconds() as f64 / best.greedy as f64));
            gaps.push(100.0 * (best.seconds() as f64 / best.lower_bound as f64 - 1.0));
        }
        for figures in [&mut times, &mut gains, &mut gaps] {
            figures.sort_by(f64::total_cmp);
        }
        let count = times.len();
        let middle = times.len() / 2;
        println!(
            "| {fish} | {limit} s | {proven} of {count} | {:.3} s | {:.3} s | {:.1}% ({:.1}%) | {:.1}% ({:.1}%) |",
            times[middle],
            times[count - 1],
            gains[middle],
            gains[0],
            gaps[middle],
            gaps[count - 1],
        );
    }
}
