//! The lessons that the person has passed.

use bevy::prelude::*;

use super::SaveQueue;
use crate::{
    lessons::{LESSONS, Lesson},
    storage::{self, Change, Course},
};

pub fn plugin(app: &mut App) {
    let mut queue = app.world_mut().resource_mut::<SaveQueue>();
    let course = queue.load(|store, errors| storage::load(store, Course::FILE, errors));
    app.insert_resource(PassedLessons(course)).add_observer(pass);
}

/// The lessons that were answered rightly.
#[derive(Resource, Debug)]
pub struct PassedLessons(Course);

/// With the lesson's id.
#[derive(Event, Clone, Debug)]
pub struct Pass(pub String);

impl PassedLessons {
    pub fn has(&self, lesson: &Lesson) -> bool {
        self.has_id(lesson.id)
    }

    pub fn has_id(&self, id: &str) -> bool {
        self.0.passed.contains(id)
    }

    pub fn count(&self) -> usize {
        LESSONS.iter().filter(|lesson| self.has(lesson)).count()
    }

    pub fn first_missing(&self) -> Option<&'static Lesson> {
        LESSONS.iter().find(|lesson| !self.has(lesson))
    }
}

fn pass(pass: On<Pass>, mut passed_lessons: ResMut<PassedLessons>, mut queue: ResMut<SaveQueue>) {
    if passed_lessons.0.passed.insert(pass.0.clone()) {
        queue.send(Change::Passed(pass.0.clone()));
    }
}
