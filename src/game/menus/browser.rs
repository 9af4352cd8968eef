//! Choosing a level: among the built-in ones and the person's own, or among the boards of one input.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{ScrollArea, Ui},
};

use super::cards::{CARD, card, pin_medal};
use crate::{
    game::{
        dialog::Dialog,
        machine::Machine,
        navigation::{BoardChoice, Open, OpenLevel, Origin, offer_endless},
        profile::{Bests, Records, SaveQueue, Spoken},
        ui::{FilePicker, Gui, Pane, theme, widgets},
    },
    launch::Opened,
    level::{
        Level, SideLimit,
        catalogue::{self, Chapter},
    },
    platform::Documents,
    saves::{self, Files},
    words::{Words, printable, say},
};

const WIDTH: f32 = 6.0 * (CARD.x + 6.0) + 8.0;

pub fn plugin(app: &mut App) {
    app.add_observer(show_levels)
        .add_observer(pick_level_file)
        .add_systems(EguiPrimaryContextPass, (levels, boards).in_set(Pane::Above));
}

#[derive(Event, Clone, Copy, Debug)]
pub struct ShowLevels;

#[derive(Event, Clone, Copy, Debug)]
pub struct PickLevelFile;

/// Its levels are read once, when it opens.
#[derive(Component)]
#[require(Dialog)]
struct Browser {
    own: Vec<Shelf>,
    built_in: Vec<Shelf>,
}

struct Shelf {
    title: String,
    entries: Vec<Entry>,
}

struct Entry {
    level: Level,
    name: String,
    open: Open,
}

impl Shelf {
    fn of_chapter(chapter: &'static Chapter, words: Words) -> Self {
        let entries = chapter.levels.iter().map(|builtin| {
            let level = builtin.level();
            Entry { name: words.level_name(&level), level, open: Open::Builtin(builtin) }
        });
        Self { title: words.chapter_name(chapter), entries: entries.collect() }
    }

    fn of_files(title: &str, paths: &[PathBuf], documents: &dyn Documents, words: Words) -> Self {
        let read = |path: &PathBuf| {
            let level = documents
                .read(path)
                .ok()?
                .contents(1, SideLimit::SHOWING)
                .ok()?
                .into_levels()
                .pop()?
                .level;
            Some(Entry {
                name: own_name(path, &level, words),
                level,
                open: Open::File(path.clone()),
            })
        };
        let entries = paths.iter().filter(|path| documents.is_file(path)).filter_map(read);
        Self { title: say!(words, title), entries: entries.collect() }
    }
}

impl Entry {
    fn is_open(&self, open: &OpenLevel) -> bool {
        match (&self.open, open.origin()) {
            (Open::Builtin(own), Origin::Builtin(open)) => own == open,
            (Open::File(path), Origin::File(document)) => *path == document.path,
            _ => false,
        }
    }
}

fn own_name(path: &Path, level: &Level, words: Words) -> String {
    match path.file_name() {
        Some(file) if level.about.name.is_empty() => printable(&file.to_string_lossy()),
        _ => words.level_name(level),
    }
}

fn show_levels(
    _: On<ShowLevels>,
    machine: Res<Machine>,
    mut queue: ResMut<SaveQueue>,
    spoken: Res<Spoken>,
    mut commands: Commands,
) {
    let words = **spoken;
    let documents = &*machine.documents;
    let files: Files = queue.load(|store, troubles| saves::load(store, Files::FILE, troubles));
    let own = vec![
        Shelf::of_files("browser-mine", &documents.own_levels(&files), documents, words),
        Shelf::of_files("browser-recent", files.opened(), documents, words),
    ];
    let built_in =
        catalogue::chapters().iter().map(|chapter| Shelf::of_chapter(chapter, words)).collect();
    commands.spawn(Browser { own, built_in });
}

fn pick_level_file(_: On<PickLevelFile>, mut commands: Commands) {
    commands.spawn(FilePicker::new("files-open-level", Open::File));
}

fn levels(
    gui: Res<Gui>,
    browser: Single<&Browser>,
    open: Res<OpenLevel>,
    (records, bests): (Res<Records>, Res<Bests>),
    mut commands: Commands,
) {
    let show_shelf = |ui: &mut Ui, shelf: &Shelf, commands: &mut Commands| {
        widgets::bold(ui, &shelf.title, theme::BODY, theme::AQUA);
        ui.horizontal_wrapped(|ui| {
            for entry in &shelf.entries {
                let card = card(ui, &entry.level, &entry.name, entry.is_open(&open));
                if let Some(own) = records.best_on(&entry.level) {
                    pin_medal(ui, &card, bests.medal(&entry.level, own.seconds()), own.hinted);
                }
                if card.clicked() {
                    commands.trigger(entry.open.clone());
                }
            }
        });
        ui.add_space(8.0);
    };
    gui.sheet(&say!(gui, "control-levels"), WIDTH, &mut commands, |ui, commands| {
        ScrollArea::vertical().auto_shrink([false, true]).show(ui, |ui| {
            for shelf in browser.own.iter().filter(|shelf| !shelf.entries.is_empty()) {
                show_shelf(ui, shelf, commands);
            }
            widgets::bold(ui, &say!(ui, "browser-endless"), theme::BODY, theme::AQUA);
            ui.scope(|ui| {
                ui.set_max_width(3.0 * CARD.x + 12.0);
                offer_endless(ui, &open, commands);
            });
            ui.add_space(8.0);
            for shelf in &browser.built_in {
                show_shelf(ui, shelf, commands);
            }
        });
    });
}

fn boards(gui: Res<Gui>, choice: Single<&BoardChoice>, mut commands: Commands) {
    let BoardChoice(boards) = *choice;
    let title =
        if boards.len() < Opened::MOST_BOARDS { "browser-boards" } else { "browser-first-boards" };
    let width = WIDTH.min(boards.len().max(3) as f32 * (CARD.x + 6.0));
    gui.sheet(&say!(gui, title, count = boards.len()), width, &mut commands, |ui, commands| {
        ScrollArea::vertical().auto_shrink([false, true]).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for (number, posted) in (1..).zip(boards) {
                    let name = say!(ui, "browser-board", number = number);
                    if card(ui, &posted.level, &name, false).clicked() {
                        commands.trigger(Open::Chosen(posted.clone()));
                    }
                }
            });
        });
    });
}
