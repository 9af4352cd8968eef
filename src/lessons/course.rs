//! The course: tiny boards, each with one question.

use crate::{
    Level,
    level::About,
    mistakes::{Decision, Divergence, Mistake},
    rules::{Cell, Method, Operation, QueueEntry, Shark, Trace, Tracer},
};

/// A group of lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseSection {
    Rules,
    Queue,
    Traps,
}

/// One question, with the board that it is asked about.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// It is in addresses and in the stored ticks, so it never changes.
    pub id: &'static str,
    pub part: CourseSection,
    pub question: LessonQuestion,
    rows: &'static str,
}

/// Which fish, pop or push comes next?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonQuestion {
    /// Asked where a shark with that mistake would first choose otherwise.
    Fish(Mistake),
    /// Asked once that many entries have been popped and dealt with.
    Pop(Method, usize),
    /// Asked just as that many have been popped.
    Push(Method, usize),
}

const fn lesson(
    id: &'static str,
    part: CourseSection,
    question: LessonQuestion,
    rows: &'static str,
) -> Lesson {
    Lesson { id, part, question, rows }
}

const fn about(mistake: Mistake, part: CourseSection, rows: &'static str) -> Lesson {
    lesson(mistake.id(), part, LessonQuestion::Fish(mistake), rows)
}

const OPEN_WATER: &str = "..... ..... ..S.. ..... ....1";

pub static LESSONS: [Lesson; 16] = {
    use {CourseSection::*, LessonQuestion::*, Mistake::*};
    [
        about(EatsEqual, Rules, "S2. ... .1."),
        about(EqualBlocks, Rules, "S21. .2.. .... .1.."),
        about(IgnoresBlockers, Rules, ".3.. S31. .3.. ..1."),
        about(LeftBeforeTop, Rules, "..1 .S. 1.."),
        about(GrowsLate, Rules, "S112 .... .... 1..."),
        about(CountNotReset, Rules, "S1113 ..... ..1.."),
        about(SmallestFirst, Rules, "S11.2 ..... 1...."),
        lesson("next-push", Queue, Push(Method::Rings, 4), "..3. .S.2 ...1"),
        lesson("next-pop", Queue, Pop(Method::Rings, 9), OPEN_WATER),
        lesson("next-pop-of-a-heap", Queue, Pop(Method::PriorityQueue, 9), OPEN_WATER),
        lesson(VisitedOnPop.id(), Queue, Push(Method::MarkOnPop, 3), "S.. ... ..1"),
        about(DirectionOrder, Traps, "..... ..... ..S.1 .1.1. ..1.."),
        about(StartLeftOnBoard, Traps, "1S.1 .33. .... .1.."),
        about(TrailOfWalls, Traps, "2S11 444. .... ...2"),
        about(StopsAtUnreachable, Traps, "S.3 1.3 331"),
        about(WaitsForUnreachable, Traps, "S.3 ..3 331"),
    ]
};

/// An answer to a lesson's question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Cell(Cell),
    RunIsOver,
}

/// A lesson that is set up.
#[derive(Clone, Debug)]
pub struct Quiz {
    pub level: Level,
    /// When the question is put.
    pub second: u64,
    pub solution: Answer,
    /// What a program with the lesson's mistake would answer.
    pub trap: Option<Answer>,
    /// In a question about the queue: the places in the trace of the last operation before the
    /// question, and of the one that answers it.
    pub operations: Option<(usize, usize)>,
    /// The entries that wait then, in the order of pushing, which for a heap gives nothing away.
    pub waiting: Vec<QueueEntry>,
}

impl Lesson {
    pub fn find(id: &str) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.id == id)
    }

    /// From 0.
    pub fn place(&self) -> usize {
        LESSONS.iter().position(|lesson| lesson == self).unwrap_or_default()
    }

    pub fn method(&self) -> Option<Method> {
        match self.question {
            LessonQuestion::Fish(_) => None,
            LessonQuestion::Pop(method, _) | LessonQuestion::Push(method, _) => Some(method),
        }
    }

    /// The one that it guards against.
    pub fn mistake(&self) -> Option<Mistake> {
        Mistake::all().find(|mistake| mistake.id() == self.id)
    }

    pub fn set_up(&self) -> Quiz {
        let rows: Vec<String> = self.rows.split(' ').map(str::to_owned).collect();
        let level = Level::from_rows(About::default(), Shark::USUAL_START_SIZE, 0, &rows);
        let quiz = level.and_then(|level| match self.question {
            LessonQuestion::Fish(mistake) => next_fish(level, mistake),
            LessonQuestion::Pop(method, pops) => next_operation(level, method, |trace| {
                let (place, _) = trace.pops().nth(pops)?;
                Some((place - 1, place))
            }),
            LessonQuestion::Push(method, pops) => next_operation(level, method, |trace| {
                let (place, _) = trace.pops().nth(pops - 1)?;
                let is_push =
                    |&later: &usize| matches!(trace.operations[later], Operation::Push(..));
                Some((place, (place..trace.last()).find(is_push)?))
            }),
        });
        quiz.expect("a test sets up every lesson")
    }
}

fn next_fish(level: Level, mistake: Mistake) -> Option<Quiz> {
    let divergence = Divergence::find(level.start(), mistake.usual())?;
    let trap = match divergence.wrong {
        Decision::Eats { cell, .. } => Some(Answer::Cell(cell)),
        Decision::Stops => Some(Answer::RunIsOver),
        Decision::NeverEnds => None,
    };
    let solution = divergence.right.map_or(Answer::RunIsOver, |reason| Answer::Cell(reason.cell));
    Some(Quiz {
        level,
        second: divergence.second,
        solution,
        trap,
        operations: None,
        waiting: Vec::new(),
    })
}

fn next_operation(
    level: Level,
    method: Method,
    find: impl Fn(&Trace) -> Option<(usize, usize)>,
) -> Option<Quiz> {
    let start = level.start();
    let (_, trace) =
        Tracer::default().search(method, &start.board, &start.shark, Trace::MOST_OPERATIONS);
    let (asked, answered) = find(&trace)?;
    let (Operation::Pop(entry) | Operation::Push(_, entry)) = trace.operations[answered] else {
        return None;
    };
    let mut waiting = trace.state_at(asked).queue?;
    let pushes = |operation: &Operation, entry: &QueueEntry| matches!(operation, Operation::Push(_, pushed) if pushed == entry);
    waiting.sort_by_key(|entry| {
        trace.operations.iter().position(|operation| pushes(operation, entry))
    });
    let solution = Answer::Cell(entry.cell);
    Some(Quiz {
        level,
        second: 0,
        solution,
        trap: None,
        operations: Some((asked, answered)),
        waiting,
    })
}
