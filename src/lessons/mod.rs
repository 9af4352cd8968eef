//! What is taught: the course of questions, and each search as a program to read.

mod course;
mod listing;
mod practice;

#[cfg(test)]
mod tests;

pub use course::{Answer, CourseSection, LESSONS, Lesson, LessonQuestion, Quiz};
pub use listing::{Line, Listing};
pub use practice::Practice;
