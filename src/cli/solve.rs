//! `baby-shark solve`

use std::{io::Write, sync::Mutex};

use serde::{Serialize, Serializer};

use super::{Done, level_argument::LevelArgument, print_json, progress::MealMeter, tell};
use crate::{
    ReadError,
    i18n::{Words, printable},
    level::{PostedLevel, SideLimit},
    platform,
    rules::{Position, Shark, greedy_run},
};

/// A thread takes this many cells' worth of boards at a time.
const BATCH_CELLS: usize = 1 << 15;
const MOST_THREADS: usize = 8;

/// The arguments of `solve`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Files, built-in levels' ids, codes, or - for standard input
    #[arg(value_name = "LEVEL", default_value = "-")]
    levels: Vec<LevelArgument>,
    /// Print one JSON object for each board, with every meal
    #[arg(long)]
    json: bool,
}

struct SolveAnswer {
    seconds: u64,
    eaten: u32,
    size: u32,
    posted: Option<u64>,
}

#[derive(Serialize)]
struct Solved<'a> {
    seconds: u64,
    eaten: u32,
    size: u32,
    #[serde(serialize_with = "stream_meals")]
    meals: &'a Position,
}

#[derive(Serialize)]
struct MealJson {
    row: u16,
    col: u16,
    fish: u32,
    second: u64,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    for source in &args.levels {
        let input = source.read(words)?;
        let decoded = input.decoded()?;
        let batches = solve_all(decoded.levels(SideLimit::SOLVING), words)?;
        let answers = || batches.iter().flat_map(|(_, answers)| answers);
        for (number, SolveAnswer { seconds, posted, .. }) in (1..).zip(answers()) {
            if let Some(doubt) = posted.and_then(|posted| words.doubt(posted, *seconds)) {
                tell(&format!("{} #{number}: {doubt}", printable(&input.origin)));
            }
        }
        if !args.json {
            for answer in answers() {
                writeln!(out, "{}", answer.seconds)?;
            }
            continue;
        }
        // Solving again costs less than keeping the meals, and far less than printing them.
        for (posted, end) in decoded.levels(SideLimit::SOLVING).zip(answers()) {
            let level = posted?.level;
            print_json(
                out,
                &Solved {
                    seconds: end.seconds,
                    eaten: end.eaten,
                    size: end.size,
                    meals: level.start(),
                },
            )?;
        }
    }
    Ok(())
}

/// An input's levels, in numbered batches.
struct Batches<Levels> {
    levels: Levels,
    count: usize,
}

impl<Levels: Iterator<Item = Result<PostedLevel, ReadError>>> Batches<Levels> {
    /// The batch is empty at the end.
    fn next_batch(&mut self) -> Result<(usize, Vec<PostedLevel>), ReadError> {
        let mut batch = Vec::new();
        let mut cells = 0;
        while cells < BATCH_CELLS
            && let Some(posted) = self.levels.next().transpose()?
        {
            cells += posted.level.start().board.extent().area();
            batch.push(posted);
        }
        self.count += 1;
        Ok((self.count, batch))
    }
}

/// Threads take turns at reading, and solve while another reads. The answers come in order, in
/// numbered batches.
fn solve_all(
    levels: impl Iterator<Item = Result<PostedLevel, ReadError>> + Send,
    words: Words,
) -> Result<Vec<(usize, Vec<SolveAnswer>)>, ReadError> {
    let batches = Mutex::new(Batches { levels: levels.fuse(), count: 0 });
    let meter = MealMeter::new(words);
    let solve = |posted: &PostedLevel| {
        let Shark { seconds, eaten, size, .. } = meter.greedy_end(posted.level.start());
        SolveAnswer { seconds, eaten, size, posted: posted.posted_answer }
    };
    let work = || {
        let mut solved = Vec::new();
        loop {
            let (number, batch) = batches.lock().expect("no reader panics").next_batch()?;
            if batch.is_empty() {
                return Ok::<_, ReadError>(solved);
            }
            // Not `into_iter`, with which the answers would keep the boards' allocation.
            solved.push((number, batch.iter().map(solve).collect()));
        }
    };
    let mut solved = Vec::new();
    for share in platform::side_by_side(MOST_THREADS, work) {
        solved.extend(share?);
    }
    solved.sort_by_key(|&(number, _)| number);
    Ok(solved)
}

fn stream_meals<S: Serializer>(start: &&Position, json: S) -> Result<S::Ok, S::Error> {
    use serde::ser::SerializeSeq;
    let mut meals = json.serialize_seq(None)?;
    let mut written = Ok(());
    greedy_run(start, |shark| {
        let cell = shark.cell;
        let fish = start.board[cell].fish().map_or(0, |fish| fish.get());
        if written.is_ok() {
            written = meals.serialize_element(&MealJson {
                row: cell.row,
                col: cell.col,
                fish,
                second: shark.seconds,
            });
        }
    });
    written.and_then(|()| meals.end())
}
