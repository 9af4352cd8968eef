//! A pack's levels in a strip, and the choice of a pack.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align, Layout, Panel, Response, ScrollArea, Sense, Sides, Ui, WidgetType, vec2,
};

use crate::{
    art::Icon,
    game::{
        dialog::CloseDialog,
        menus::{LevelDetails, PackDetails, controls::NEW_PACK},
        navigation::Open,
        profile::MyLibrary,
        screens::design::{
            EditorState, controls,
            pack::{PackChoice, Rate, Ratings, Shift, ShowPack},
            saving::{Save, Target},
            switching::SharePack,
        },
        ui::{Button, Device, Gui, Tone, pictures, theme, widgets},
    },
    i18n::{HasWords, say},
    level::Pack,
    storage::{FileId, Location, SavedLevel},
};

const CARD: egui::Vec2 = vec2(172.0, 62.0);
const THUMBNAIL_WIDTH: f32 = 56.0;

/// What the strip is drawn from.
#[derive(SystemParam)]
pub struct PackStrip<'w, 's> {
    editor: Res<'w, EditorState>,
    library: Res<'w, MyLibrary>,
    ratings: Res<'w, Ratings>,
    last_shown: Local<'s, Option<FileId>>,
}

/// Beneath the board on a roomy screen. On a small one it is a page of the panel.
pub fn beneath_the_board(mut gui: ResMut<Gui>, strip: PackStrip, mut commands: Commands) {
    let device = gui.device();
    let Some((id, pack)) = strip.shown().filter(|_| !device.is_compact()) else { return };
    let margin = egui::Margin::symmetric(14, 6);
    let height = device.target(theme::CONTROL_HEIGHT) + CARD.y + 24.0;
    let panel = Panel::bottom("strip").frame(theme::panel(device).inner_margin(margin));
    gui.dock_panel("strip", |ui| {
        panel.resizable(false).exact_size(height).show(ui, |ui| {
            strip.heading(ui, id, pack, &mut commands);
            strip.cards(ui, id, pack, &mut commands);
        });
    });
}

pub fn choice_sheet(
    gui: Res<Gui>,
    _: Single<&PackChoice>,
    strip: PackStrip,
    mut commands: Commands,
) {
    gui.sheet(&say!(gui, "pack-choose"), 380.0, &mut commands, |ui, commands| {
        strip.choice(ui, commands);
    });
}

impl PackStrip<'_, '_> {
    /// Whether it shows another pack than when it was last asked.
    pub fn is_newly_shown(&mut self) -> bool {
        let shown = self.editor.pack.clone();
        std::mem::replace(&mut *self.last_shown, shown.clone()) != shown && shown.is_some()
    }

    pub fn page(&self, ui: &mut Ui, commands: &mut Commands) {
        let Some((id, pack)) = self.shown() else {
            self.choice(ui, commands);
            return;
        };
        self.heading(ui, id, pack, commands);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.level_buttons(ui, id, pack, commands);
            });
        });
        self.cards(ui, id, pack, commands);
    }

    fn shown(&self) -> Option<(&FileId, &Pack)> {
        let id = self.editor.pack.as_ref()?;
        Some((id, self.library.pack(id)?))
    }

    /// The open level and its place, if it is in that pack.
    fn open_in(&self, pack: &FileId) -> Option<(&SavedLevel, usize)> {
        let saved = self.editor.in_library()?;
        match &saved.location {
            Location::InPack(id, place) if id == pack => Some((saved, *place)),
            _ => None,
        }
    }

    fn choice(&self, ui: &mut Ui, commands: &mut Commands) {
        widgets::muted(ui, say!(ui, "pack-how"));
        Button::of(&NEW_PACK).tone(Tone::Primary).filling(ui).act(ui, commands);
        for (id, pack) in self.library.packs() {
            let name = ui.words().library_name(&self.library, id);
            let label = say!(ui, "share-pack-of", name = name, count = pack.levels.len());
            if Button::new(label).filling(ui).clicked(ui) {
                commands.trigger(CloseDialog);
                commands.trigger(ShowPack(Some(id.clone())));
            }
        }
    }

    fn heading(&self, ui: &mut Ui, id: &FileId, pack: &Pack, commands: &mut Commands) {
        let device = Device::of(ui);
        let name = ui.words().library_name(&self.library, id);
        let title = |ui: &mut Ui| widgets::bold(ui, &name, theme::BODY, theme::of(ui).aqua);
        let buttons = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let button = |ui: &Ui, label, icon| {
                Button::named_icon(say!(ui, label, name = &name), Icon(icon))
            };
            if button(ui, "pack-hide", "close").clicked(ui) {
                commands.trigger(ShowPack(None));
            }
            if button(ui, "pack-details", "more").clicked(ui) {
                commands.spawn(PackDetails::of(id, pack));
            }
            if button(ui, "pack-share", "share").enabled(!pack.levels.is_empty()).clicked(ui) {
                commands.trigger(SharePack(id.clone()));
            }
            if !device.is_compact() {
                ui.separator();
                self.level_buttons(ui, id, pack, commands);
            }
        };
        Sides::new()
            .height(device.target(theme::CONTROL_HEIGHT))
            .shrink_left()
            .show(ui, title, buttons);
    }

    /// They are added from the right.
    fn level_buttons(&self, ui: &mut Ui, id: &FileId, pack: &Pack, commands: &mut Commands) {
        let has_room_for_labels = Device::of(ui).is_compact() || ui.available_width() > 420.0;
        let Some((saved, place)) = self.open_in(id) else {
            let add = Button::new(say!(ui, "pack-add")).icon(Icon("plus")).tone(Tone::Primary);
            if add.enabled(self.editor.draft().cells.shark.is_some()).clicked(ui) {
                commands.trigger(Save { to: Target::Pack(id.clone()), then: None });
            }
            return;
        };
        let button = |ui: &Ui, label, icon| {
            Button::named_icon(say!(ui, label), Icon(icon)).tone(Tone::Plain)
        };
        Button::of(&controls::NEW_LEVEL).labelled(has_room_for_labels).act(ui, commands);
        if button(ui, "edit-details", "pencil").clicked(ui) {
            commands.spawn(LevelDetails::of(saved.clone()));
        }
        if button(ui, "pack-move-later", "later").enabled(place + 1 < pack.levels.len()).clicked(ui)
        {
            commands.trigger(Shift(1));
        }
        if button(ui, "pack-move-earlier", "earlier").enabled(place > 0).clicked(ui) {
            commands.trigger(Shift(-1));
        }
    }

    fn cards(&self, ui: &mut Ui, id: &FileId, pack: &Pack, commands: &mut Commands) {
        if pack.levels.is_empty() {
            widgets::muted(ui, say!(ui, "pack-empty"));
            return;
        }
        let open = self.open_in(id).map(|(_, place)| place);
        let last_open = ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default(ui.id().with("open")), open)
        });
        let mut unrated = Vec::new();
        // A mouse's wheel has only one direction.
        ui.style_mut().always_scroll_the_only_direction = true;
        ScrollArea::horizontal().id_salt(id).show(ui, |ui| {
            ui.horizontal(|ui| {
                for (place, level) in pack.levels.iter().enumerate() {
                    let (rect, card) = ui.allocate_exact_size(CARD, Sense::click());
                    if open == Some(place) && open != last_open {
                        card.scroll_to_me(None);
                    }
                    if !ui.is_rect_visible(rect) && !card.has_focus() {
                        continue;
                    }
                    let location = Location::InPack(id.clone(), place);
                    let saved = SavedLevel { location, level: level.clone() };
                    self.paint_card(ui, &card, &saved, place, open == Some(place));
                    if !self.ratings.contains_key(level.start()) {
                        unrated.push(level.start().clone());
                    }
                    if card.clicked() {
                        commands.trigger(Open::Listed(saved.into()));
                    }
                }
            });
        });
        if !unrated.is_empty() {
            commands.trigger(Rate(unrated));
        }
    }

    fn paint_card(
        &self,
        ui: &Ui,
        card: &Response,
        saved: &SavedLevel,
        place: usize,
        is_open: bool,
    ) {
        let words = ui.words();
        let start = saved.level.start();
        let name = format!("{}. {}", place + 1, words.saved_level_name(&self.library, saved));
        let (difficulty, best) = match self.ratings.get(start) {
            _ if is_open && self.editor.is_unsaved() => (say!(ui, "pack-unsaved"), String::new()),
            None => ("…".to_owned(), String::new()),
            Some(rating) => {
                let best = if rating.is_proven { "pack-best" } else { "pack-best-found" };
                let unrated = || say!(ui, "pack-unrated");
                let difficulty =
                    rating.thinking.map_or_else(unrated, |known| words.thinking(known));
                (difficulty, say!(ui, best, score = words.score(rating.best, start)))
            }
        };
        let description = format!("{name} · {difficulty} · {best}");
        widgets::describe(card, WidgetType::Button, description.trim_end_matches([' ', '·']));
        widgets::paint_clickable(ui, card, theme::of(ui).card);
        let inside = card.rect.shrink(5.0);
        let (picture, text) = inside.split_left_right_at_x(inside.left() + THUMBNAIL_WIDTH);
        pictures::paint_thumbnail(ui.painter(), start, picture);
        let lines = [
            (name, 13.0, theme::of(ui).text),
            (difficulty, 11.5, theme::of(ui).muted),
            (best, 11.5, theme::of(ui).gold),
        ];
        for (row, (line, size, colour)) in (0u8..).zip(lines) {
            let galley = widgets::fitted(ui.painter(), &line, size, text.width() - 6.0, 1);
            ui.painter().galley(text.min + vec2(6.0, 17.5 * f32::from(row)), galley, colour);
        }
        if is_open {
            widgets::paint_chosen(ui, card.rect);
        }
    }
}
