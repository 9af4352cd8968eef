//! The list of lessons with their ticks, and the end of the course.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Sense, Ui, Vec2, vec2};

use crate::{
    art::{Art, Character, Icon, Pose},
    game::{
        profile::PassedLessons,
        screens::learn::{LearnPage, TurnTo, beside_rings},
        ui::{Button, Device, Gui, Tone, pictures, theme, widgets},
    },
    i18n::say,
    lessons::{CourseSection, LESSONS, Lesson},
    rules::Method,
};

pub fn contents(
    ui: &mut Ui,
    open: Option<&Lesson>,
    passed_lessons: &PassedLessons,
    commands: &mut Commands,
) {
    widgets::section(
        ui,
        say!(ui, "course-passed", passed = passed_lessons.count(), lessons = LESSONS.len()),
    );
    widgets::meter(ui, passed_lessons.count() as u32, LESSONS.len() as u32);
    let in_a_row = if Device::of(ui).is_compact() { 5.0 } else { 4.0 };
    let size = Vec2::new(((ui.available_width() + 3.0) / in_a_row - 3.0).floor(), 24.0);
    for part in LESSONS.chunk_by(|a, b| a.part == b.part) {
        let title = match part[0].part {
            CourseSection::Rules => "course-rules",
            CourseSection::Queue => "course-queue",
            CourseSection::Traps => "course-traps",
        };
        widgets::muted(ui, say!(ui, title));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            for lesson in part {
                let button = Button::new((lesson.place() + 1).to_string()).size(size);
                let button =
                    if passed_lessons.has(lesson) { button.icon(Icon("check")) } else { button };
                if button.chosen(open == Some(lesson)).clicked(ui) {
                    commands.trigger(TurnTo::Lesson(lesson));
                }
            }
        });
    }
}

pub fn finish(mut gui: ResMut<Gui>, passed_lessons: Res<PassedLessons>, mut commands: Commands) {
    super::panel(&mut gui, LearnPage::Finish, &mut commands, |ui, commands| {
        let wide = |ui: &Ui, id| Button::new(say!(ui, id)).width(ui.available_width());
        if let Some(lesson) = passed_lessons.first_missing() {
            widgets::bold(ui, &say!(ui, "course-end"), theme::LARGE, theme::TEXT);
            ui.label(say!(ui, "course-left", left = LESSONS.len() - passed_lessons.count()));
            if wide(ui, "course-go-back").tone(Tone::Primary).clicked(ui) {
                commands.trigger(TurnTo::Lesson(lesson));
            }
        } else {
            widgets::bold(ui, &say!(ui, "course-complete"), theme::LARGE, theme::GOLD);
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
        if wide(ui, "control-algorithm").icon(Icon("code")).clicked(ui) {
            commands.trigger(beside_rings(Method::Rings));
        }
        if wide(ui, "course-check-yours").clicked(ui) {
            commands.trigger(TurnTo::Page(LearnPage::Check));
        }
        contents(ui, None, &passed_lessons, commands);
    });
}
