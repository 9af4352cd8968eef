//! How far the route solver gets on seeded 20 × 20 boards: `cargo bench --bench route`.

use std::time::{Duration, Instant};

use baby_shark::Level;
use oorandom::Rand32;

const SIDE: usize = 20;
const BOARDS: usize = 30;

/// 20 rocks, and each fish one or two sizes below the shark's size by the time it is due.
fn board(fish: usize, random: &mut Rand32) -> Level {
    let mut cells = [b'.'; SIDE * SIDE];
    let mut place = |symbol: u8, random: &mut Rand32| loop {
        let cell = &mut cells[random.rand_range(0..(SIDE * SIDE) as u32) as usize];
        if *cell == b'.' {
            *cell = symbol;
            break;
        }
    };
    place(b'S', random);
    for _ in 0..20 {
        place(b'#', random);
    }
    for size in (2..).flat_map(|size| std::iter::repeat_n(size, size as usize)).take(fish) {
        place(b'0' + (size - random.rand_range(1..3)).clamp(1, 6) as u8, random);
    }
    let rows: Vec<_> = cells.chunks(SIDE).map(String::from_utf8_lossy).collect();
    format!("(rows: {rows:?})").parse().expect("it is a valid level")
}

fn main() {
    println!(
        "| fish | limit | proven | median | slowest | faster than greedy (least) | above its bound (most) |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (fish, limit) in [(40, 0.1), (60, 2.0), (80, 2.0), (200, 2.0)] {
        let mut random = Rand32::new(fish as u64);
        let boards = std::iter::repeat_with(|| board(fish, &mut random));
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
