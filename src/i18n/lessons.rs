//! Messages about a lesson.

use fluent_bundle::FluentArgs;

use super::{Words, say};
use crate::lessons::Lesson;

impl Words {
    /// As the list of lessons has it.
    pub fn lesson_title(self, lesson: &Lesson) -> String {
        say!(self, &format!("topic-{}", lesson.id))
    }

    /// What is told along with the example. For most lessons that is just the rule.
    pub fn lesson_teaching(self, lesson: &Lesson) -> String {
        let own = self.lookup(&format!("teaching-{}", lesson.id), &FluentArgs::new());
        own.unwrap_or_else(|| self.lesson_rule(lesson))
    }

    /// What there is to know before answering.
    pub fn lesson_setting(self, lesson: &Lesson) -> String {
        let own = self.lookup(&format!("setting-{}", lesson.id), &FluentArgs::new());
        own.unwrap_or_else(|| say!(self, "lesson-how"))
    }

    /// What is right, told after the answer.
    pub fn lesson_rule(self, lesson: &Lesson) -> String {
        say!(self, &format!("moral-{}", lesson.id))
    }
}
