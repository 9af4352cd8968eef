//! Learn: lessons, two sharks side by side, and the check of a person's own solution.

mod checking;
mod compare;
mod controls;
mod lesson;
mod panels;

use bevy::prelude::*;

use super::{
    menus,
    navigation::{Mode, Origin, Purpose, Screen, Visit},
    ui::controls::{PLAYBACK, STEPPING, VIEW},
};
use crate::{
    level::{About, Level},
    tutor::{self, LESSONS, Mistake, Variant},
};

pub fn plugin(app: &mut App) {
    menus::give_keys(app, Mode::Learn, &[&controls::LEARNING, &PLAYBACK, &STEPPING, &VIEW]);
    let study =
        Study { page: Page::Lessons, lesson: 0, variant: Some(Mistake::DirectionOrder.usual()) };
    let set_up = (
        open_page,
        lesson::spawn_board.run_if(on_page(Page::Lessons)),
        compare::spawn_boards.run_if(not(on_page(Page::Lessons))),
        checking::begin_if_asked,
    );
    app.insert_resource(study)
        .insert_resource(NextStudy(study))
        .add_plugins((checking::plugin, compare::plugin, lesson::plugin, panels::plugin))
        .add_systems(OnEnter(Mode::Learn), set_up.chain())
        .add_observer(turn_to);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Lessons,
    Compare,
    Check,
}

/// What Learn shows. It changes only as the mode is entered afresh, along with the boards.
#[derive(Resource, Clone, Copy, Debug)]
struct Study {
    page: Page,
    lesson: usize,
    /// What Compare sets beside the rules, on the open level.
    variant: Option<Variant>,
}

#[derive(Resource, Debug, Deref, DerefMut)]
struct NextStudy(Study);

fn on_page(page: Page) -> impl Fn(Res<Study>) -> bool + Clone {
    move |study| study.page == page
}

#[derive(Event, Clone, Debug)]
enum TurnTo {
    Page(Page),
    Lesson(usize),
    NextLesson,
    Mistake(Variant),
    /// A small board that shows the chosen mistake.
    Witness,
    LessonCompared,
    /// The board on which the checked program fails, with a mistake that fits it if there is one.
    Counterexample(Level, Option<Variant>),
}

fn turn_to(turn: On<TurnTo>, mut next: ResMut<NextStudy>, mut commands: Commands) {
    let mut board = None;
    match turn.event().clone() {
        TurnTo::Page(page) => next.page = page,
        TurnTo::Lesson(lesson) => next.learn(lesson),
        TurnTo::NextLesson => {
            let lesson = (next.lesson + 1) % LESSONS.len();
            next.learn(lesson);
        }
        TurnTo::Mistake(variant) => next.compare(variant),
        TurnTo::Witness => {
            let witness = next.variant.and_then(tutor::witness);
            board = witness.map(|start| Level::new(About::default(), start));
        }
        TurnTo::LessonCompared => {
            let lesson = &LESSONS[next.lesson];
            board = Some(lesson.set_up().0);
            next.compare(lesson.mistake.usual());
        }
        TurnTo::Counterexample(level, variant) => {
            board = Some(level);
            next.page = if variant.is_some() { Page::Compare } else { Page::Check };
            next.variant = variant;
        }
    }
    commands.trigger(match board {
        Some(level) => Visit::to(Mode::Learn).on(level, Origin::Nowhere),
        None => Visit::to(Mode::Learn),
    });
}

impl Study {
    fn learn(&mut self, lesson: usize) {
        self.page = Page::Lessons;
        self.lesson = lesson;
    }

    fn compare(&mut self, variant: Variant) {
        self.page = Page::Compare;
        self.variant = Some(variant);
    }
}

fn open_page(
    purpose: Res<Purpose>,
    mut next: ResMut<NextStudy>,
    mut study: ResMut<Study>,
    mut screen: ResMut<Screen>,
) {
    match *purpose {
        Purpose::Compare(variant) => next.compare(variant),
        Purpose::Lesson(mistake) => {
            next.learn(LESSONS.iter().position(|lesson| lesson.mistake == mistake).unwrap_or(0));
        }
        Purpose::Check(_) => next.page = Page::Check,
        // The lessons have boards of their own.
        Purpose::ShowOpened | Purpose::ShowPasted if next.page == Page::Lessons => {
            next.page = Page::Compare
        }
        _ => {}
    }
    *study = next.0;
    *screen = match (study.page, study.variant) {
        (Page::Lessons, _) => Screen::Lesson(LESSONS[study.lesson].mistake),
        (Page::Compare, Some(variant)) => Screen::Compare(variant),
        (Page::Compare, None) => Screen::Mode(Mode::Learn),
        (Page::Check, _) => Screen::Check,
    };
}
