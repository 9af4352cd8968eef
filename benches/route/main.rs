//! How far the route solver gets on seeded boards: `cargo bench --bench route`. Add `-- --help` for
//! how to run a part of it, or on other boards.

mod boards;

use std::time::{Duration, Instant};

use baby_shark::Level;
use boards::{Scattered, Sizes};
use clap::{Parser, ValueEnum};
use oorandom::Rand32;

/// The numbers of fish on plain boards, each with its time limit in seconds.
const LIMITS: [(usize, f64); 4] = [(40, 0.2), (60, 2.0), (100, 10.0), (200, 2.0)];

#[derive(Parser)]
struct Args {
    /// Only this table
    table: Option<Table>,
    /// Only plain boards with this many fish
    #[arg(long)]
    fish: Option<usize>,
    /// Only plain boards of this family
    #[arg(long)]
    family: Option<Family>,
    /// Chooses the plain boards. Tune on another seed than the one that is reported
    #[arg(long, default_value_t = 16236)]
    seed: u32,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Table {
    Plain,
    Pieces,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Family {
    JustBelow,
    TopTwo,
    Even,
    Ones,
    Generated,
}

impl Family {
    /// Ten boards on which nearly every fish gets eaten.
    fn boards(self, fish: usize, seed: u32) -> Vec<Level> {
        let mut random = Rand32::new_inc(seed.into(), fish as u64);
        let mut scattered =
            |sizes| Scattered { side: 20, fish, sizes, pieces: "", shepherd: 0 }.board(&mut random);
        let boards = (0..).map(|number| match self {
            Self::JustBelow => scattered(Sizes::JustBelow),
            Self::TopTwo => scattered(Sizes::TopTwo),
            Self::Even => scattered(Sizes::Even),
            Self::Ones => scattered(Sizes::Ones),
            Self::Generated => boards::generated(fish, 100 * seed + number),
        });
        boards.filter(|level| level.solve().eaten as usize * 100 >= fish * 95).take(10).collect()
    }
}

fn main() {
    let args = Args::parse();
    if args.table != Some(Table::Pieces) {
        plain_boards(&args);
    }
    if args.table != Some(Table::Plain) {
        boards_with_pieces();
    }
}

fn plain_boards(args: &Args) {
    println!("| fish | limit | family | proven | median | slowest | above its bound (most) |");
    println!("|---|---|---|---|---|---|---|");
    for (fish, limit) in LIMITS {
        for &family in Family::value_variants() {
            if args.fish.is_none_or(|only| only == fish)
                && args.family.is_none_or(|only| only == family)
            {
                let figures = measure(&family.boards(fish, args.seed), limit);
                println!("| {fish} | {limit} s | {family:?} | {figures} |");
            }
        }
    }
}

fn measure(boards: &[Level], limit: f64) -> String {
    let mut proven = 0;
    let mut times = Vec::new();
    let mut gaps = Vec::new();
    for level in boards {
        let started = Instant::now();
        let best = level.best(Duration::from_secs_f64(limit));
        times.push(started.elapsed().as_secs_f64());
        proven += usize::from(best.is_proven());
        gaps.push(100.0 * (best.seconds() as f64 / best.lower_bound as f64 - 1.0));
    }
    times.sort_by(f64::total_cmp);
    gaps.sort_by(f64::total_cmp);
    let count = boards.len();
    format!(
        "{proven} of {count} | {:.3} s | {:.3} s | {:.1}% ({:.1}%)",
        times[count / 2],
        times[count - 1],
        gaps[count / 2],
        gaps[count - 1],
    )
}

fn boards_with_pieces() {
    const BOARDS: usize = 30;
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
            let level = Scattered { side, fish, sizes: Sizes::JustBelow, pieces, shepherd }
                .board(&mut random);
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
