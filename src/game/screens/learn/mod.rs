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
        profile::PassedLessons,
        ui::controls::{PLAYBACK, STEPPING, VIEW},
    },
    lessons::{LESSONS, Lesson},
    level::{About, Level, catalogue},
    mistakes::{self, ComparedShark, Mistake},
    rules::{Method, Position},
};
use checking::StaleBoard;

pub fn plugin(app: &mut App) {
    menus::give_keys(app, Mode::Learn, &[&controls::LEARNING, &PLAYBACK, &STEPPING, &VIEW]);
    let lesson = app.world().resource::<PassedLessons>().first_missing().unwrap_or(&LESSONS[0]);
    let study = LearnState {
        page: LearnPage::Lessons,
        lesson,
        compared: Some(ComparedShark::Mistaken(Mistake::DirectionOrder.usual())),
    };
    let set_up = (
        open_page,
        lesson::spawn_board.run_if(on_page(LearnPage::Lessons)),
        compare::spawn_boards.run_if(not(on_page(LearnPage::Lessons))),
        submitting::take_code,
    );
    app.insert_resource(study.clone())
        .insert_resource(NextLearnState(study))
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

/// What Learn shows. It changes only as the mode is entered afresh, along with the boards.
#[derive(Resource, Clone, Debug)]
struct LearnState {
    page: LearnPage,
    lesson: &'static Lesson,
    /// What Compare sets beside the rules, on the open level.
    compared: Option<ComparedShark>,
}

#[derive(Resource, Debug, Deref, DerefMut)]
struct NextLearnState(LearnState);

fn on_page(page: LearnPage) -> impl Fn(Res<LearnState>) -> bool + Clone {
    move |study| study.page == page
}

#[derive(Event, Clone, Debug)]
enum TurnTo {
    Page(LearnPage),
    Lesson(&'static Lesson),
    NextLesson,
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
        TurnTo::NextLesson => match LESSONS.get(next.lesson.place() + 1) {
            Some(lesson) => next.learn(lesson),
            None => next.page = LearnPage::Finish,
        },
        TurnTo::Compare(shark) => next.compare(shark),
        TurnTo::Witness => {
            let witness =
                next.compared.as_ref().and_then(ComparedShark::variant).and_then(mistakes::witness);
            board = witness.map(|start| Level::new(About::default(), start));
        }
        TurnTo::LessonCompared => {
            board = Some(next.lesson.set_up().level);
            match (next.lesson.method(), next.lesson.mistake()) {
                (None, Some(mistake)) => next.compare(ComparedShark::Mistaken(mistake.usual())),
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
    Visit::to(Mode::Watch).in_order_to(VisitPurpose::Algorithm(Some(Searches { main, beside })))
}

impl LearnState {
    fn learn(&mut self, lesson: &'static Lesson) {
        self.page = LearnPage::Lessons;
        self.lesson = lesson;
    }

    fn compare(&mut self, shark: ComparedShark) {
        self.page = LearnPage::Compare;
        self.compared = Some(shark);
    }
}

fn open_page(
    purpose: Res<VisitPurpose>,
    mut next: ResMut<NextLearnState>,
    mut study: ResMut<LearnState>,
    mut screen: ResMut<Screen>,
) {
    match *purpose {
        VisitPurpose::Compare(ref shark) => next.compare(shark.clone()),
        VisitPurpose::Lesson(lesson) => next.learn(lesson),
        VisitPurpose::Check(_) | VisitPurpose::Resume(_) => next.page = LearnPage::Check,
        // The lessons have boards of their own.
        VisitPurpose::ShowOpened if matches!(next.page, LearnPage::Lessons | LearnPage::Finish) => {
            next.page = LearnPage::Compare
        }
        _ => {}
    }
    *study = next.0.clone();
    *screen = match (study.page, study.compared.clone()) {
        (LearnPage::Lessons, _) => Screen::Lesson(study.lesson),
        (LearnPage::Compare, Some(shark)) => Screen::Compare(shark),
        (LearnPage::Finish, _) | (LearnPage::Compare, None) => Screen::Mode(Mode::Learn),
        (LearnPage::Check, _) => Screen::Check,
    };
}
