//! What is asked before something could be lost.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Layout, Sense, Ui, vec2},
};

use super::{Button, Gui, PanelSet, ScreenShape, Tone, pictures, widgets};
use crate::{
    game::dialog::{CloseDialog, Dialog},
    i18n::say,
    rules::Position,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, ask.in_set(PanelSet::Above));
}

/// Spawning it asks it. Titles and labels are the ids of messages.
#[derive(Component)]
#[require(Dialog)]
pub struct Question {
    title: &'static str,
    text: String,
    /// Each with its caption.
    pictures: Vec<(&'static str, Position)>,
    answers: Vec<QuestionButton>,
}

struct QuestionButton {
    label: &'static str,
    act: Box<dyn Fn(&mut Commands) + Send + Sync>,
}

impl Question {
    pub fn new(title: &'static str, text: String) -> Self {
        Self { title, text, pictures: Vec::new(), answers: Vec::new() }
    }

    /// Shows which board the question is about.
    pub fn picture(mut self, caption: &'static str, board: Position) -> Self {
        self.pictures.push((caption, board));
        self
    }

    /// The likeliest answer comes first.
    pub fn answer(
        mut self,
        label: &'static str,
        action: impl for<'a> Event<Trigger<'a>: Default> + Clone,
    ) -> Self {
        let act = Box::new(move |commands: &mut Commands| commands.trigger(action.clone()));
        self.answers.push(QuestionButton { label, act });
        self
    }

    /// The answer that does nothing.
    pub fn or(self, label: &'static str) -> Self {
        self.answer(label, CloseDialog)
    }
}

fn ask(gui: Res<Gui>, question: Single<&Question>, mut commands: Commands) {
    gui.sheet(&say!(gui, question.title), 440.0, &mut commands, |ui, commands| {
        ui.label(&question.text);
        show_pictures(ui, &question.pictures);
        ui.add_space(8.0);
        if gui.device().shape == ScreenShape::Upright {
            offer(ui, &question.answers, ui.available_width(), commands);
            return;
        }
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                offer(ui, &question.answers, 0.0, commands);
            });
        });
    });
}

fn show_pictures(ui: &mut Ui, boards: &[(&str, Position)]) {
    if boards.is_empty() {
        return;
    }
    ui.columns(boards.len(), |columns| {
        for (ui, (caption, board)) in columns.iter_mut().zip(boards) {
            let (room, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 110.0), Sense::hover());
            pictures::paint_thumbnail(ui.painter(), board, room);
            ui.vertical_centered(|ui| widgets::muted(ui, say!(ui, caption)));
        }
    });
}

fn offer(ui: &mut Ui, answers: &[QuestionButton], width: f32, commands: &mut Commands) {
    for (place, answer) in answers.iter().enumerate() {
        let tone = if place == 0 { Tone::Primary } else { Tone::Plain };
        if Button::new(say!(ui, answer.label)).tone(tone).width(width).clicked(ui) {
            commands.trigger(CloseDialog);
            (answer.act)(commands);
        }
    }
}
