//! One question on one board, and the tick for a right answer.

use bevy::prelude::*;

use super::LearnState;
use crate::{
    game::{
        navigation::Mode,
        presentation::{Front, MainBoard, Reveal, Unframed, Wave},
        profile::Pass,
        sim::{self, Pilot},
    },
    lessons::{Answer, Lesson, Quiz},
    rules::Run,
};

pub fn plugin(app: &mut App) {
    app.add_observer(guess);
}

/// The lesson on the screen, with the answer that was given.
#[derive(Component, Debug)]
pub struct OpenLesson {
    pub lesson: &'static Lesson,
    pub quiz: Quiz,
    /// Only the first counts, since it shows the answer.
    pub guess: Option<Answer>,
}

/// Answers the lesson's question.
#[derive(Event, Clone, Copy, Debug)]
pub struct Guess(pub Answer);

fn wave_at(operation: Option<usize>) -> Wave {
    Wave { front: operation.map(Front::Operation), spreading: false }
}

pub fn spawn_board(study: Res<LearnState>, mut commands: Commands) {
    let lesson = study.lesson;
    let quiz = lesson.set_up();
    let run = Run::new(quiz.level.start().clone());
    let wave = wave_at(quiz.operations.map(|(asked, _)| asked));
    let second = quiz.second;
    commands
        .spawn((
            MainBoard,
            Unframed,
            wave,
            OpenLesson { lesson, quiz, guess: None },
            DespawnOnExit(Mode::Learn),
        ))
        .queue(sim::start_from(run, Pilot::Greedy))
        .queue(sim::search_by(lesson.method()))
        .queue(sim::seek(second));
}

fn guess(guess: On<Guess>, board: Single<(Entity, &mut OpenLesson)>, mut commands: Commands) {
    let (board, mut asked) = board.into_inner();
    if asked.guess.is_some() {
        return;
    }
    asked.guess = Some(guess.0);
    if guess.0 == asked.quiz.solution {
        commands.trigger(Pass(asked.lesson.id.into()));
    }
    let wave = wave_at(asked.quiz.operations.map(|(_, answered)| answered));
    commands.entity(board).remove::<Unframed>().insert(wave);
    commands.run_schedule(Reveal);
}
