//! The sheet on which a pack is put together.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Layout, ScrollArea, Sense, Sides, Ui, vec2},
};

use super::{
    browser::ShowLevels,
    cards::name_of,
    pack_editor::{Arrange, PackEditor, SavePack},
    sharing::Share,
};
use crate::{
    game::{
        navigation::{Entry, Origin},
        ui::{Button, FilePicker, Gui, Pane, Shape, Tone, fields, pictures, theme, widgets},
    },
    level::{Level, Pack},
    picture::Icon,
    words::{Speaks, say},
};

const ROW: f32 = 44.0;
/// What the sheet takes besides its two lists.
const AROUND_THE_LISTS: f32 = 330.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, sheet.in_set(Pane::Above));
}

fn sheet(gui: Res<Gui>, editor: Single<&PackEditor>, mut commands: Commands) {
    let pack = editor.history.present();
    let is_one_column = gui.device().shape == Shape::Upright;
    let spare = gui.ctx.content_rect().height() - AROUND_THE_LISTS;
    let height = if is_one_column { spare / 2.0 - 2.0 * ROW } else { spare };
    let height = height.clamp(2.0 * ROW, 7.0 * ROW);
    gui.sheet(&say!(gui, "pack-title"), 720.0, &mut commands, |ui, commands| {
        let mut about = pack.about.clone();
        fields::about(ui, &mut about);
        if about != pack.about {
            commands.trigger(Arrange::Describe(about));
        }
        let own = |ui: &mut Ui, commands: &mut Commands| {
            widgets::section(ui, say!(ui, "pack-levels", count = pack.levels.len()));
            list(ui, "own", height, pack.levels.len(), "pack-empty", |ui, place| {
                own_row(ui, &editor, place, commands);
            });
        };
        let offered = |ui: &mut Ui, commands: &mut Commands| {
            widgets::section(ui, say!(ui, "pack-offered"));
            list(ui, "offered", height, editor.offered.len(), "pack-nothing-saved", |ui, place| {
                offered_row(ui, pack, &editor.offered[place], commands);
            });
        };
        if is_one_column {
            own(ui, commands);
            offered(ui, commands);
        } else {
            ui.columns_const(|[left, right]| {
                own(left, commands);
                offered(right, commands);
            });
        }
        ui.add_space(4.0);
        ui.horizontal(|ui| buttons(ui, &editor, !is_one_column, commands));
    });
}

/// `empty` is the id of what it says while it has no rows.
fn list(
    ui: &mut Ui,
    id: &str,
    height: f32,
    count: usize,
    empty: &str,
    mut row: impl FnMut(&mut Ui, usize),
) {
    theme::card().inner_margin(6).show(ui, |ui| {
        let area = ScrollArea::vertical().id_salt(id).auto_shrink(false);
        area.min_scrolled_height(height).max_height(height).show_rows(
            ui,
            ROW,
            count,
            |ui, places| {
                if count == 0 {
                    widgets::muted(ui, say!(ui, empty));
                }
                for place in places {
                    row(ui, place);
                }
            },
        );
    });
}

/// `buttons` are added from the right.
fn row(ui: &mut Ui, level: &Level, name: &str, buttons: impl FnOnce(&mut Ui)) {
    let picture_and_name = |ui: &mut Ui| {
        let (room, _) = ui.allocate_exact_size(vec2(56.0, ROW - 4.0), Sense::hover());
        pictures::paint_thumbnail(ui.painter(), level.start(), room);
        widgets::bold(ui, name, theme::BODY, theme::TEXT);
    };
    Sides::new().height(ROW).shrink_left().show(ui, picture_and_name, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        buttons(ui);
    });
}

fn own_row(ui: &mut Ui, editor: &PackEditor, place: usize, commands: &mut Commands) {
    let levels = &editor.history.present().levels;
    let entry =
        Entry { level: levels[place].clone(), origin: Origin::Pack(editor.id.clone(), place) };
    let name = name_of(&entry, ui.words());
    row(ui, &entry.level, &format!("{}. {name}", place + 1), |ui| {
        // The last level stays, since without it the pack would be gone.
        let actions = [
            ("pack-take-out", "close", (levels.len() > 1).then_some(Arrange::Remove(place))),
            ("pack-move-down", "down", (place + 1 < levels.len()).then_some(Arrange::Swap(place))),
            ("pack-move-up", "up", place.checked_sub(1).map(Arrange::Swap)),
        ];
        for (label, icon, action) in actions {
            let button = Button::named_icon(say!(ui, label, name = &name), Icon(icon));
            if button.enabled(action.is_some()).clicked(ui)
                && let Some(action) = action
            {
                commands.trigger(action);
            }
        }
    });
}

fn offered_row(ui: &mut Ui, pack: &Pack, entry: &Entry, commands: &mut Commands) {
    let name = name_of(entry, ui.words());
    let is_in = pack.levels.contains(&entry.level);
    row(ui, &entry.level, &name, |ui| {
        let add = Button::named_icon(
            say!(ui, "pack-add", name = &name),
            Icon(if is_in { "check" } else { "plus" }),
        );
        let can_add = !is_in && pack.levels.len() < Pack::MOST_LEVELS;
        if add.tone(Tone::Plain).enabled(can_add).clicked(ui) {
            commands.trigger(Arrange::Add(entry.level.clone()));
        }
    });
}

fn buttons(ui: &mut Ui, editor: &PackEditor, is_roomy: bool, commands: &mut Commands) {
    let pack = editor.history.present();
    let is_a_pack = !pack.levels.is_empty();
    let button = |ui: &Ui, label, icon| Button::new(say!(ui, label)).icon(Icon(icon));
    if button(ui, "control-undo", "undo")
        .labelled(is_roomy)
        .enabled(editor.history.can_undo())
        .clicked(ui)
    {
        commands.trigger(Arrange::Undo);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if button(ui, "pack-done", "check").tone(Tone::Primary).clicked(ui) {
            commands.trigger(ShowLevels::Own);
        }
        if button(ui, "pack-share-it", "share").labelled(is_roomy).enabled(is_a_pack).clicked(ui) {
            commands.trigger(Share::Pack(editor.id.clone()));
        }
        if button(ui, "pack-save-file", "save").labelled(is_roomy).enabled(is_a_pack).clicked(ui) {
            let saved = pack.clone();
            let picker =
                FilePicker::new("pack-save-file", move |path| SavePack(saved.clone(), path));
            commands.spawn(picker.saving(&pack.about.name, "ron"));
        }
    });
}
