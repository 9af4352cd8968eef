//! A level as a card to click.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Color32, Rect, Response, Sense, Ui, UiBuilder, WidgetType, vec2};

use crate::{
    art::{Art, Icon},
    game::{
        navigation::{ListedLevel, Open, OpenLevel, Origin},
        profile::{BestRoutes, Records},
        ui::{Button, Device, pictures, theme, widgets},
    },
    i18n::{Words, printable, say},
    level::Level,
    rules::Score,
    solver::Medal,
    storage::{Library, SavedLevel},
};

pub const CARD: egui::Vec2 = vec2(136.0, 126.0);

/// A level that opens when it is clicked, with the player's medal.
pub struct Card {
    pub entry: ListedLevel,
    pub name: String,
    /// The player's best, and whether it was hinted.
    own: Option<(Score, bool)>,
}

impl Card {
    pub fn new(entry: ListedLevel, library: &Library, records: &Records, words: Words) -> Self {
        let best = records.best_on(&entry.level);
        let own = best.and_then(|best| Some((best.score(entry.level.start())?, best.hinted)));
        let name = match entry.origin.clone() {
            Origin::Library(location) => words
                .saved_level_name(library, &SavedLevel { location, level: entry.level.clone() }),
            Origin::File(file) if entry.level.about.name.is_empty() => printable(&file.file_name()),
            _ => words.level_name(&entry.level),
        };
        Self { entry, name, own }
    }

    pub fn is_won(&self, best_routes: &BestRoutes) -> bool {
        self.own.is_some_and(|(score, _)| best_routes.wins(&self.entry.level, score))
    }

    fn medal(&self, best_routes: &BestRoutes) -> Option<Medal> {
        best_routes.medal(&self.entry.level, self.own?.0)
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        open: &OpenLevel,
        best_routes: &BestRoutes,
        commands: &mut Commands,
    ) -> Response {
        let card = card(ui, &self.entry.level, &self.name, self.entry.is_open(open));
        if let (Some(medal), Some((_, hinted))) = (self.medal(best_routes), self.own) {
            pin_medal(ui, &card, card.rect.right_top() + vec2(-17.0, 19.0), 34.0, medal, hinted);
        }
        if card.clicked() {
            commands.trigger(Open::Listed(self.entry.clone()));
        }
        card
    }
}

pub fn title(ui: &mut Ui, title: &str) {
    widgets::bold(ui, title, theme::BODY, theme::of(ui).aqua);
}

/// Rows of cards.
pub fn shelf(ui: &mut Ui, add_cards: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(add_cards);
    ui.add_space(8.0);
}

pub fn card(ui: &mut Ui, level: &Level, name: &str, is_open: bool) -> Response {
    let paint = |ui: &Ui, room| pictures::paint_thumbnail(ui.painter(), level.start(), room);
    let card = pictured(ui, name, paint);
    if is_open {
        widgets::paint_chosen(ui, card.rect);
    }
    card
}

/// For what has no board to show.
pub fn icon_card(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    pictured(ui, name, |ui, room| {
        pictures::paint(ui.painter(), Art::Icon(icon), room.center(), 40.0, theme::of(ui).muted);
    })
}

fn pictured(ui: &mut Ui, name: &str, paint: impl FnOnce(&Ui, Rect)) -> Response {
    // Even a phone has three in a row.
    let third = (ui.max_rect().width() - 2.0 * ui.spacing().item_spacing.x) / 3.0;
    let size = (CARD * (third / CARD.x).min(1.0)).floor();
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    widgets::describe(&response, WidgetType::Button, name);
    widgets::paint_clickable(ui, &response, theme::of(ui).card);
    if ui.is_rect_visible(rect) {
        let (picture, strip) = rect.shrink(7.0).split_top_bottom_at_y(rect.bottom() - 28.0);
        paint(ui, picture);
        let name = widgets::fitted(ui.painter(), name, 13.0, strip.width(), 1);
        ui.painter().galley(
            strip.center() - name.size() / 2.0 + vec2(0.0, 3.0),
            name,
            theme::of(ui).text,
        );
    }
    response
}

/// A button on the card's top left corner. Tells whether it was clicked.
pub fn corner_button(ui: &mut Ui, card: &Response, label: String, icon: Icon) -> bool {
    let room = Rect::from_min_size(card.rect.min, egui::Vec2::splat(Device::of(ui).target(28.0)));
    ui.painter().circle_filled(room.center(), 13.0, theme::of(ui).panel);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(card.id).max_rect(room));
    Button::named_icon(label, icon).size(room.size()).clicked(ui)
}

pub fn pin_medal(
    ui: &Ui,
    card: &Response,
    at: egui::Pos2,
    height: f32,
    medal: Medal,
    hinted: bool,
) {
    let spot = egui::Rect::from_center_size(at, vec2(height, height));
    pictures::paint(ui.painter(), Art::Medal(medal), spot.center(), spot.height(), Color32::WHITE);
    if hinted {
        let below = spot.center_bottom() + vec2(0.0, 8.0);
        ui.painter().circle_filled(below, 10.0, theme::of(ui).panel);
        pictures::paint(ui.painter(), Art::Icon(Icon("hint")), below, 14.0, theme::of(ui).gold);
    }
    let pin = ui.interact(spot, card.id.with("medal"), Sense::hover());
    widgets::describe(&pin, WidgetType::Label, &say!(ui, medal.id()));
}
