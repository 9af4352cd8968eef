//! Tiny boards, on each of which one mistake picks another fish.

use super::{Fork, Mistake};
use crate::{Level, level::About, rules::Shark};

#[derive(Debug)]
pub struct Lesson {
    pub mistake: Mistake,
    rows: &'static str,
}

const fn lesson(mistake: Mistake, rows: &'static str) -> Lesson {
    Lesson { mistake, rows }
}

pub const LESSONS: [Lesson; 12] = [
    lesson(Mistake::LeftBeforeTop, "..1 .S. 1.."),
    lesson(Mistake::DirectionOrder, "..... ..... ..S.1 .1.1. ..1.."),
    lesson(Mistake::EatsEqual, "S2. ... .1."),
    lesson(Mistake::EqualBlocks, "S21. .2.. .... .1.."),
    lesson(Mistake::IgnoresBlockers, ".3.. S31. .3.. ..1."),
    lesson(Mistake::GrowsLate, "S112 .... .... 1..."),
    lesson(Mistake::CountNotReset, "S1113 ..... ..1.."),
    lesson(Mistake::SmallestFirst, "S11.2 ..... 1...."),
    lesson(Mistake::StartLeftOnBoard, "1S.1 .33. .... .1.."),
    lesson(Mistake::TrailOfWalls, "2S11 444. .... ...2"),
    lesson(Mistake::StopsAtUnreachable, "S.3 1.3 331"),
    lesson(Mistake::WaitsForUnreachable, "S.3 ..3 331"),
];

impl Lesson {
    /// The board, and the moment at which the question is put.
    pub fn set_up(&self) -> (Level, Fork) {
        let rows: Vec<String> = self.rows.split(' ').map(str::to_owned).collect();
        let level = Level::from_rows(About::default(), Shark::USUAL_START_SIZE, 0, &rows)
            .expect("a test sets up every lesson");
        let fork =
            Fork::find(level.start(), self.mistake.usual()).expect("a test sets up every lesson");
        (level, fork)
    }
}
