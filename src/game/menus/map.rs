//! The campaign as a map of the sea: a stretch of water for each chapter, and one way through them.

use bevy::prelude::Commands;
use bevy_egui::egui::{
    Align, Align2, Color32, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetType, pos2, vec2,
};

use super::{cards::pin_medal, milestone::Milestone};
use crate::{
    art::Art,
    game::{
        navigation::{ListedLevel, Open},
        profile::{CampaignProgress, ChapterProgress, LevelProgress},
        ui::{pictures, status_panel, theme, widgets},
    },
    i18n::{HasWords, say},
    level::catalogue::{Builtin, SeaTheme},
};

const HEADING: f32 = 44.0;
const ROW: f32 = 104.0;
const NARROWEST_STOP: f32 = 96.0;
const RADIUS: f32 = 24.0;

/// The shark is shown at `here`, and with `finds_it` the map scrolls there.
pub fn show(
    ui: &mut Ui,
    campaign: &CampaignProgress,
    here: Option<&Builtin>,
    finds_it: bool,
    commands: &mut Commands,
) {
    for chapter_progress in &campaign.chapters {
        let places = sea_theme(ui, chapter_progress);
        for (stop, centre) in chapter_progress.levels.iter().zip(places) {
            let is_here = Some(stop.builtin) == here;
            if is_here && finds_it {
                ui.scroll_to_rect(
                    Rect::from_center_size(centre, vec2(1.0, 1.0)),
                    Some(Align::Center),
                );
            }
            if show_stop(ui, stop, centre, is_here) {
                commands.trigger(Open::Listed(ListedLevel::builtin(stop.builtin)));
            }
        }
    }
    the_end(ui, campaign, commands);
}

/// Paints a chapter's water, its heading and its way, and gives the places of its levels.
fn sea_theme(ui: &mut Ui, chapter_progress: &ChapterProgress) -> Vec<Pos2> {
    let width = ui.available_width();
    let rows = chapter_progress.levels.len().div_ceil(((width / NARROWEST_STOP) as usize).max(1));
    let in_a_row = chapter_progress.levels.len().div_ceil(rows);
    let (room, response) =
        ui.allocate_exact_size(vec2(width, HEADING + ROW * rows as f32 + 6.0), Sense::hover());
    let name = ui.words().chapter_name(chapter_progress.chapter);
    widgets::describe(&response, WidgetType::Label, &name);
    let place = |index: usize| {
        let (row, along) = (index / in_a_row, index % in_a_row);
        // It turns back at the end of each row, and bobs.
        let column = if row % 2 == 0 { along } else { in_a_row - 1 - along };
        let bob = if index.is_multiple_of(2) { -7.0 } else { 7.0 };
        room.min
            + vec2(
                width * (column as f32 + 0.5) / in_a_row as f32,
                HEADING + ROW * row as f32 + 38.0 + bob,
            )
    };
    let places: Vec<Pos2> = (0..chapter_progress.levels.len()).map(place).collect();
    if ui.is_rect_visible(room) {
        let painter = ui.painter();
        pictures::paint_sea_theme(painter, chapter_progress.chapter.sea_theme, room);
        let colour = if chapter_progress.is_complete() { theme::GOLD } else { theme::TEXT };
        let name = widgets::fitted(
            painter,
            &name,
            17.0,
            width - status_panel::MEDAL_TOTALS_WIDTH - 20.0,
            1,
        );
        widgets::paint_bold(painter, room.min + vec2(12.0, 11.0), name, colour);
        let totals = pos2(room.right() - status_panel::MEDAL_TOTALS_WIDTH, room.top() + 21.0);
        status_panel::medal_totals(
            ui,
            totals,
            chapter_progress.levels.iter().map(|stop| stop.medal),
        );
        for ends in places.windows(2) {
            // Down to the next row it goes round by the edge, clear of the name.
            let out =
                (ends[0].x - room.center().x).signum() * (width / in_a_row as f32 / 2.0 - 3.0);
            let bend = [ends[0], ends[0] + vec2(out, 20.0), ends[1] + vec2(out, -20.0), ends[1]];
            let way = if ends[0].x == ends[1].x { &bend[..] } else { ends };
            painter.extend(Shape::dotted_line(way, theme::TEXT.gamma_multiply(0.55), 10.0, 2.0));
        }
    }
    places
}

/// Tells whether it was clicked.
fn show_stop(ui: &mut Ui, stop: &LevelProgress, centre: Pos2, is_here: bool) -> bool {
    let spot = Rect::from_center_size(centre, vec2(2.0, 2.0) * (RADIUS + 8.0));
    let response = ui.interact(spot, ui.id().with(stop.number), Sense::click());
    let name = ui.words().level_name(&stop.level);
    widgets::describe(&response, WidgetType::Button, &format!("{}. {name}", stop.number));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if ui.is_rect_visible(spot.expand(ROW / 2.0)) {
        let painter = ui.painter();
        let (fill, ink) = match stop.medal {
            _ if is_here => (theme::GOLD, theme::INK),
            Some(_) => (theme::AQUA, theme::INK),
            None => (theme::PANEL, theme::TEXT),
        };
        let is_lit = response.hovered() || response.has_focus();
        painter.circle(
            centre,
            RADIUS,
            fill,
            Stroke::new(if is_lit { 4.0 } else { 1.5 }, theme::TEXT),
        );
        widgets::paint_bold_text(
            painter,
            centre,
            Align2::CENTER_CENTER,
            stop.number.to_string(),
            theme::LARGE,
            ink,
        );
        let name = widgets::fitted(painter, &name, theme::SMALL, NARROWEST_STOP - 6.0, 2);
        painter.galley(centre + vec2(-name.size().x / 2.0, RADIUS + 3.0), name, theme::TEXT);
        if is_here {
            pictures::paint(
                painter,
                Art::Shark,
                centre - vec2(RADIUS + 2.0, RADIUS - 6.0),
                42.0,
                Color32::WHITE,
            );
        }
        if let Some(medal) = stop.medal {
            pin_medal(ui, &response, centre + vec2(RADIUS, -RADIUS / 2.0), medal, stop.hinted);
        }
    }
    response.clicked()
}

/// The mother shark waits in the dark until the last chapter is complete.
fn the_end(ui: &mut Ui, campaign: &CampaignProgress, commands: &mut Commands) {
    let is_reached = campaign.chapters.last().is_some_and(ChapterProgress::is_complete);
    let sense = if is_reached { Sense::click() } else { Sense::hover() };
    let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), 170.0), sense);
    let (id, tint) = if is_reached {
        ("map-mother-found", Color32::WHITE)
    } else {
        ("map-mother-waits", Color32::from_black_alpha(130))
    };
    widgets::describe(&response, WidgetType::Other, &say!(ui, id));
    if ui.is_rect_visible(room) {
        let painter = ui.painter();
        pictures::paint_sea_theme(
            painter,
            if is_reached { SeaTheme::Lagoon } else { SeaTheme::Open },
            room,
        );
        pictures::paint(painter, Art::Mother, room.center() - vec2(0.0, 12.0), 150.0, tint);
        widgets::paint_bold_text(
            painter,
            room.center_bottom() - vec2(0.0, 10.0),
            Align2::CENTER_BOTTOM,
            say!(ui, id),
            theme::BODY,
            theme::TEXT,
        );
    }
    if response.clicked() {
        commands.spawn(Milestone::Ending);
    }
}
