//! `baby-shark solve`

use std::{io::Write, sync::Mutex, thread};

use serde::{Serialize, Serializer};

use super::{Done, print_json, source::Source, tell};
use crate::{
    ReadError,
    level::{PostedLevel, SideLimit},
    rules::{Position, greedy_end, greedy_run},
    words,
};

/// A thread takes this many cells' worth of boards at a time. Less is not worth a second thread.
const BATCH_CELLS: usize = 1 << 15;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Files, built-in levels' ids, or - for standard input
    #[arg(value_name = "LEVEL", default_value = "-")]
    levels: Vec<Source>,
    /// Print one JSON object for each board, with every meal
    #[arg(long)]
    json: bool,
}

struct Answer {
    seconds: u64,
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
struct Meal {
    row: u16,
    col: u16,
    fish: u32,
    second: u64,
}

pub fn run(args: &Args, out: &mut impl Write) -> Done {
    for source in &args.levels {
        let input = source.read()?;
        let decoded = input.decoded()?;
        let batches = solve_all(decoded.levels(SideLimit::SOLVING))?;
        let answers = || batches.iter().flat_map(|(_, answers)| answers);
        for (number, Answer { seconds, posted }) in (1..).zip(answers()) {
            if let Some(doubt) = posted.and_then(|posted| words::doubt(posted, *seconds)) {
                tell(&format!("{} #{number}: {doubt}", words::printable(&input.origin)));
            }
        }
        if !args.json {
            answers().try_for_each(|answer| writeln!(out, "{}", answer.seconds))?;
            continue;
        }
        // Solving again costs less than keeping the meals, and far less than printing them.
        for found in decoded.levels(SideLimit::SOLVING) {
            let level = found?.level;
            let end = greedy_end(level.start());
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

/// Threads take turns at reading, and solve while another reads. The answers come in order, in
/// numbered batches.
fn solve_all(
    levels: impl Iterator<Item = Result<PostedLevel, ReadError>> + Send,
) -> Result<Vec<(usize, Vec<Answer>)>, ReadError> {
    let reader = Mutex::new((levels.peekable(), 0));
    let take_batch = || {
        let (levels, batches) = &mut *reader.lock().expect("no reader panics");
        let (mut batch, mut cells) = (Vec::new(), 0);
        while cells < BATCH_CELLS
            && let Some(found) = levels.next().transpose()?
        {
            cells += found.level.start().board.extent().area();
            batch.push(found);
        }
        *batches += 1;
        Ok((*batches, batch, levels.peek().is_some()))
    };
    let solve = |found: &PostedLevel| Answer {
        seconds: found.level.solve().seconds,
        posted: found.posted_answer,
    };
    let work = |mut taken: (usize, Vec<PostedLevel>, bool)| {
        let mut solved = Vec::new();
        loop {
            // Not `into_iter`, with which the answers would keep the boards' allocation.
            solved.push((taken.0, taken.1.iter().map(solve).collect::<Vec<_>>()));
            if !taken.2 {
                return Ok::<_, ReadError>(solved);
            }
            taken = take_batch()?;
        }
    };

    let first = take_batch()?;
    let helpers = if first.2 {
        thread::available_parallelism().map_or(0, |cores| cores.get().min(8) - 1)
    } else {
        0
    };
    let mut solved = thread::scope(|scope| {
        let helpers: Vec<_> = (0..helpers).map(|_| scope.spawn(|| work(take_batch()?))).collect();
        let others = helpers.into_iter().map(|helper| helper.join().expect("no solver panics"));
        [work(first)].into_iter().chain(others).collect::<Result<Vec<_>, _>>()
    })?
    .into_iter()
    .flatten()
    .collect::<Vec<_>>();
    solved.sort_by_key(|&(batch, _)| batch);
    Ok(solved)
}

fn stream_meals<S: Serializer>(start: &&Position, json: S) -> Result<S::Ok, S::Error> {
    use serde::ser::SerializeSeq;
    let (mut meals, mut written) = (json.serialize_seq(None)?, Ok(()));
    greedy_run(start, |shark| {
        let (cell, fish) =
            (shark.cell, start.board[shark.cell].fish().map_or(0, |fish| fish.get()));
        if written.is_ok() {
            written = meals.serialize_element(&Meal {
                row: cell.row,
                col: cell.col,
                fish,
                second: shark.seconds,
            });
        }
    });
    written.and_then(|()| meals.end())
}
