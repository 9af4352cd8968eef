//! A lesson: the question, and why the answer is what it is.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, PointerButton, Rect, RichText, Sense, Ui, WidgetType};

use super::course;
use crate::{
    art::{Colouring, Mark, SearchShown, palette},
    game::{
        profile::PassedLessons,
        screens::learn::{
            LearnPage, TurnTo, controls,
            lesson::{Guess, OpenLesson},
        },
        ui::{
            Button, Device, Gui, HuntQueryItem, Tone, Watched,
            board::{self, BoardWidget},
            queue::{self, QueueStrip},
            status_panel, theme, widgets,
        },
    },
    i18n::{HasWords, say},
    lessons::{Answer, LessonQuestion},
    mistakes::Mistake,
    rules::{Cell, Searcher, Shark, Terrain},
};

pub fn panel(
    mut gui: ResMut<Gui>,
    asked: Single<&OpenLesson>,
    watched: Watched,
    passed_lessons: Res<PassedLessons>,
    mut commands: Commands,
) {
    let Some(shark) = watched.shark() else { return };
    let lesson = asked.lesson;
    super::panel(&mut gui, LearnPage::Lessons, &mut commands, |ui, commands| {
        let title = format!("{}. {}", lesson.place() + 1, ui.words().lesson_title(lesson));
        widgets::bold(ui, &title, theme::LARGE, theme::TEXT);
        // On a small screen the question comes first, so that it is seen without scrolling.
        let is_compact = Device::of(ui).is_compact();
        if !is_compact {
            status_panel::shark_figures(ui, &shark);
        }
        match asked.guess {
            None => ask(ui, &asked, commands),
            Some(guess) => answer(ui, &asked, guess, commands),
        }
        if is_compact {
            status_panel::shark_figures(ui, &shark);
        }
        course::contents(ui, Some(lesson), &passed_lessons, commands);
    });
}

fn ask(ui: &mut Ui, asked: &OpenLesson, commands: &mut Commands) {
    let question = match asked.lesson.question {
        LessonQuestion::Fish(_) => "lesson-question",
        LessonQuestion::Pop(..) => "lesson-question-pop",
        LessonQuestion::Push(..) => "lesson-question-push",
    };
    widgets::bold(ui, &say!(ui, question), theme::BODY, theme::AQUA);
    ui.label(ui.words().lesson_setting(asked.lesson));
    if asked.lesson.method().is_none() {
        Button::of(&controls::RUN_IS_OVER).width(ui.available_width()).act(ui, commands);
    }
}

fn answer(ui: &mut Ui, asked: &OpenLesson, guess: Answer, commands: &mut Commands) {
    let width = ui.available_width();
    let is_right = guess == asked.quiz.solution;
    let (verdict, colour) = match guess {
        _ if is_right => ("lesson-right", theme::AQUA),
        _ if Some(guess) == asked.quiz.trap => ("lesson-the-mistake", theme::CORAL),
        _ => ("lesson-wrong", theme::CORAL),
    };
    widgets::bold(ui, &say!(ui, verdict), theme::LARGE, colour);
    ui.label(ui.words().lesson_rule(asked.lesson));
    if let Some(mistake) = asked.lesson.mistake() {
        let warning = say!(ui, "lesson-mistake", name = ui.words().mistake_name(mistake));
        ui.label(RichText::new(warning).size(theme::SMALL).color(theme::CORAL));
    }
    if !is_right
        && Button::new(say!(ui, "answer-try-again")).tone(Tone::Primary).width(width).clicked(ui)
    {
        commands.trigger(TurnTo::Lesson(asked.lesson));
    }
    let tone = if is_right { Tone::Primary } else { Tone::Plain };
    Button::of(&controls::NEXT_LESSON).tone(tone).width(width).act(ui, commands);
    let label = if asked.lesson.method().is_some() {
        "control-algorithm"
    } else {
        controls::COMPARE_LESSON.label
    };
    Button::of(&controls::COMPARE_LESSON).label(say!(ui, label)).width(width).act(ui, commands);
}

pub fn centre(
    mut gui: ResMut<Gui>,
    asked: Single<&OpenLesson>,
    watched: Watched,
    mut commands: Commands,
) {
    let board = &*watched.board;
    let (Some(terrain), Some(shark)) = (watched.terrain(), watched.shark()) else { return };
    gui.dock("board", |ui| {
        let (mut room, mut strip) = board::with_caption(ui);
        let below = strip.with_min_y(strip.bottom() - queue::HEIGHT);
        if board.state_at().is_some() {
            room.max.y -= queue::HEIGHT;
            strip = strip.translate([0.0, -queue::HEIGHT].into());
        }
        let widget = BoardWidget::show(ui, room, &board.staged, &mut commands);
        widget.zoom_and_pan(&[PointerButton::Primary], &mut commands);
        mark_the_past(&widget, &asked, board, &shark);
        let (sentence, accent) = match asked.guess {
            None => prompt(ui, &widget, board, &terrain),
            Some(guess) => explain(&widget, &asked, guess, board, &terrain, &shark),
        };
        if asked.lesson.question == LessonQuestion::Fish(Mistake::DirectionOrder) {
            for (place, &cell) in (1..).zip(board.search.ring(board.search.radius())) {
                widget.mark(Mark::label(cell, format!("#{place}"), palette::WAVE, true));
            }
        }
        board::caption(ui, strip, &sentence, accent);
        if board.state_at().is_some() {
            let waiting = QueueStrip {
                title: say!(ui, "queue-as-pushed"),
                figures: String::new(),
                entries: &asked.quiz.waiting,
                has_distances: true,
                taken: None,
                newest: None,
                if_empty: say!(ui, "queue-empty"),
            };
            waiting.show(ui, below, &widget, None, &terrain);
        }
        if asked.guess.is_none() {
            let is_offered =
                |&cell: &Cell| board.state_at().is_some() || terrain.content(cell).fish().is_some();
            offer(ui, &widget, room, terrain.extent().cells().filter(is_offered), &mut commands);
        }
    });
}

fn mark_the_past(widget: &BoardWidget, asked: &OpenLesson, board: &HuntQueryItem, shark: &Shark) {
    let start = (asked.quiz.level.start().shark.cell, "lesson-start");
    let meals = board.timeline.meals_so_far().iter().map(|meal| (meal.cell(), "lesson-eaten"));
    for (cell, id) in meals.chain([start]).filter(|&(cell, _)| cell != shark.cell) {
        widget.mark(Mark::label(cell, say!(widget.painter.ctx(), id), palette::MUTED, false));
    }
}

/// Each cell is a button, so that Tab reaches it too.
fn offer(
    ui: &Ui,
    widget: &BoardWidget,
    room: Rect,
    cells: impl Iterator<Item = Cell>,
    commands: &mut Commands,
) {
    for cell in cells {
        let button =
            ui.interact(widget.square(cell).intersect(room), ui.id().with(cell), Sense::click());
        widgets::describe(&button, WidgetType::Button, &cell.to_string());
        if button.hovered() || button.has_focus() {
            widget.mark(Mark::Outline(cell, palette::TEXT));
        }
        if button.clicked() {
            commands.trigger(Guess(Answer::Cell(cell)));
            ui.ctx().request_repaint();
        }
    }
}

fn prompt(
    ui: &Ui,
    widget: &BoardWidget,
    board: &HuntQueryItem,
    terrain: &impl Terrain,
) -> (String, Color32) {
    let Some(moment) = board.state_at() else { return (say!(ui, "lesson-click"), theme::AQUA) };
    widget.mark_search(SearchShown::Operation(moment, Colouring::Queue), terrain);
    (say!(ui, "lesson-click-cell"), theme::AQUA)
}

fn explain(
    widget: &BoardWidget,
    asked: &OpenLesson,
    guess: Answer,
    board: &HuntQueryItem,
    terrain: &impl Terrain,
    shark: &Shark,
) -> (String, Color32) {
    let (sentence, accent) = board.explain(widget, terrain, shark);
    let Answer::Cell(cell) = guess else { return (sentence, accent) };
    if guess == asked.quiz.solution {
        return (sentence, accent);
    }
    widget.mark(Mark::Ring(cell, palette::CORAL));
    if board.state_at().is_some() {
        return (sentence, theme::CORAL);
    }
    let distance = Searcher::default().path_to(terrain, shark, cell).map(|path| path.len());
    let about = widget.painter.ctx().words().cell(cell, terrain.content(cell), shark, distance);
    (format!("{}. {sentence}", about.replace('\n', ". ")), theme::CORAL)
}
