//! A lesson: the question, and why the answer is what it is.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, PointerButton, Rect, Sense, Ui, Vec2, WidgetType};

use crate::{
    game::{
        learn::{
            Page, Study, TurnTo, controls,
            lesson::{Guess, Quiz},
        },
        ui::{
            Button, Device, Gui, Tone, Watched,
            board::{self, BoardWidget},
            stats, theme, widgets,
        },
    },
    rules::{Sea, Searcher},
    tutor::{Choice, LESSONS, Mistake},
    words::{Speaks, say},
};

/// The id of its message, and its colour.
fn verdict(quiz: &Quiz, guess: Guess) -> (&'static str, Color32) {
    let is_the_mistake = match (guess, quiz.fork.wrong) {
        (Guess::Fish(guessed), Choice::Eats { cell, .. }) => guessed == cell,
        (guess, wrong) => guess == Guess::RunIsOver && wrong == Choice::Stops,
    };
    if guess == quiz.solution() {
        ("lesson-right", theme::AQUA)
    } else if is_the_mistake {
        ("lesson-the-mistake", theme::CORAL)
    } else {
        ("lesson-wrong", theme::CORAL)
    }
}

pub fn panel(
    mut gui: ResMut<Gui>,
    quiz: Single<&Quiz>,
    watched: Watched,
    study: Res<Study>,
    mut commands: Commands,
) {
    let Some(shark) = watched.shark() else { return };
    super::panel(&mut gui, Page::Lessons, &mut commands, |ui, commands| {
        let is_compact = Device::of(ui).is_compact();
        if !is_compact {
            choose_lesson(ui, study.lesson, commands);
            stats::shark(ui, &shark);
        }
        ask_or_answer(ui, &quiz, commands);
        // On a small screen the question comes first, so that it is seen without scrolling.
        if is_compact {
            stats::shark(ui, &shark);
            choose_lesson(ui, study.lesson, commands);
        }
    });
}

fn choose_lesson(ui: &mut Ui, chosen: usize, commands: &mut Commands) {
    let size = Vec2::new(((ui.available_width() + 3.0) / 6.0 - 3.0).floor(), 24.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for lesson in 0..LESSONS.len() {
            if Button::new((lesson + 1).to_string()).size(size).chosen(lesson == chosen).clicked(ui)
            {
                commands.trigger(TurnTo::Lesson(lesson));
            }
        }
    });
}

fn ask_or_answer(ui: &mut Ui, quiz: &Quiz, commands: &mut Commands) {
    let width = ui.available_width();
    let Some(guess) = quiz.guess else {
        widgets::bold(ui, &say!(ui, "lesson-question"), theme::LARGE, theme::TEXT);
        ui.label(say!(
            ui,
            if quiz.mistake == Mistake::DirectionOrder { "lesson-ring" } else { "lesson-how" }
        ));
        Button::of(&controls::RUN_IS_OVER).width(width).act(ui, commands);
        return;
    };
    let (said, colour) = verdict(quiz, guess);
    widgets::bold(ui, &say!(ui, said), theme::LARGE, colour);
    widgets::bold(
        ui,
        &say!(ui, "lesson-mistake", name = ui.words().mistake_name(quiz.mistake)),
        theme::BODY,
        theme::TEXT,
    );
    ui.label(ui.words().mistake_advice(quiz.mistake.usual()));
    Button::of(&controls::NEXT_LESSON).tone(Tone::Primary).width(width).act(ui, commands);
    Button::of(&controls::COMPARE_LESSON).width(width).act(ui, commands);
}

pub fn centre(mut gui: ResMut<Gui>, quiz: Single<&Quiz>, watched: Watched, mut commands: Commands) {
    let board = &*watched.board;
    let (Some(sea), Some(shark)) = (watched.sea(), watched.shark()) else {
        return;
    };
    gui.dock("board", |ui| {
        let (room, strip) = board::with_caption(ui);
        let widget = BoardWidget::show(ui, room, &board.staged, &mut commands);
        widget.zoom_and_pan(&[PointerButton::Primary], &mut commands);
        if quiz.start != shark.cell {
            widget.tag(quiz.start, &say!(ui, "lesson-start"), theme::MUTED, false);
        }
        for meal in board.timeline.meals_so_far().iter().filter(|meal| meal.cell() != shark.cell) {
            widget.tag(meal.cell(), &say!(ui, "lesson-eaten"), theme::MUTED, false);
        }
        // Each fish is a button, so that Tab reaches it too.
        for (cell, _) in sea.fish() {
            let spot: Rect = widget.square(cell).intersect(room);
            let fish = ui.interact(spot, ui.id().with(cell), Sense::click());
            widgets::describe(&fish, WidgetType::Button, &cell.to_string());
            if fish.hovered() || fish.has_focus() {
                widget.outline(cell, theme::TEXT);
            }
            if fish.clicked() {
                commands.trigger(Guess::Fish(cell));
                ui.ctx().request_repaint();
            }
        }
        let (sentence, accent) = match quiz.guess {
            None => (say!(ui, "lesson-click"), theme::AQUA),
            Some(guess) => {
                let explained = board.explain(&widget, &sea, &shark);
                if let Guess::Fish(cell) = guess
                    && guess != quiz.solution()
                {
                    widget.ring(cell, theme::CORAL);
                    let distance =
                        Searcher::default().path_to(&sea, &shark, cell).map(|path| path.len());
                    let about = ui
                        .words()
                        .cell(cell, sea.content(cell), &shark, distance)
                        .replace('\n', ". ");
                    (format!("{about}. {}", explained.0), theme::CORAL)
                } else {
                    explained
                }
            }
        };
        if quiz.mistake == Mistake::DirectionOrder {
            for (place, &cell) in (1..).zip(board.search.ring(board.search.radius())) {
                widget.tag(cell, &format!("#{place}"), theme::AQUA, true);
            }
        }
        board::caption(ui, strip, &sentence, accent);
    });
}
