//! The list of keys.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Key, RichText, Sides, Ui, vec2},
};

use super::shortcuts::Keymaps;
use crate::{
    game::{
        dialog::Dialog,
        menus::requests::ShowKeys,
        navigation::Mode,
        ui::{
            Gui, PanelSet,
            controls::{ControlGroup, command_key},
            theme, widgets,
        },
    },
    i18n::say,
};

pub fn plugin(app: &mut App) {
    let list = list.in_set(PanelSet::Above).run_if(any_with_component::<KeyList>);
    app.add_observer(show).add_systems(EguiPrimaryContextPass, list);
}

#[derive(Component)]
#[require(Dialog)]
struct KeyList;

fn show(_: On<ShowKeys>, mut commands: Commands) {
    commands.spawn(KeyList);
}

fn list(gui: Res<Gui>, mode: Res<State<Mode>>, keymaps: Res<Keymaps>, mut commands: Commands) {
    gui.sheet(&say!(gui, "control-keys"), 680.0, &mut commands, |ui, _| {
        scroll_by_keys(ui);
        ui.label(say!(ui, "keys-rules"));
        ui.label(say!(ui, "keys-pieces"));
        let pointer = gui.device().tip("keys-pointer", "keys-fingers");
        widgets::muted(ui, say!(ui, pointer, ctrl = command_key(ui)));
        ui.spacing_mut().item_spacing = [28.0, 0.0].into();
        let count = if ui.available_width() > 560.0 { 2 } else { 1 };
        ui.columns(count, |columns| {
            for group in keymaps.of(*mode.get(), gui.view) {
                if let Some(shortest) =
                    columns.iter_mut().min_by_key(|ui| ui.min_rect().height() as u32)
                {
                    show_group(shortest, group);
                }
            }
        });
    });
}

fn show_group(ui: &mut Ui, group: &ControlGroup) {
    ui.add_space(8.0);
    widgets::bold(ui, &say!(ui, group.title), theme::BODY, theme::of(ui).aqua);
    for control in group.controls.iter().filter(|control| control.usable_keys().next().is_some()) {
        Sides::new().height(19.0).show(
            ui,
            |ui| ui.label(say!(ui, control.label)),
            |ui| ui.label(RichText::new(control.keys_text(ui)).color(theme::of(ui).gold)),
        );
    }
}

/// The list has nothing for Tab to reach.
fn scroll_by_keys(ui: &Ui) {
    let reaches = [
        (Key::ArrowUp, Key::ArrowDown, 40.0),
        (Key::PageUp, Key::PageDown, 400.0),
        (Key::Home, Key::End, 4000.0),
    ];
    for (up, down, points) in reaches {
        let [up, down] = [up, down].map(|key| ui.input(|input| input.num_presses(key)) as f32);
        if up != down {
            ui.scroll_with_delta(vec2(0.0, (up - down) * points));
        }
    }
}
