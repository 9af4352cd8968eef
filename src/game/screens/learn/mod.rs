//! Learn: lessons, two sharks side by side, and the check of a person's own solution.

mod checking;
mod code_draft;
mod code_view;
mod compare;
mod controls;
mod lesson;
mod panels;
mod stepping;
mod submitting;

use bevy::prelude::*;

use crate::{
    game::{
        menus,
        navigation::{Mode, OpenLevel, Origin, Screen, Searches, Visit, VisitPurpose},
        presentation::ViewMode,
        profile::PassedLessons,
        ui::controls::{EXPLORING, OPERATIONS, PLAYBACK, STEPPING, VIEW},
    },
    lessons::{LESSONS, Lesson, LessonQuestion, Practice, Quiz},
    level::{About, Level, catalogue},
    mistakes::{self, ComparedShark, Mistake},
    platform,
    rules::{Method, Position},
};
use checking::StaleBoard;

pub fn plugin(app: &mut App) {
    menus::give_keys(
        app,
        Mode::Learn,
        &[&controls::LEARNING, &PLAYBACK, &STEPPING, &OPERATIONS, &EXPLORING, &VIEW],
    );
    menus::give_view_keys(
        app,
        Mode::Learn,
        ViewMode::Embedded,
        &[&PLAYBACK, &STEPPING, &OPERATIONS, &EXPLORING],
    );
    let lesson = app.world().resource::<PassedLessons>().first_missing().unwrap_or(&LESSONS[0]);
    let learning = LearnState {
        page: LearnPage::Lessons,
        lesson,
        stage: LessonStage::Example,
        compared: Some(ComparedShark::Mistaken(Mistake::DirectionOrder.usual())),
    };
    let set_up = (
        open_page,
        lesson::spawn_board.run_if(on_page(LearnPage::Lessons)),
        compare::spawn_boards.run_if(not(on_page(LearnPage::Lessons))),
        submitting::take_code,
    );
    app.insert_resource(learning.clone())
        .insert_resource(NextLearnState(learning))
        .add_plugins((
            checking::plugin,
            code_draft::plugin,
            code_view::plugin,
            compare::plugin,
            lesson::plugin,
            panels::plugin,
            stepping::plugin,
            submitting::plugin,
        ))
        .add_systems(OnEnter(Mode::Learn), set_up.chain())
        .add_observer(turn_to);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum LearnPage {
    Lessons,
    /// After the last lesson.
    Finish,
    Compare,
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LessonStage {
    Example,
    Question,
    /// With the seed of its question.
    Practice(Practice, u64),
}

/// What Learn shows. It changes only as the mode is entered afresh, along with the boards.
#[derive(Resource, Clone, Debug)]
struct LearnState {
    page: LearnPage,
    lesson: &'static Lesson,
    stage: LessonStage,
    /// What Compare sets beside the rules, on the open level.
    compared: Option<ComparedShark>,
}

#[derive(Resource, Debug, Deref, DerefMut)]
struct NextLearnState(LearnState);

fn on_page(page: LearnPage) -> impl Fn(Res<LearnState>) -> bool + Clone {
    move |learning| learning.page == page
}

#[derive(Event, Clone, Debug)]
enum TurnTo {
    Page(LearnPage),
    Lesson(&'static Lesson),
    /// The question of the lesson that is open.
    Question,
    Practice(Practice),
    /// From an example to its question, and from there to the next lesson or the next to practise.
    Next,
    Compare(ComparedShark),
    /// A small board that shows the chosen mistake.
    Witness,
    /// The lesson's board in Compare, or for a lesson on the queue in the algorithm view.
    LessonCompared,
    /// The open level in the algorithm view, marked on push and on pop side by side.
    Queues,
    /// In Check, the board on which the checked program fails.
    Counterexample(Position),
}

fn turn_to(
    turn: On<TurnTo>,
    (open, stale): (Res<OpenLevel>, Res<StaleBoard>),
    mut next: ResMut<NextLearnState>,
    mut commands: Commands,
) {
    let mut board = None;
    let mut visit = Visit::to(Mode::Learn);
    match turn.event().clone() {
        TurnTo::Page(page) => {
            next.page = page;
            if page == LearnPage::Check && stale.0.as_ref() == Some(open.level().start()) {
                board = catalogue::find("example-4").map(|example| example.level().clone());
            }
        }
        TurnTo::Lesson(lesson) => next.learn(lesson),
        TurnTo::Question => next.stage = LessonStage::Question,
        TurnTo::Practice(practice) => next.practise(practice),
        TurnTo::Next => match (next.page, next.stage, LESSONS.get(next.lesson.place() + 1)) {
            (_, LessonStage::Practice(practice, _), _) => next.practise(practice),
            (LearnPage::Lessons, LessonStage::Example, _) => next.stage = LessonStage::Question,
            (_, _, Some(lesson)) => next.learn(lesson),
            (_, _, None) => next.page = LearnPage::Finish,
        },
        TurnTo::Compare(shark) => next.compare(shark),
        TurnTo::Witness => {
            let witness =
                next.compared.as_ref().and_then(ComparedShark::variant).and_then(mistakes::witness);
            board = witness.map(|start| Level::new(About::default(), start));
        }
        TurnTo::LessonCompared => {
            let quiz = next.quiz();
            board = Some(quiz.level);
            match (quiz.lesson.method(), quiz.lesson.question) {
                (None, LessonQuestion::Fish(mistake)) => {
                    next.compare(ComparedShark::Mistaken(mistake.usual()))
                }
                (method, _) => visit = beside_rings(method.unwrap_or_default()),
            }
        }
        TurnTo::Queues => visit = beside_rings(Method::MarkOnPop),
        TurnTo::Counterexample(start) => {
            board = Some(Level::new(About::default(), start));
            next.page = LearnPage::Check;
        }
    }
    commands.trigger(match board {
        Some(level) => visit.on(level, Origin::Nowhere),
        None => visit,
    });
}

fn beside_rings(main: Method) -> Visit {
    let beside = (main != Method::Rings).then_some(Method::Rings);
    Visit::to(Mode::Watch).in_order_to(VisitPurpose::Watch {
        searches: Some(Searches { main, beside }),
        moment: None,
    })
}

impl LearnState {
    fn learn(&mut self, lesson: &'static Lesson) {
        self.page = LearnPage::Lessons;
        self.lesson = lesson;
        self.stage = LessonStage::Example;
    }

    fn practise(&mut self, practice: Practice) {
        self.page = LearnPage::Lessons;
        self.stage = LessonStage::Practice(practice, platform::fresh_seed());
    }

    fn quiz(&self) -> Quiz {
        match self.stage {
            LessonStage::Practice(practice, seed) => practice.quiz(seed),
            LessonStage::Example | LessonStage::Question => self.lesson.set_up(),
        }
    }

    fn compare(&mut self, shark: ComparedShark) {
        self.page = LearnPage::Compare;
        self.compared = Some(shark);
    }
}

fn open_page(
    purpose: Res<VisitPurpose>,
    mut next: ResMut<NextLearnState>,
    mut learning: ResMut<LearnState>,
    mut screen: ResMut<Screen>,
) {
    match *purpose {
        VisitPurpose::Compare(ref shark) => next.compare(shark.clone()),
        VisitPurpose::Lesson(lesson) => next.learn(lesson),
        VisitPurpose::Practice(practice) => next.practise(practice),
        VisitPurpose::Check(_) | VisitPurpose::Resume(_) => next.page = LearnPage::Check,
        // The lessons have boards of their own.
        VisitPurpose::ShowOpened if matches!(next.page, LearnPage::Lessons | LearnPage::Finish) => {
            next.page = LearnPage::Compare
        }
        _ => {}
    }
    *learning = next.0.clone();
    *screen = match (learning.page, learning.compared.clone()) {
        (LearnPage::Lessons, _) if let LessonStage::Practice(practice, _) = learning.stage => {
            Screen::Practice(practice)
        }
        (LearnPage::Lessons, _) => Screen::Lesson(learning.lesson),
        (LearnPage::Compare, Some(shark)) => Screen::Compare(shark),
        (LearnPage::Finish, _) | (LearnPage::Compare, None) => Screen::Mode(Mode::Learn),
        (LearnPage::Check, _) => Screen::Check,
    };
}
