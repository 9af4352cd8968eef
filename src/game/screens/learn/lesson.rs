//! A lesson's example, its question, and the tick for a right answer.

use bevy::prelude::*;

use super::{LearnState, LessonStage};
use crate::{
    art::Front,
    game::{
        navigation::Mode,
        presentation::{MainBoard, Playback, Reveal, Unframed, Wave},
        profile::Pass,
        sim::{self, Pilot},
    },
    lessons::{Answer, Lesson, Quiz},
    rules::Run,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Streak>().add_observer(guess);
}

/// The lesson on the screen, with the answer that was given.
#[derive(Component, Debug)]
pub struct OpenLesson {
    pub quiz: Quiz,
    /// Only the first counts, since it shows the answer.
    pub guess: Option<Answer>,
}

/// How many questions of practice have been answered rightly in a row.
#[derive(Resource, Debug, Default)]
pub struct Streak(pub u32);

/// Answers the lesson's question.
#[derive(Event, Clone, Copy, Debug)]
pub struct Guess(pub Answer);

fn wave_at(operation: Option<usize>) -> Wave {
    Wave { front: operation.map(Front::Operation), spreading: false }
}

pub fn spawn_board(learning: Res<LearnState>, mut commands: Commands) {
    if learning.stage == LessonStage::Example {
        return spawn_example(learning.lesson, &mut commands);
    }
    let quiz = learning.quiz();
    let lesson = quiz.lesson;
    let run = Run::new(quiz.level.start().clone());
    let wave = wave_at(quiz.operations.map(|(asked, _)| asked));
    let second = quiz.second;
    commands
        .spawn((
            MainBoard,
            Unframed,
            wave,
            OpenLesson { quiz, guess: None },
            DespawnOnExit(Mode::Learn),
        ))
        .queue(sim::start_from(run, Pilot::Greedy))
        .queue(sim::search_by(lesson.method()))
        .queue(sim::seek(second));
}

/// It pauses at the search that makes the lesson's point.
fn spawn_example(lesson: &Lesson, commands: &mut Commands) {
    let playback = Playback::running_until(Some(lesson.point_of_the_example()));
    commands
        .spawn((MainBoard, playback, DespawnOnExit(Mode::Learn)))
        .queue(sim::start_from(Run::new(lesson.example().start().clone()), Pilot::Greedy))
        .queue(sim::search_by(lesson.method()));
}

fn guess(
    guess: On<Guess>,
    board: Single<(Entity, &mut OpenLesson)>,
    (learning, mut streak): (Res<LearnState>, ResMut<Streak>),
    mut commands: Commands,
) {
    let (board, mut asked) = board.into_inner();
    if asked.guess.is_some() {
        return;
    }
    asked.guess = Some(guess.0);
    match (learning.stage, guess.0 == asked.quiz.solution) {
        (LessonStage::Practice(..), is_right) => streak.0 = if is_right { streak.0 + 1 } else { 0 },
        (_, true) => commands.trigger(Pass(learning.lesson.id.into())),
        (_, false) => {}
    }
    let wave = wave_at(asked.quiz.operations.map(|(_, answered)| answered));
    commands.entity(board).remove::<Unframed>().insert(wave);
    commands.run_schedule(Reveal);
}
