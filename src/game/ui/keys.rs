//! The list of keys.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Key, RichText, ScrollArea, Sides, Ui, vec2},
};

use super::{Gui, Pane, controls, theme, widgets};
use crate::{
    game::modes::{Mode, dialog::Dialog},
    words::say,
};

pub fn plugin(app: &mut App) {
    let list = list.in_set(Pane::Above).run_if(resource_equals(Dialog::Keys));
    app.add_systems(EguiPrimaryContextPass, list);
}

fn list(gui: Res<Gui>, mode: Res<State<Mode>>, mut commands: Commands) {
    widgets::dialog(&gui.ctx, &say!("control-keys"), 680.0, &mut commands, |ui, _| {
        ScrollArea::vertical().show(ui, |ui| {
            scroll_by_keys(ui);
            ui.label(say!("keys-rules"));
            widgets::muted(ui, say!("keys-pointer"));
            ui.spacing_mut().item_spacing = [28.0, 0.0].into();
            ui.columns_const(|[left, right]| {
                for group in controls::groups(*mode.get()) {
                    let ui = if left.min_rect().height() <= right.min_rect().height() {
                        &mut *left
                    } else {
                        &mut *right
                    };
                    ui.add_space(8.0);
                    widgets::bold(ui, &say!(group.title), theme::BODY, theme::AQUA);
                    for control in group.controls.iter().filter(|control| !control.keys.is_empty())
                    {
                        Sides::new().height(19.0).show(
                            ui,
                            |ui| ui.label(say!(control.label)),
                            |ui| ui.label(RichText::new(control.keys_text()).color(theme::GOLD)),
                        );
                    }
                }
            });
        });
    });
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
