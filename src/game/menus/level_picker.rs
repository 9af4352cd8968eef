//! Choosing a level: on the map, among the other built-in ones, in the library, or
//! among the boards of one input.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{ScrollArea, Ui, pos2, style::ScrollAnimation},
};

use super::{
    cards::{self, CARD, Card, card},
    controls,
    library::LibraryPage,
    map,
};
use crate::{
    game::{
        dialog::Dialog,
        menus::requests::{PickLevelFile, ShowLevels, ShowNearbyLevels},
        navigation::{
            BoardChoice, LevelLists, ListedLevel, Mode, Open, OpenLevel, Origin, offer_endless,
        },
        profile::{BestRoutes, CampaignProgress, CurrentLanguage, Records},
        ui::{Button, FilePicker, Gui, PanelSet, status_panel, theme, widgets},
    },
    i18n::say,
    launch::Opened,
    level::catalogue::{self, ChapterKind},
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
struct Browser {
    page: ShowLevels,
    /// The map scrolls to the shark in these first frames, while the sheet finds its size.
    frames_to_settle: u8,
    /// The built-in levels that are not on the map, under their chapters' names.
    chapters: Vec<(String, Vec<Card>)>,
    library: Option<LibraryPage>,
}

fn show_nearby_levels(
    _: On<ShowNearbyLevels>,
    (open, mode): (Res<OpenLevel>, Res<State<Mode>>),
    mut commands: Commands,
) {
    commands.trigger(match open.origin() {
        _ if *mode == Mode::Design => ShowLevels::Own,
        Origin::Library(_) | Origin::File(_) | Origin::Draft => ShowLevels::Own,
        Origin::Endless(_) => ShowLevels::Others,
        Origin::Builtin(_) | Origin::Nowhere => ShowLevels::Map,
    });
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
        for chapter in
            catalogue::chapters().iter().filter(|chapter| chapter.kind != ChapterKind::Campaign)
        {
            chapters.push((words.chapter_name(chapter), chapter.levels.iter().map(card).collect()));
        }
    }
    let library =
        (*page == ShowLevels::Own).then(|| LibraryPage::read(&mut lists, &records, words));
    commands.spawn(Browser { page: *page, frames_to_settle: 3, chapters, library });
}

fn pick_level_file(_: On<PickLevelFile>, mut commands: Commands) {
    commands.spawn(FilePicker::new("files-open-level", Open::File));
}

fn levels(
    gui: Res<Gui>,
    mut browser: Single<&mut Browser>,
    (open, campaign, best_routes): (Res<OpenLevel>, Res<CampaignProgress>, Res<BestRoutes>),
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
            campaign_totals(ui, &campaign);
        }
        ScrollArea::vertical().id_salt(browser.page).auto_shrink(false).show(ui, |ui| {
            match browser.page {
                ShowLevels::Map => {
                    ui.style_mut().scroll_animation = ScrollAnimation::none();
                    let here = match open.origin() {
                        Origin::Builtin(builtin) if campaign.find(builtin).is_some() => {
                            Some(*builtin)
                        }
                        _ => campaign
                            .levels()
                            .find(|stop| stop.medal.is_none())
                            .map(|stop| stop.builtin),
                    };
                    map::show(ui, &campaign, here, is_settling, commands);
                }
                ShowLevels::Others => offer_generated(ui, &open, commands),
                ShowLevels::Own => {}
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

fn campaign_totals(ui: &mut Ui, campaign: &CampaignProgress) {
    let won = campaign.levels().filter(|stop| stop.medal.is_some()).count();
    let label = widgets::bold(
        ui,
        &say!(ui, "pack-won", won = won, count = campaign.levels().count()),
        17.0,
        theme::TEXT,
    );
    let left =
        pos2(ui.max_rect().right() - status_panel::MEDAL_TOTALS_WIDTH - 6.0, label.rect.center().y);
    status_panel::medal_totals(ui, left, campaign.levels().map(|stop| stop.medal));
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
