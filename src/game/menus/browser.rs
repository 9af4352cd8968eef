//! Choosing a level: among the built-in ones, the packs and the person's own, or among the boards
//! of one input.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Label, RichText, Sides, Ui},
};

use super::{
    cards::{CARD, card, name_of, pin_medal},
    pack_editor::{AskToRemove, EditPack},
    sharing::Share,
};
use crate::{
    game::{
        dialog::Dialog,
        navigation::{BoardChoice, Entry, Open, OpenLevel, Shelves, offer_endless},
        profile::{Bests, Records, Spoken},
        ui::{Button, Device, FilePicker, Gui, Pane, theme, widgets},
    },
    launch::Opened,
    level::catalogue,
    picture::Icon,
    saves::PackId,
    words::{Words, say},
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
    /// Each with the name on its card.
    entries: Vec<(Entry, String)>,
    /// With its notes.
    pack: Option<(PackId, String)>,
}

impl Shelf {
    fn new(title: String, entries: impl IntoIterator<Item = Entry>, words: Words) -> Self {
        let named = entries.into_iter().map(|entry| {
            let name = name_of(&entry, words);
            (entry, name)
        });
        Self { title, entries: named.collect(), pack: None }
    }
}

fn show_levels(
    _: On<ShowLevels>,
    mut shelves: Shelves,
    spoken: Res<Spoken>,
    mut commands: Commands,
) {
    let words = **spoken;
    let mut own = Vec::new();
    for (id, pack) in shelves.packs().all() {
        let shelf = Shelf::new(words.pack_name(pack), Entry::all_in(id, pack), words);
        own.push(Shelf { pack: Some((id.clone(), words.pack_notes(pack))), ..shelf });
    }
    own.push(Shelf::new(say!(words, "browser-mine"), shelves.own(), words));
    own.push(Shelf::new(say!(words, "browser-recent"), shelves.recent(), words));
    own.retain(|shelf| !shelf.entries.is_empty());
    let chapters = catalogue::chapters().iter().map(|chapter| {
        Shelf::new(words.chapter_name(chapter), chapter.levels.iter().map(Entry::builtin), words)
    });
    commands.spawn(Browser { own, built_in: chapters.collect() });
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
        heading(ui, shelf, &records, commands);
        ui.horizontal_wrapped(|ui| {
            for (entry, name) in &shelf.entries {
                let card = card(ui, &entry.level, name, entry.is_open(&open));
                if let Some(own) = records.best_on(&entry.level)
                    && let Some(score) = own.score(entry.level.start())
                    && let Some(medal) = bests.medal(&entry.level, score)
                {
                    pin_medal(ui, &card, medal, own.hinted);
                }
                if card.clicked() {
                    commands.trigger(Open::Listed(entry.clone()));
                }
            }
        });
        ui.add_space(8.0);
    };
    gui.sheet(&say!(gui, "control-levels"), WIDTH, &mut commands, |ui, commands| {
        ui.horizontal(|ui| {
            if Button::new(say!(ui, "pack-new")).icon(Icon("plus")).clicked(ui) {
                commands.trigger(EditPack(None));
            }
            let how = RichText::new(say!(ui, "pack-how")).size(theme::SMALL).weak();
            ui.add(Label::new(how).wrap());
        });
        for shelf in &browser.own {
            show_shelf(ui, shelf, commands);
        }
        widgets::bold(ui, &say!(ui, "browser-endless"), theme::BODY, theme::AQUA);
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width().min(3.0 * CARD.x + 12.0));
            offer_endless(ui, &open, commands);
        });
        ui.add_space(8.0);
        for shelf in &browser.built_in {
            show_shelf(ui, shelf, commands);
        }
    });
}

fn heading(ui: &mut Ui, shelf: &Shelf, records: &Records, commands: &mut Commands) {
    let title = |ui: &mut Ui| widgets::bold(ui, &shelf.title, theme::BODY, theme::AQUA);
    let Some((id, notes)) = &shelf.pack else {
        title(ui);
        return;
    };
    let won =
        shelf.entries.iter().filter(|(entry, _)| records.best_on(&entry.level).is_some()).count();
    Sides::new().height(Device::of(ui).target(theme::CONTROL_HEIGHT)).shrink_left().show(
        ui,
        title,
        |ui| {
            ui.add_space(8.0);
            let clicked = |ui: &mut Ui, label, icon| {
                Button::named_icon(say!(ui, label, name = &shelf.title), icon).clicked(ui)
            };
            if clicked(ui, "pack-remove", Icon("trash")) {
                commands.trigger(AskToRemove(id.clone()));
            }
            if clicked(ui, "pack-edit", Icon("pencil")) {
                commands.trigger(EditPack(Some(id.clone())));
            }
            if clicked(ui, "pack-share", Icon("share")) {
                commands.trigger(Share::Pack(id.clone()));
            }
            widgets::muted(ui, say!(ui, "pack-won", won = won, count = shelf.entries.len()));
        },
    );
    if !notes.is_empty() {
        widgets::note(ui, notes, 2);
    }
}

fn boards(gui: Res<Gui>, choice: Single<&BoardChoice>, mut commands: Commands) {
    let BoardChoice(boards) = *choice;
    let title =
        if boards.len() < Opened::MOST_BOARDS { "browser-boards" } else { "browser-first-boards" };
    let width = WIDTH.min(boards.len().max(3) as f32 * (CARD.x + 6.0));
    gui.sheet(&say!(gui, title, count = boards.len()), width, &mut commands, |ui, commands| {
        ui.horizontal_wrapped(|ui| {
            for (number, posted) in (1..).zip(boards) {
                let name = say!(ui, "browser-board", number = number);
                if card(ui, &posted.level, &name, false).clicked() {
                    commands.trigger(Open::Chosen(posted.clone()));
                }
            }
        });
    });
}
