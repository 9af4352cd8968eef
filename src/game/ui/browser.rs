//! Choosing a level: among the built-in ones, or among the boards of one input.

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetType, vec2},
};

use super::{Gui, Pane, pictures, theme, widgets};
use crate::{
    Level,
    design::Difficulty,
    game::jobs::Scribe,
    game::modes::{
        dialog::Dialog,
        library::{Current, Open},
        play::{
            endless::Deal,
            records::{Bests, Records},
        },
    },
    launch::{Opened, Origin},
    level::SideLimit,
    level::{
        PostedLevel,
        catalogue::{Builtin, CHAPTERS},
    },
    picture::{Art, Icon},
    route::Medal,
    storage::{
        Home, Input,
        shelf::{self, Files},
    },
    words::{self, say},
};

const CARD: egui::Vec2 = vec2(136.0, 126.0);
const WIDTH: f32 = 6.0 * (CARD.x + 6.0) + 8.0;

static BUILT_IN: LazyLock<Vec<Vec<Level>>> = LazyLock::new(|| {
    CHAPTERS.iter().map(|chapter| chapter.levels.iter().map(Builtin::level).collect()).collect()
});

pub fn plugin(app: &mut App) {
    let levels = levels.run_if(resource_equals(Dialog::Levels));
    app.add_systems(EguiPrimaryContextPass, (levels, boards).chain().in_set(Pane::Above));
}

/// The person's own files, read when the browser opens.
#[derive(Default)]
struct Shelves([(&'static str, Vec<(PathBuf, Level)>); 2]);

impl Shelves {
    fn read(home: &Home) -> Self {
        let (files, _) = home.load::<Files>(shelf::FILE);
        let read = |path: PathBuf| {
            let level =
                Input::file(&path).ok()?.first_levels(1, SideLimit::SHOWING).ok()?.pop()?.level;
            Some((path, level))
        };
        let shelves = [("browser-mine", files.mine(home)), ("browser-recent", files.recent())];
        Self(shelves.map(|(title, paths)| (title, paths.into_iter().filter_map(read).collect())))
    }
}

fn levels(
    gui: Res<Gui>,
    (dialog, scribe, current): (Res<Dialog>, Res<Scribe>, Res<Current>),
    (records, bests): (Res<Records>, Res<Bests>),
    mut shelves: Local<Shelves>,
    mut commands: Commands,
) {
    if dialog.is_changed() {
        *shelves = Shelves::read(&scribe.home);
    }
    let shelf = |ui: &mut Ui,
                 title: String,
                 entries: Vec<(Origin, &Level, String)>,
                 commands: &mut Commands| {
        widgets::bold(ui, &title, theme::BODY, theme::AQUA);
        ui.horizontal_wrapped(|ui| {
            for (origin, level, name) in entries {
                let card = card(ui, level, &name, current.origin == origin);
                if let Some(own) = records.of(level).and_then(|played| played.best.as_ref()) {
                    pin_medal(ui, &card, bests.medal(level, own.seconds()), own.hinted);
                }
                match origin {
                    Origin::Builtin(builtin) if card.clicked() => {
                        commands.trigger(Open::Builtin(builtin))
                    }
                    Origin::File(path) if card.clicked() => commands.trigger(Open::File(path)),
                    _ => {}
                }
            }
        });
        ui.add_space(8.0);
    };
    widgets::dialog(&gui.ctx, &say!("control-levels"), WIDTH, &mut commands, |ui, commands| {
        ScrollArea::vertical().auto_shrink([false, true]).show(ui, |ui| {
            for (title, files) in shelves.0.iter().filter(|(_, files)| !files.is_empty()) {
                let entries = files.iter().map(|(path, level)| {
                    (Origin::File(path.clone()), level, own_name(path, level))
                });
                shelf(ui, say!(title), entries.collect(), commands);
            }
            widgets::bold(ui, &say!("browser-endless"), theme::BODY, theme::AQUA);
            ui.scope(|ui| {
                ui.set_max_width(3.0 * CARD.x + 12.0);
                endless(ui, &current, commands);
            });
            ui.add_space(8.0);
            for (chapter, levels) in CHAPTERS.iter().zip(&*BUILT_IN) {
                let entries = chapter.levels.iter().zip(levels);
                let entries = entries.map(|(builtin, level)| {
                    (Origin::Builtin(builtin), level, words::level_name(level))
                });
                shelf(ui, words::chapter_name(chapter), entries.collect(), commands);
            }
        });
    });
}

fn own_name(path: &Path, level: &Level) -> String {
    match path.file_name() {
        Some(file) if level.about.name.is_empty() => words::printable(&file.to_string_lossy()),
        _ => words::level_name(level),
    }
}

/// The way to a new generated level of each difficulty.
pub fn endless(ui: &mut Ui, current: &Current, commands: &mut Commands) {
    let choices = [
        (Difficulty::Easy, "endless-easy"),
        (Difficulty::Medium, "endless-medium"),
        (Difficulty::Hard, "endless-hard"),
    ];
    let playing = choices
        .iter()
        .map(|choice| choice.0)
        .find(|&choice| current.origin == Origin::Endless(choice));
    if let Some(difficulty) = widgets::choice(ui, &choices, playing) {
        commands.trigger(Deal(difficulty));
    }
}

fn boards(gui: Res<Gui>, dialog: Res<Dialog>, mut commands: Commands) {
    let Dialog::Boards(boards) = &*dialog else { return };
    let id =
        if boards.len() < Opened::MOST_BOARDS { "browser-boards" } else { "browser-first-boards" };
    let width = WIDTH.min(boards.len().max(3) as f32 * (CARD.x + 6.0));
    widgets::dialog(
        &gui.ctx,
        &say!(id, count = boards.len()),
        width,
        &mut commands,
        |ui, commands| {
            ScrollArea::vertical().auto_shrink([false, true]).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    for (number, found @ PostedLevel { level, .. }) in (1..).zip(boards) {
                        if card(ui, level, &say!("browser-board", number = number), false).clicked()
                        {
                            let opened =
                                Opened { boards: vec![found.clone()], origin: Origin::Nowhere };
                            commands.trigger(Open::Read(opened));
                        }
                    }
                });
            });
        },
    );
}

fn card(ui: &mut Ui, level: &Level, name: &str, is_open: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
    widgets::describe(&response, WidgetType::Button, name);
    widgets::paint_clickable(ui, &response, theme::CARD);
    if ui.is_rect_visible(rect) {
        let (picture, strip) = rect.shrink(7.0).split_top_bottom_at_y(rect.bottom() - 28.0);
        pictures::paint_thumbnail(ui.painter(), level.start(), picture);
        let name = widgets::fitted(ui.painter(), name, 13.0, strip.width(), 1);
        ui.painter().galley(strip.center() - name.size() / 2.0 + vec2(0.0, 3.0), name, theme::TEXT);
        if is_open {
            ui.painter().rect_stroke(
                rect,
                theme::RADIUS,
                Stroke::new(2.0, theme::GOLD),
                StrokeKind::Inside,
            );
        }
    }
    response
}

fn pin_medal(ui: &Ui, card: &Response, medal: Medal, hinted: bool) {
    let spot =
        egui::Rect::from_center_size(card.rect.right_top() + vec2(-17.0, 19.0), vec2(34.0, 34.0));
    pictures::paint(ui.painter(), Art::Medal(medal), spot.center(), spot.height(), Color32::WHITE);
    if hinted {
        let below = spot.center_bottom() + vec2(0.0, 10.0);
        ui.painter().circle_filled(below, 10.0, theme::PANEL);
        pictures::paint(ui.painter(), Art::Icon(Icon("hint")), below, 14.0, theme::GOLD);
    }
    let pin = ui.interact(spot, card.id.with("medal"), Sense::hover());
    widgets::describe(&pin, WidgetType::Label, &say!(medal.id()));
}
