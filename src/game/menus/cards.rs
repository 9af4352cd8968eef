//! A level as a card to click.

use bevy_egui::egui::{self, Color32, Response, Sense, Ui, WidgetType, vec2};

use crate::{
    game::{
        navigation::{Entry, Origin},
        ui::{pictures, theme, widgets},
    },
    level::Level,
    picture::{Art, Icon},
    route::Medal,
    words::{Words, printable, say},
};

pub const CARD: egui::Vec2 = vec2(136.0, 126.0);

/// A level with no name goes by its file's, or by its place in its pack.
pub fn name_of(entry: &Entry, words: Words) -> String {
    match &entry.origin {
        _ if !entry.level.about.name.is_empty() => words.level_name(&entry.level),
        Origin::File(file) => printable(&file.file_name()),
        Origin::Pack(_, place) => say!(words, "browser-board", number = place + 1),
        _ => words.level_name(&entry.level),
    }
}

pub fn card(ui: &mut Ui, level: &Level, name: &str, is_open: bool) -> Response {
    // Even a phone has three in a row.
    let third = (ui.max_rect().width() - 2.0 * ui.spacing().item_spacing.x) / 3.0;
    let size = (CARD * (third / CARD.x).min(1.0)).floor();
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    widgets::describe(&response, WidgetType::Button, name);
    widgets::paint_clickable(ui, &response, theme::CARD);
    if ui.is_rect_visible(rect) {
        let (picture, strip) = rect.shrink(7.0).split_top_bottom_at_y(rect.bottom() - 28.0);
        pictures::paint_thumbnail(ui.painter(), level.start(), picture);
        let name = widgets::fitted(ui.painter(), name, 13.0, strip.width(), 1);
        ui.painter().galley(strip.center() - name.size() / 2.0 + vec2(0.0, 3.0), name, theme::TEXT);
        if is_open {
            widgets::paint_chosen(ui, rect);
        }
    }
    response
}

pub fn pin_medal(ui: &Ui, card: &Response, at: egui::Pos2, medal: Medal, hinted: bool) {
    let spot = egui::Rect::from_center_size(at, vec2(34.0, 34.0));
    pictures::paint(ui.painter(), Art::Medal(medal), spot.center(), spot.height(), Color32::WHITE);
    if hinted {
        let below = spot.center_bottom() + vec2(0.0, 10.0);
        ui.painter().circle_filled(below, 10.0, theme::PANEL);
        pictures::paint(ui.painter(), Art::Icon(Icon("hint")), below, 14.0, theme::GOLD);
    }
    let pin = ui.interact(spot, card.id.with("medal"), Sense::hover());
    widgets::describe(&pin, WidgetType::Label, &say!(ui, medal.id()));
}
