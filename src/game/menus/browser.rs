//! Choosing a level: on the map, among the other built-in ones, the packs and the person's own, or
//! among the boards of one input.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Label, RichText, ScrollArea, Sides, Ui, pos2, style::ScrollAnimation, vec2},
};

use super::{
    cards::{CARD, card, name_of, pin_medal},
    controls, map,
    pack_editor::{AskToRemove, EditPack},
    sharing::Share,
};
use crate::{
    game::{
        dialog::Dialog,
        navigation::{BoardChoice, Entry, Open, OpenLevel, Origin, Shelves, offer_endless},
        profile::{Bests, Records, Spoken, Voyage},
        ui::{Button, Device, FilePicker, Gui, Pane, stats, theme, widgets},
    },
    launch::Opened,
    level::catalogue::{self, Kind},
    picture::Icon,
    route::Medal,
    rules::Score,
    saves::PackId,
    words::{Words, say},
};

const WIDTH: f32 = 6.0 * (CARD.x + 6.0) + 8.0;

pub fn plugin(app: &mut App) {
    app.add_observer(show_levels)
        .add_observer(show_nearby_levels)
        .add_observer(pick_level_file)
        .add_systems(EguiPrimaryContextPass, (levels, boards).in_set(Pane::Above));
}

/// On that page.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShowLevels {
    Map,
    /// The daily level, Endless, and the built-in levels that are not on the map.
    Others,
    Own,
}

/// On the page that the open level is from.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShowNearbyLevels;

#[derive(Event, Clone, Copy, Debug)]
pub struct PickLevelFile;

/// Its levels are read once, when it opens.
#[derive(Component)]
#[require(Dialog)]
struct Browser {
    page: ShowLevels,
    /// The map scrolls to the shark in these first frames, while the sheet finds its size.
    frames_to_settle: u8,
    shelves: Vec<Shelf>,
}

struct Shelf {
    title: String,
    cards: Vec<Card>,
    /// With its notes.
    pack: Option<(PackId, String)>,
}

struct Card {
    entry: Entry,
    name: String,
    /// The player's best, and whether it was hinted.
    own: Option<(Score, bool)>,
}

impl Card {
    fn medal(&self, bests: &Bests) -> Option<Medal> {
        bests.medal(&self.entry.level, self.own?.0)
    }
}

impl Shelf {
    fn new(
        title: String,
        entries: impl IntoIterator<Item = Entry>,
        records: &Records,
        words: Words,
    ) -> Self {
        let card = |entry: Entry| {
            let best = records.best_on(&entry.level);
            let own = best.and_then(|best| Some((best.score(entry.level.start())?, best.hinted)));
            Card { name: name_of(&entry, words), entry, own }
        };
        Self { title, cards: entries.into_iter().map(card).collect(), pack: None }
    }
}

fn show_nearby_levels(_: On<ShowNearbyLevels>, open: Res<OpenLevel>, mut commands: Commands) {
    commands.trigger(match open.origin() {
        Origin::Pack(..) | Origin::File(_) | Origin::Draft => ShowLevels::Own,
        Origin::Endless(_) => ShowLevels::Others,
        Origin::Builtin(_) | Origin::Nowhere => ShowLevels::Map,
    });
}

fn show_levels(
    page: On<ShowLevels>,
    mut kept: Shelves,
    (records, spoken): (Res<Records>, Res<Spoken>),
    mut commands: Commands,
) {
    let words = **spoken;
    let mut shelves = Vec::new();
    if *page == ShowLevels::Own {
        for (id, pack) in kept.packs().all() {
            let shelf = Shelf::new(words.pack_name(pack), Entry::all_in(id, pack), &records, words);
            shelves.push(Shelf { pack: Some((id.clone(), words.pack_notes(pack))), ..shelf });
        }
        shelves.push(Shelf::new(say!(words, "browser-mine"), kept.own(), &records, words));
        shelves.push(Shelf::new(say!(words, "browser-recent"), kept.recent(), &records, words));
        shelves.retain(|shelf| !shelf.cards.is_empty());
    } else if *page == ShowLevels::Others {
        for chapter in catalogue::chapters().iter().filter(|chapter| chapter.kind != Kind::Campaign)
        {
            let entries = chapter.levels.iter().map(Entry::builtin);
            shelves.push(Shelf::new(words.chapter_name(chapter), entries, &records, words));
        }
    }
    commands.spawn(Browser { page: *page, frames_to_settle: 3, shelves });
}

fn pick_level_file(_: On<PickLevelFile>, mut commands: Commands) {
    commands.spawn(FilePicker::new("files-open-level", Open::File));
}

fn levels(
    gui: Res<Gui>,
    mut browser: Single<&mut Browser>,
    (open, voyage, bests): (Res<OpenLevel>, Res<Voyage>, Res<Bests>),
    mut commands: Commands,
) {
    let is_settling = browser.frames_to_settle > 0;
    browser.frames_to_settle = browser.frames_to_settle.saturating_sub(1);
    let pages = [
        (ShowLevels::Map, "browser-map"),
        (ShowLevels::Others, "browser-others"),
        (ShowLevels::Own, "browser-own"),
    ];
    gui.fixed_sheet(&say!(gui, "control-levels"), WIDTH, &mut commands, |ui, commands| {
        if let Some(page) = widgets::choice(ui, &pages, Some(browser.page)) {
            commands.trigger(page);
        }
        if browser.page == ShowLevels::Map {
            voyage_totals(ui, &voyage);
        }
        ScrollArea::vertical().id_salt(browser.page).auto_shrink(false).show(ui, |ui| {
            match browser.page {
                ShowLevels::Map => {
                    ui.style_mut().scroll_animation = ScrollAnimation::none();
                    let here = match open.origin() {
                        Origin::Builtin(builtin) if voyage.find(builtin).is_some() => {
                            Some(*builtin)
                        }
                        _ => voyage
                            .stops()
                            .find(|stop| stop.medal.is_none())
                            .map(|stop| stop.builtin),
                    };
                    map::show(ui, &voyage, here, is_settling, commands);
                }
                ShowLevels::Others => offer_generated(ui, &open, commands),
                ShowLevels::Own => offer_a_pack(ui, commands),
            }
            for shelf in &browser.shelves {
                show_shelf(ui, shelf, &open, &bests, commands);
            }
        });
    });
}

fn voyage_totals(ui: &mut Ui, voyage: &Voyage) {
    let won = voyage.stops().filter(|stop| stop.medal.is_some()).count();
    let label = widgets::bold(
        ui,
        &say!(ui, "pack-won", won = won, count = voyage.stops().count()),
        17.0,
        theme::TEXT,
    );
    let left = pos2(ui.max_rect().right() - stats::MEDAL_TOTALS_WIDTH - 6.0, label.rect.center().y);
    stats::medal_totals(ui, left, voyage.stops().map(|stop| stop.medal));
}

fn offer_generated(ui: &mut Ui, open: &OpenLevel, commands: &mut Commands) {
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width().min(3.0 * CARD.x + 12.0));
        Button::of(&controls::DAILY).width(ui.available_width()).act(ui, commands);
        widgets::bold(ui, &say!(ui, "browser-endless"), theme::BODY, theme::AQUA);
        offer_endless(ui, open, commands);
    });
    ui.add_space(8.0);
}

fn offer_a_pack(ui: &mut Ui, commands: &mut Commands) {
    ui.horizontal(|ui| {
        if Button::new(say!(ui, "pack-new")).icon(Icon("plus")).clicked(ui) {
            commands.trigger(EditPack(None));
        }
        ui.add(Label::new(RichText::new(say!(ui, "pack-how")).size(theme::SMALL).weak()).wrap());
    });
}

fn show_shelf(
    ui: &mut Ui,
    shelf: &Shelf,
    open: &OpenLevel,
    bests: &Bests,
    commands: &mut Commands,
) {
    heading(ui, shelf, bests, commands);
    ui.horizontal_wrapped(|ui| {
        for shown in &shelf.cards {
            let card = card(ui, &shown.entry.level, &shown.name, shown.entry.is_open(open));
            if let (Some(medal), Some((_, hinted))) = (shown.medal(bests), shown.own) {
                pin_medal(ui, &card, card.rect.right_top() + vec2(-17.0, 19.0), medal, hinted);
            }
            if card.clicked() {
                commands.trigger(Open::Listed(shown.entry.clone()));
            }
        }
    });
    ui.add_space(8.0);
}

fn heading(ui: &mut Ui, shelf: &Shelf, bests: &Bests, commands: &mut Commands) {
    let title = |ui: &mut Ui| widgets::bold(ui, &shelf.title, theme::BODY, theme::AQUA);
    let Some((id, notes)) = &shelf.pack else {
        title(ui);
        return;
    };
    let won = shelf.cards.iter().filter_map(|card| card.medal(bests)).count();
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
            widgets::muted(ui, say!(ui, "pack-won", won = won, count = shelf.cards.len()));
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
