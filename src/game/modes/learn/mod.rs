//! Learn: lessons, two sharks side by side, and the check of a person's own solution.

pub mod checking;
pub mod compare;
pub mod lesson;

use bevy::prelude::*;

use super::{Mode, library::Current};
use crate::{
    Level,
    launch::Origin,
    level::About,
    tutor::{self, Mistake, Variant},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Study {
        page: Page::Lessons,
        lesson: 0,
        variant: Some(Mistake::DirectionOrder.usual()),
    })
    .add_plugins((checking::plugin, compare::plugin, lesson::plugin))
    .add_observer(turn_to);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Lessons,
    Compare,
    Check,
}

/// What Learn shows. Changing it starts the mode afresh.
#[derive(Resource, Debug)]
pub struct Study {
    pub page: Page,
    pub lesson: usize,
    /// What Compare sets beside the rules, on the open level.
    pub variant: Option<Variant>,
}

pub fn on_page(page: Page) -> impl Fn(Res<Study>) -> bool + Clone {
    move |study| study.page == page
}

#[derive(Event, Clone, Copy, Debug)]
pub enum TurnTo {
    Page(Page),
    Lesson(usize),
    NextLesson,
    Mistake(Variant),
    /// A small board that shows the chosen mistake.
    Witness,
    LessonCompared,
    /// A page that shows the open level.
    OpenLevel,
}

fn turn_to(
    turn: On<TurnTo>,
    mut study: ResMut<Study>,
    mut current: ResMut<Current>,
    mut commands: Commands,
) {
    let mut open = |level| *current = Current { level, origin: Origin::Nowhere };
    match *turn {
        TurnTo::Page(page) => study.page = page,
        TurnTo::Lesson(lesson) => (study.page, study.lesson) = (Page::Lessons, lesson),
        TurnTo::NextLesson => {
            (study.page, study.lesson) = (Page::Lessons, (study.lesson + 1) % tutor::LESSONS.len())
        }
        TurnTo::Mistake(variant) => (study.page, study.variant) = (Page::Compare, Some(variant)),
        TurnTo::OpenLevel if study.page == Page::Lessons => study.page = Page::Compare,
        TurnTo::OpenLevel => {}
        TurnTo::Witness => {
            if let Some(start) = study.variant.and_then(tutor::witness) {
                open(Level::new(About::default(), start));
            }
        }
        TurnTo::LessonCompared => {
            let lesson = &tutor::LESSONS[study.lesson];
            open(lesson.set_up().0);
            (study.page, study.variant) = (Page::Compare, Some(lesson.mistake.usual()));
        }
    }
    commands.set_state(Mode::Learn);
}
