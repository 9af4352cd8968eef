//! The course: tiny boards, each showing one thing and asking about it.

use crate::{
    Level,
    level::About,
    mistakes::{Decision, Divergence, Mistake},
    rules::{Cell, Method, Operation, QueueEntry, Shark, Trace, Tracer},
};

/// A group of lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseSection {
    Search,
    Rules,
    Programs,
    Traps,
}

/// A board on which one thing is shown, and then a question about it on another.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// It is in addresses and in the stored ticks, so it never changes.
    pub id: &'static str,
    pub part: CourseSection,
    pub question: LessonQuestion,
    /// The rows of the example, and of the question's board.
    boards: [&'static str; 2],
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
    boards: [&'static str; 2],
) -> Lesson {
    Lesson { id, part, question, boards }
}

const fn about(mistake: Mistake, part: CourseSection, boards: [&'static str; 2]) -> Lesson {
    lesson(mistake.id(), part, LessonQuestion::Fish(mistake), boards)
}

const OPEN_WATER: &str = "..... ..... ..S.. ..... ....1";
const CORNER: &str = "S.. ... ..1";

#[rustfmt::skip]
pub static LESSONS: [Lesson; 20] = {
    use {CourseSection::*, LessonQuestion::*, Mistake::*};
    [
        lesson("rings", Search, Fish(ChoosesByManhattan), ["1.... ..#.. ..S#1 ..#.. .....", "S#1.. .#... ...#. .1..."]),
        lesson("queue", Search, Pop(Method::Rings, 2), ["... .S. ..1", OPEN_WATER]),
        lesson("marks", Search, Push(Method::Rings, 3), ["S. .. .1", CORNER]),
        about(EatsEqual, Rules, [".2. .S. 1..", "S2. ... .1."]),
        about(EqualBlocks, Rules, ["1.. 22. S.. ..1", "S21. .2.. .... .1.."]),
        about(IgnoresBlockers, Rules, [".1... 333.. .S..1", ".3.. S31. .3.. ..1."]),
        about(LeftBeforeTop, Rules, ["...1. ..... .1.S.", "..1 .S. 1.."]),
        about(GrowsLate, Rules, ["S1.1 .... ..2.", "S112 .... .... 1..."]),
        about(CountNotReset, Rules, ["...1. ....1 S1113", "S1113 ..... ..1.."]),
        about(SmallestFirst, Rules, [".2... S11.. ....1", "S11.2 ..... 1...."]),
        lesson("next-push", Programs, Push(Method::Rings, 4), ["S3. ... .1.", "..3. .S.2 ...1"]),
        lesson("next-pop", Programs, Pop(Method::Rings, 9), ["..S.1 .1...", OPEN_WATER]),
        lesson("next-pop-of-a-heap", Programs, Pop(Method::PriorityQueue, 9), ["..S.1 .1...", OPEN_WATER]),
        lesson(StackForQueue.id(), Programs, Pop(Method::Stack, 2), ["S.1 ... ...", OPEN_WATER]),
        lesson(VisitedOnPop.id(), Programs, Push(Method::MarkOnPop, 3), ["S. .. .1", CORNER]),
        about(DirectionOrder, Traps, ["..S.1 .1...", "..... ..... ..S.1 .1.1. ..1.."]),
        about(StartLeftOnBoard, Traps, [".#. 1S1 .#.", "1S.1 .33. .... .1.."]),
        about(TrailOfWalls, Traps, ["..... 2.S11 .....", "2S11 444. .... ...2"]),
        about(StopsAtUnreachable, Traps, ["13. 3.. S.1", "S.3 1.3 331"]),
        about(WaitsForUnreachable, Traps, ["1#.. #... .S.1", "S.3 ..3 331"]),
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
    /// The one whose question it asks.
    pub lesson: &'static Lesson,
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

    /// What is shown before the question.
    pub fn example(&self) -> Level {
        level_of(self.boards[0].split(' ').map(str::to_owned).collect())
    }

    /// The second of the example's search that shows what is taught.
    pub fn point_of_the_example(&self) -> u64 {
        let LessonQuestion::Fish(mistake) = self.question else { return 0 };
        Divergence::find(self.example().start(), mistake.usual())
            .map_or(0, |parting| parting.second)
    }

    pub fn set_up(&'static self) -> Quiz {
        let level = level_of(self.boards[1].split(' ').map(str::to_owned).collect());
        self.ask(self.question, level).expect("a test sets up every lesson")
    }

    /// `None` if that question never comes up on that board.
    pub(super) fn ask(&'static self, question: LessonQuestion, level: Level) -> Option<Quiz> {
        match question {
            LessonQuestion::Fish(mistake) => next_fish(self, level, mistake),
            LessonQuestion::Pop(method, pops) => next_operation(self, level, method, |trace| {
                let (place, _) = trace.pops().nth(pops)?;
                Some((place - 1, place))
            }),
            LessonQuestion::Push(method, pops) => next_operation(self, level, method, |trace| {
                let (place, _) = trace.pops().nth(pops - 1)?;
                let is_push =
                    |&later: &usize| matches!(trace.operations[later], Operation::Push(..));
                Some((place, (place..trace.last()).find(is_push)?))
            }),
        }
    }
}

pub(super) fn level_of(rows: Vec<String>) -> Level {
    Level::from_rows(About::default(), Shark::USUAL_START_SIZE, 0, &rows)
        .expect("the course writes its own rows")
}

fn next_fish(lesson: &'static Lesson, level: Level, mistake: Mistake) -> Option<Quiz> {
    let divergence = Divergence::find(level.start(), mistake.usual())?;
    let trap = match divergence.wrong {
        Decision::Eats { cell, .. } => Some(Answer::Cell(cell)),
        Decision::Stops => Some(Answer::RunIsOver),
        Decision::NeverEnds => None,
    };
    let solution = divergence.right.map_or(Answer::RunIsOver, |reason| Answer::Cell(reason.cell));
    Some(Quiz {
        lesson,
        level,
        second: divergence.second,
        solution,
        trap,
        operations: None,
        waiting: Vec::new(),
    })
}

fn next_operation(
    lesson: &'static Lesson,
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
        lesson,
        level,
        second: 0,
        solution,
        trap: None,
        operations: Some((asked, answered)),
        waiting,
    })
}
