//! A lesson: its example, its question, and why the answer is what it is.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, PointerButton, Rect, RichText, Sense, Ui, WidgetType};

use super::course;
use crate::{
    art::{Colouring, Mark, SearchShown, palette},
    game::{
        presentation::{MainBoard, Playback, ViewMode},
        profile::PassedLessons,
        screens::learn::{
            LearnPage, LearnState, LessonStage, TurnTo, controls,
            lesson::{Guess, OpenLesson, Streak},
        },
        ui::{
            Bar, Button, Device, Gui, HuntQueryItem, Tone, Watched, access,
            board::{self, BoardWidget},
            queue::QueueStrip,
            status_panel, theme, widgets,
        },
    },
    i18n::{HasWords, say},
    lessons::{Answer, Lesson, LessonQuestion, Quiz},
    mistakes::Mistake,
    rules::{Cell, Operation, Shark, Terrain},
};

pub fn panel(
    mut gui: ResMut<Gui>,
    asked: Option<Single<&OpenLesson>>,
    watched: Watched,
    (learning, streak, passed_lessons): (Res<LearnState>, Res<Streak>, Res<PassedLessons>),
    mut commands: Commands,
) {
    let Some(shark) = watched.shark() else { return };
    let lesson = learning.lesson;
    let view = gui.view;
    let bar = if asked.is_some() { Bar::None } else { Bar::Timeline };
    super::panel(&mut gui, (LearnPage::Lessons, bar), &mut commands, |ui, commands| {
        let title = match learning.stage {
            LessonStage::Practice(practice, _) => say!(ui, practice.id()),
            _ => course::numbered_title(ui, lesson),
        };
        let title = widgets::bold(ui, &title, theme::LARGE, theme::of(ui).text);
        // The list that leads here may have been scrolled far down.
        if learning.is_changed() {
            title.scroll_to_me(Some(Align::TOP));
        }
        // On a small screen the question comes first, so that it is seen without scrolling.
        let is_compact = Device::of(ui).is_compact();
        let has_figures =
            asked.as_ref().map_or(lesson, |asked| asked.quiz.lesson).method().is_none();
        if has_figures && !is_compact {
            status_panel::shark_figures(ui, &shark);
        }
        match asked.as_deref() {
            None => teach(ui, lesson, commands),
            Some(asked @ OpenLesson { guess: None, .. }) => ask(ui, asked, commands),
            Some(asked @ OpenLesson { guess: Some(guess), .. }) => {
                tell_verdict(ui, &asked.quiz, *guess);
                ways_on(ui, (learning.stage, view), &asked.quiz, *guess, commands);
            }
        }
        if matches!(learning.stage, LessonStage::Practice(..)) {
            widgets::muted(ui, say!(ui, "practice-streak", count = streak.0));
        }
        if has_figures && is_compact {
            status_panel::shark_figures(ui, &shark);
        }
        if view == ViewMode::Normal {
            course::contents(ui, Some(&learning), &passed_lessons, commands);
        }
    });
}

fn teach(ui: &mut Ui, lesson: &Lesson, commands: &mut Commands) {
    access::announce(&ui.label(ui.words().lesson_teaching(lesson)));
    let onward = Button::of(&controls::NEXT_LESSON).label(say!(ui, "lesson-your-turn"));
    onward.tone(Tone::Primary).filling(ui).act(ui, commands);
}

fn ask(ui: &mut Ui, asked: &OpenLesson, commands: &mut Commands) {
    let lesson = asked.quiz.lesson;
    let question = match lesson.question {
        LessonQuestion::Fish(_) => "lesson-question",
        LessonQuestion::Pop(..) => "lesson-question-pop",
        LessonQuestion::Push(..) => "lesson-question-push",
    };
    access::announce(&widgets::bold(ui, &say!(ui, question), theme::BODY, theme::of(ui).aqua));
    access::announce(&ui.label(ui.words().lesson_setting(lesson)));
    if lesson.method().is_none() {
        Button::of(&controls::RUN_IS_OVER).filling(ui).act(ui, commands);
    }
}

fn tell_verdict(ui: &mut Ui, quiz: &Quiz, guess: Answer) {
    let colours = theme::of(ui);
    let (verdict, colour) = match guess {
        _ if guess == quiz.solution => ("lesson-right", colours.aqua),
        _ if Some(guess) == quiz.trap => ("lesson-the-mistake", colours.coral),
        _ => ("lesson-wrong", colours.coral),
    };
    access::announce(&widgets::bold(ui, &say!(ui, verdict), theme::LARGE, colour));
    access::announce(&ui.label(ui.words().lesson_rule(quiz.lesson)));
    if let Some(mistake) = quiz.lesson.mistake() {
        let warning = say!(ui, "lesson-mistake", name = ui.words().mistake_name(mistake));
        ui.label(RichText::new(warning).small().color(colours.coral));
    }
}

fn ways_on(
    ui: &mut Ui,
    (stage, view): (LessonStage, ViewMode),
    quiz: &Quiz,
    guess: Answer,
    commands: &mut Commands,
) {
    let width = ui.available_width();
    let is_practice = matches!(stage, LessonStage::Practice(..));
    let is_owed = !is_practice && guess != quiz.solution;
    if is_owed
        && Button::new(say!(ui, "answer-try-again")).tone(Tone::Primary).width(width).clicked(ui)
    {
        commands.trigger(TurnTo::Question);
    }
    let onward = Button::of(&controls::NEXT_LESSON)
        .tone(if is_owed { Tone::Plain } else { Tone::Primary })
        .width(width);
    if is_practice {
        onward.label(say!(ui, "practice-next")).act(ui, commands);
    } else if view == ViewMode::Normal {
        onward.act(ui, commands);
    }
    if view == ViewMode::Normal {
        let label = if quiz.lesson.method().is_some() {
            "control-algorithm"
        } else {
            controls::COMPARE_LESSON.label
        };
        Button::of(&controls::COMPARE_LESSON).label(say!(ui, label)).width(width).act(ui, commands);
    }
}

pub fn example(
    mut gui: ResMut<Gui>,
    _playing: Single<&Playback, With<MainBoard>>,
    watched: Watched,
    mut commands: Commands,
) {
    let board = &*watched.board;
    gui.dock("board", |ui| {
        let has_a_queue = board.timeline.method().is_some();
        let [room, strip, below] = board::stacked(ui, ui.available_rect_before_wrap(), has_a_queue);
        let widget = board.show(ui, (room, Some(strip)), &watched.reader, &mut commands);
        if let (Some(widget), Some(terrain), true) = (widget, watched.terrain(), has_a_queue) {
            board.show_queue(ui, below, &widget, &terrain);
        }
    });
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
        let [room, strip, below] =
            board::stacked(ui, ui.available_rect_before_wrap(), board.search_state().is_some());
        let widget = BoardWidget::show(ui, room, &board.on_screen, &mut commands);
        widget.zoom_and_pan(&[PointerButton::Primary], &mut commands);
        mark_the_past(&widget, &asked, board, &shark);
        let (sentence, accent) = match asked.guess {
            None => prompt(ui, &widget, board),
            Some(guess) => explain(&widget, &asked, guess, board, &terrain, &shark),
        };
        if asked.quiz.lesson.question == LessonQuestion::Fish(Mistake::DirectionOrder) {
            for (place, &cell) in (1..).zip(board.search.ring(board.search.radius())) {
                widget.mark(Mark::label(cell, format!("#{place}"), palette::WAVE));
            }
        }
        access::announce(&board::caption(ui, strip, &sentence, accent));
        if board.search_state().is_some() {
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
        let tell = |cell| cell_in_a_question(ui, cell, board, &terrain, &shark);
        if let Some(cell) = widget.explore_by(ui, &terrain, &shark, tell, &mut commands) {
            commands.trigger(Guess(Answer::Cell(cell)));
        }
        if asked.guess.is_none() {
            let is_offered = |&cell: &Cell| {
                board.search_state().is_some() || terrain.content(cell).fish().is_some()
            };
            let offered =
                terrain.extent().cells().filter(is_offered).map(|cell| (cell, tell(cell)));
            offer(ui, &widget, room, offered, &mut commands);
        }
    });
}

/// All that the picture shows of it, and no more.
fn cell_in_a_question(
    ui: &Ui,
    cell: Cell,
    board: &HuntQueryItem,
    terrain: &impl Terrain,
    shark: &Shark,
) -> String {
    let holds = ui.words().plain_cell(cell, terrain.content(cell), Some(shark));
    let Some((state, reached)) =
        board.search_state().and_then(|state| Some((state, state.cells.get(&cell)?)))
    else {
        return holds;
    };
    let id = match state.operation {
        Operation::Pop(entry) if entry.cell == cell => "lesson-cell-popped",
        _ if reached.queued > 0 => "lesson-cell-waiting",
        _ => "lesson-cell-visited",
    };
    say!(ui, id, cell = holds, distance = reached.distance)
}

fn mark_the_past(widget: &BoardWidget, asked: &OpenLesson, board: &HuntQueryItem, shark: &Shark) {
    let start = (asked.quiz.level.start().shark.cell, "lesson-start");
    let meals = board.timeline.meals_so_far().iter().map(|meal| (meal.cell(), "lesson-eaten"));
    for (cell, id) in meals.chain([start]).filter(|&(cell, _)| cell != shark.cell) {
        widget.mark(Mark::label(cell, say!(widget.painter.ctx(), id), palette::MUTED));
    }
}

/// Each cell is a button, so that Tab reaches it too.
fn offer(
    ui: &Ui,
    widget: &BoardWidget,
    room: Rect,
    cells: impl Iterator<Item = (Cell, String)>,
    commands: &mut Commands,
) {
    for (cell, name) in cells {
        let button =
            ui.interact(widget.square(cell).intersect(room), ui.id().with(cell), Sense::click());
        widgets::describe(&button, WidgetType::Button, &name);
        if button.hovered() || button.has_focus() {
            widget.mark(Mark::Outline(cell, palette::TEXT));
        }
        if button.clicked() {
            commands.trigger(Guess(Answer::Cell(cell)));
            ui.ctx().request_repaint();
        }
    }
}

fn prompt(ui: &Ui, widget: &BoardWidget, board: &HuntQueryItem) -> (String, Color32) {
    let Some(state) = board.search_state() else {
        return (say!(ui, "lesson-click"), theme::of(ui).aqua);
    };
    widget.mark_search(SearchShown::Operation(state, Colouring::Queue));
    (say!(ui, "lesson-click-cell"), theme::of(ui).aqua)
}

fn explain(
    widget: &BoardWidget,
    asked: &OpenLesson,
    guess: Answer,
    board: &HuntQueryItem,
    terrain: &impl Terrain,
    shark: &Shark,
) -> (String, Color32) {
    let ui = widget.painter.ctx();
    let (sentence, accent) = board.explain(widget, terrain, shark);
    let Answer::Cell(cell) = guess else { return (sentence, accent) };
    if guess == asked.quiz.solution {
        return (sentence, accent);
    }
    widget.mark(Mark::Ring(cell, palette::CORAL));
    if board.search_state().is_some() {
        return (sentence, theme::of(ui).coral);
    }
    let about = ui.words().cell_with_distance(cell, terrain, shark);
    (format!("{}. {sentence}", about.replace('\n', ". ")), theme::of(ui).coral)
}
