//! The list of keys.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{RichText, ScrollArea, Sides},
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
