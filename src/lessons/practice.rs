//! Questions without end: those of the lessons, on boards from a seed.

use oorandom::Rand32;

use super::{Answer, CourseSection, LESSONS, Lesson, LessonQuestion, Quiz, course::level_of};
use crate::Level;

const SIDE: usize = 5;
/// Each cell is one of these, so a piece is as common as its letter.
const PIECES: &[u8] = b"............11112233#";
/// After more seconds than this, the board would be half empty.
const LATEST: u64 = 10;

/// Which question is practised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Practice {
    Pop,
    Fish,
}

impl Practice {
    pub const ALL: [Self; 2] = [Self::Pop, Self::Fish];

    /// It stands in an address where a lesson's would.
    pub fn id(self) -> &'static str {
        match self {
            Self::Pop => "practice-pop",
            Self::Fish => "practice-fish",
        }
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|practice| practice.id() == id)
    }

    pub fn quiz(self, seed: u64) -> Quiz {
        let mut random = Rand32::new(seed);
        let lessons: Vec<&Lesson> = LESSONS.iter().filter(|lesson| self.draws_on(lesson)).collect();
        let lesson = lessons[random.rand_range(0..lessons.len() as u32) as usize];
        loop {
            let question = match lesson.question {
                LessonQuestion::Pop(method, _) => {
                    LessonQuestion::Pop(method, random.rand_range(2..9) as usize)
                }
                question => question,
            };
            if let Some(quiz) =
                lesson.ask(question, random_level(&mut random)).filter(is_worth_asking)
            {
                return quiz;
            }
        }
    }

    fn draws_on(self, lesson: &Lesson) -> bool {
        match self {
            Self::Pop => {
                lesson.part == CourseSection::Programs
                    && matches!(lesson.question, LessonQuestion::Pop(..))
            }
            Self::Fish => lesson.part == CourseSection::Rules,
        }
    }
}

fn is_worth_asking(quiz: &Quiz) -> bool {
    match quiz.operations {
        Some(_) => quiz.waiting.len() >= 3,
        None => {
            quiz.second <= LATEST
                && quiz.solution != Answer::RunIsOver
                && quiz.trap != Some(quiz.solution)
        }
    }
}

fn random_level(random: &mut Rand32) -> Level {
    let mut pick = |count: usize| random.rand_range(0..count as u32) as usize;
    let mut cells: Vec<char> =
        (0..SIDE * SIDE).map(|_| PIECES[pick(PIECES.len())].into()).collect();
    cells[pick(SIDE * SIDE)] = 'S';
    level_of(cells.chunks(SIDE).map(String::from_iter).collect())
}
