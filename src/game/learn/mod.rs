//! Learn: lessons, two sharks side by side, and the check of a person's own solution.

mod checking;
mod code_draft;
mod compare;
mod controls;
mod lesson;
mod panels;
mod submitting;

use bevy::prelude::*;

use super::{
    menus,
    navigation::{Mode, Origin, Purpose, Screen, Searches, Visit},
    profile::Ticks,
    ui::controls::{PLAYBACK, STEPPING, VIEW},
};
use crate::{
    level::{About, Level},
    rules::Method,
    tutor::{self, LESSONS, Lesson, Mistake, WrongShark},
};

pub fn plugin(app: &mut App) {
    menus::give_keys(app, Mode::Learn, &[&controls::LEARNING, &PLAYBACK, &STEPPING, &VIEW]);
    let lesson = app.world().resource::<Ticks>().first_missing().unwrap_or(&LESSONS[0]);
    let study = Study {
        page: Page::Lessons,
        lesson,
        compared: Some(WrongShark::Mistaken(Mistake::DirectionOrder.usual())),
    };
    let set_up = (
        open_page,
        lesson::spawn_board.run_if(on_page(Page::Lessons)),
        compare::spawn_boards.run_if(not(on_page(Page::Lessons))),
        submitting::take_code,
    );
    app.insert_resource(study.clone())
        .insert_resource(NextStudy(study))
        .add_plugins((
            checking::plugin,
            code_draft::plugin,
            compare::plugin,
            lesson::plugin,
            panels::plugin,
            submitting::plugin,
        ))
        .add_systems(OnEnter(Mode::Learn), set_up.chain())
        .add_observer(turn_to);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Page {
    Lessons,
    /// After the last lesson.
    Finish,
    Compare,
    Check,
}

/// What Learn shows. It changes only as the mode is entered afresh, along with the boards.
#[derive(Resource, Clone, Debug)]
struct Study {
    page: Page,
    lesson: &'static Lesson,
    /// What Compare sets beside the rules, on the open level.
    compared: Option<WrongShark>,
}

#[derive(Resource, Debug, Deref, DerefMut)]
struct NextStudy(Study);

fn on_page(page: Page) -> impl Fn(Res<Study>) -> bool + Clone {
    move |study| study.page == page
}

#[derive(Event, Clone, Debug)]
enum TurnTo {
    Page(Page),
    Lesson(&'static Lesson),
    NextLesson,
    Compare(WrongShark),
    /// A small board that shows the chosen mistake.
    Witness,
    /// The lesson's board in Compare, or for a lesson on the queue in the algorithm view.
    LessonCompared,
    /// The open level in the algorithm view, marked on push and on pop side by side.
    Queues,
    /// The board on which the checked program fails, with its shark if that is known.
    Counterexample(Level, Option<WrongShark>),
}

fn turn_to(turn: On<TurnTo>, mut next: ResMut<NextStudy>, mut commands: Commands) {
    let mut board = None;
    let mut visit = Visit::to(Mode::Learn);
    match turn.event().clone() {
        TurnTo::Page(page) => next.page = page,
        TurnTo::Lesson(lesson) => next.learn(lesson),
        TurnTo::NextLesson => match LESSONS.get(next.lesson.place() + 1) {
            Some(lesson) => next.learn(lesson),
            None => next.page = Page::Finish,
        },
        TurnTo::Compare(shark) => next.compare(shark),
        TurnTo::Witness => {
            let witness =
                next.compared.as_ref().and_then(WrongShark::variant).and_then(tutor::witness);
            board = witness.map(|start| Level::new(About::default(), start));
        }
        TurnTo::LessonCompared => {
            board = Some(next.lesson.set_up().level);
            match (next.lesson.method(), next.lesson.mistake()) {
                (None, Some(mistake)) => next.compare(WrongShark::Mistaken(mistake.usual())),
                (method, _) => visit = beside_rings(method.unwrap_or_default()),
            }
        }
        TurnTo::Queues => visit = beside_rings(Method::MarkOnPop),
        TurnTo::Counterexample(level, shark) => {
            board = Some(level);
            next.page = if shark.is_some() { Page::Compare } else { Page::Check };
            next.compared = shark;
        }
    }
    commands.trigger(match board {
        Some(level) => visit.on(level, Origin::Nowhere),
        None => visit,
    });
}

fn beside_rings(main: Method) -> Visit {
    let beside = (main != Method::Rings).then_some(Method::Rings);
    Visit::to(Mode::Watch).in_order_to(Purpose::Algorithm(Some(Searches { main, beside })))
}

impl Study {
    fn learn(&mut self, lesson: &'static Lesson) {
        self.page = Page::Lessons;
        self.lesson = lesson;
    }

    fn compare(&mut self, shark: WrongShark) {
        self.page = Page::Compare;
        self.compared = Some(shark);
    }
}

fn open_page(
    purpose: Res<Purpose>,
    mut next: ResMut<NextStudy>,
    mut study: ResMut<Study>,
    mut screen: ResMut<Screen>,
) {
    match *purpose {
        Purpose::Compare(ref shark) => next.compare(shark.clone()),
        Purpose::Lesson(lesson) => next.learn(lesson),
        Purpose::Check(_) | Purpose::Resume(_) => next.page = Page::Check,
        // The lessons have boards of their own.
        Purpose::ShowOpened if matches!(next.page, Page::Lessons | Page::Finish) => {
            next.page = Page::Compare
        }
        _ => {}
    }
    *study = next.0.clone();
    *screen = match (study.page, study.compared.clone()) {
        (Page::Lessons, _) => Screen::Lesson(study.lesson),
        (Page::Compare, Some(shark)) => Screen::Compare(shark),
        (Page::Finish, _) | (Page::Compare, None) => Screen::Mode(Mode::Learn),
        (Page::Check, _) => Screen::Check,
    };
}
