//! The list of lessons with their ticks, and the end of the course.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Sense, Ui, vec2};

use crate::{
    art::{Art, Character, Icon, Pose},
    game::{
        profile::PassedLessons,
        screens::learn::{LearnPage, LearnState, LessonStage, TurnTo, beside_rings},
        ui::{Bar, Button, Gui, Tone, pictures, theme, widgets},
    },
    i18n::{HasWords, say},
    lessons::{CourseSection, LESSONS, Lesson, Practice},
    rules::Method,
};

pub fn contents(
    ui: &mut Ui,
    open: Option<&LearnState>,
    passed_lessons: &PassedLessons,
    commands: &mut Commands,
) {
    widgets::section(
        ui,
        say!(ui, "course-passed", passed = passed_lessons.count(), lessons = LESSONS.len()),
    );
    widgets::meter(ui, passed_lessons.count() as u32, LESSONS.len() as u32);
    ui.spacing_mut().item_spacing.y = 1.0;
    let row = |ui: &Ui, label: String, icon| {
        Button::new(label)
            .icon(Icon(icon))
            .tone(Tone::Quiet)
            .size(vec2(0.0, 26.0))
            .filling(ui)
            .flush_left()
    };
    let practised = open.and_then(|open| match open.stage {
        LessonStage::Practice(practice, _) => Some(practice),
        _ => None,
    });
    let studied = open.filter(|_| practised.is_none()).map(|open| open.lesson);
    for part in LESSONS.chunk_by(|a, b| a.part == b.part) {
        let title = match part[0].part {
            CourseSection::Search => "course-search",
            CourseSection::Rules => "course-rules",
            CourseSection::Programs => "course-programs",
            CourseSection::Traps => "course-traps",
        };
        widgets::section(ui, say!(ui, title));
        for lesson in part {
            let title = numbered_title(ui, lesson);
            let button = match passed_lessons.has(lesson) {
                true => row(ui, title.clone(), "check").spoken_as(say!(
                    ui,
                    "course-lesson-passed",
                    title = title
                )),
                false => row(ui, title, "dot"),
            };
            if button.chosen(studied == Some(lesson)).clicked(ui) {
                commands.trigger(TurnTo::Lesson(lesson));
            }
        }
    }
    widgets::section(ui, say!(ui, "course-practice"));
    for practice in Practice::ALL {
        if row(ui, say!(ui, practice.id()), "dice").chosen(practised == Some(practice)).clicked(ui)
        {
            commands.trigger(TurnTo::Practice(practice));
        }
    }
}

pub fn numbered_title(ui: &Ui, lesson: &Lesson) -> String {
    format!("{}. {}", lesson.place() + 1, ui.words().lesson_title(lesson))
}

pub fn finish(mut gui: ResMut<Gui>, passed_lessons: Res<PassedLessons>, mut commands: Commands) {
    super::panel(&mut gui, (LearnPage::Finish, Bar::Timeline), &mut commands, |ui, commands| {
        let wide = |ui: &Ui, id| Button::new(say!(ui, id)).filling(ui);
        if let Some(lesson) = passed_lessons.first_missing() {
            widgets::bold(ui, &say!(ui, "course-end"), theme::LARGE, theme::of(ui).text);
            ui.label(say!(ui, "course-left", left = LESSONS.len() - passed_lessons.count()));
            if wide(ui, "course-go-back").tone(Tone::Primary).clicked(ui) {
                commands.trigger(TurnTo::Lesson(lesson));
            }
        } else {
            widgets::bold(ui, &say!(ui, "course-complete"), theme::LARGE, theme::of(ui).gold);
            let (room, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 90.0), Sense::hover());
            pictures::paint(
                ui.painter(),
                Art::Mother,
                room.center() - vec2(36.0, 0.0),
                120.0,
                Color32::WHITE,
            );
            pictures::paint(
                ui.painter(),
                Art::Shark(Character::Baby, Pose::FacingLeft),
                room.center() + vec2(54.0, 6.0),
                48.0,
                Color32::WHITE,
            );
            ui.label(say!(ui, "course-onward"));
        }
        for practice in Practice::ALL {
            if wide(ui, practice.id()).icon(Icon("dice")).clicked(ui) {
                commands.trigger(TurnTo::Practice(practice));
            }
        }
        if wide(ui, "control-algorithm").icon(Icon("code")).clicked(ui) {
            commands.trigger(beside_rings(Method::Rings));
        }
        if wide(ui, "course-check-yours").clicked(ui) {
            commands.trigger(TurnTo::Page(LearnPage::Check));
        }
        contents(ui, None, &passed_lessons, commands);
    });
}
