//! Choosing a level: among the built-in ones, in the library, or among the boards of one input.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{ScrollArea, Ui, vec2},
};

use super::{
    cards::{self, CARD, Card, card},
    controls,
    library::LibraryPage,
};
use crate::{
    game::{
        dialog::{CloseDialog, Dialog},
        menus::requests::{PickLevelFile, ShowLevels, ShowNearbyLevels},
        navigation::{
            BoardChoice, Go, LevelLists, ListedLevel, Mode, Open, OpenLevel, Origin, offer_endless,
        },
        profile::{BestRoutes, CurrentLanguage, Records},
        ui::{Button, FilePicker, Gui, PanelSet, widgets},
    },
    i18n::say,
    launch::Opened,
    level::catalogue::{self, Builtin, ChapterKind},
};

const WIDTH: f32 = 6.0 * (CARD.x + 6.0) + 8.0;

pub fn plugin(app: &mut App) {
    app.add_observer(show_levels)
        .add_observer(show_nearby_levels)
        .add_observer(pick_level_file)
        .add_systems(EguiPrimaryContextPass, (levels, boards).in_set(PanelSet::Above));
}

/// Its levels are read once, when it opens.
#[derive(Component)]
#[require(Dialog)]
struct LevelPicker {
    page: ShowLevels,
    /// The built-in levels, under their chapters' names.
    chapters: Vec<(String, Vec<Card>)>,
    library: Option<LibraryPage>,
}

fn show_nearby_levels(
    _: On<ShowNearbyLevels>,
    (open, mode): (Res<OpenLevel>, Res<State<Mode>>),
    mut commands: Commands,
) {
    let is_in_the_campaign = |builtin: &Builtin| {
        builtin.chapter().is_some_and(|chapter| chapter.kind == ChapterKind::Campaign)
    };
    match (**mode, open.origin()) {
        (Mode::Design, _) => commands.trigger(ShowLevels::Own),
        (Mode::Home, _) => commands.trigger(Go(Mode::Map)),
        (Mode::Play, Origin::Builtin(builtin)) if is_in_the_campaign(builtin) => {
            commands.trigger(Go(Mode::Map))
        }
        (_, Origin::Library(_) | Origin::File(_) | Origin::Draft) => {
            commands.trigger(ShowLevels::Own)
        }
        (_, Origin::Builtin(_) | Origin::Nowhere) => commands.trigger(ShowLevels::Others),
    }
}

fn show_levels(
    page: On<ShowLevels>,
    mut lists: LevelLists,
    (records, current_language): (Res<Records>, Res<CurrentLanguage>),
    mut commands: Commands,
) {
    let words = **current_language;
    let mut chapters = Vec::new();
    if *page == ShowLevels::Others {
        let card =
            |builtin| Card::new(ListedLevel::builtin(builtin), &lists.library, &records, words);
        // The campaign comes last, since it has the map too.
        let mut in_order: Vec<_> = catalogue::chapters().iter().collect();
        in_order.sort_by_key(|chapter| chapter.kind == ChapterKind::Campaign);
        for chapter in in_order {
            chapters.push((words.chapter_name(chapter), chapter.all_levels().map(card).collect()));
        }
    }
    let library =
        (*page == ShowLevels::Own).then(|| LibraryPage::read(&mut lists, &records, words));
    commands.spawn(LevelPicker { page: *page, chapters, library });
}

fn pick_level_file(_: On<PickLevelFile>, mut commands: Commands) {
    commands.spawn(FilePicker::new("files-open-level", Open::File));
}

fn levels(
    gui: Res<Gui>,
    browser: Single<&LevelPicker>,
    (open, best_routes): (Res<OpenLevel>, Res<BestRoutes>),
    mut commands: Commands,
) {
    let pages = [
        (None, "browser-map"),
        (Some(ShowLevels::Others), "browser-others"),
        (Some(ShowLevels::Own), "browser-own"),
    ];
    gui.fixed_sheet(&say!(gui, "control-levels"), WIDTH, &mut commands, |ui, commands| {
        match widgets::choice(ui, &pages, Some(Some(browser.page))) {
            Some(Some(page)) => commands.trigger(page),
            Some(None) => {
                commands.trigger(CloseDialog);
                commands.trigger(Go(Mode::Map));
            }
            None => {}
        }
        ScrollArea::vertical().id_salt(browser.page).auto_shrink(false).show(ui, |ui| {
            if browser.page == ShowLevels::Others {
                offer_generated(ui, &open, commands);
            }
            if let Some(library) = &browser.library {
                library.show(ui, &open, &best_routes, commands);
            }
            for (title, levels) in &browser.chapters {
                cards::title(ui, title);
                cards::shelf(ui, |ui| {
                    for level in levels {
                        level.show(ui, &open, &best_routes, commands);
                    }
                });
            }
        });
    });
}

fn offer_generated(ui: &mut Ui, open: &OpenLevel, commands: &mut Commands) {
    Button::of(&controls::DAILY).size(vec2(ui.available_width(), 40.0)).act(ui, commands);
    cards::title(ui, &say!(ui, "browser-endless"));
    offer_endless(ui, open, commands);
    ui.add_space(8.0);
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
