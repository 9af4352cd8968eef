//! The settings sheet.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{ScrollArea, Slider},
};

use super::{Gui, Pane, transport, widgets};
use crate::{
    game::{
        modes::{
            dialog::Dialog,
            preferences::{Prefer, Preferences},
        },
        sound,
    },
    words::{Language, say},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        sheet.in_set(Pane::Above).run_if(resource_equals(Dialog::Settings)),
    );
}

fn sheet(gui: Res<Gui>, preferences: Res<Preferences>, mut commands: Commands) {
    let mut settings = preferences.0.clone();
    widgets::dialog(&gui.ctx, &say!("control-settings"), 400.0, &mut commands, |ui, commands| {
        ScrollArea::vertical().show(ui, |ui| {
            widgets::section(ui, say!("settings-language"));
            let languages = [
                (None, "settings-system"),
                (Some(Language::English), "settings-english"),
                (Some(Language::Korean), "settings-korean"),
            ];
            settings.language = widgets::choice(ui, &languages, Some(settings.language))
                .unwrap_or(settings.language);
            widgets::section(ui, say!("settings-scale"));
            let scales = [(75, "75%"), (100, "100%"), (125, "125%"), (150, "150%"), (200, "200%")];
            settings.scale_percent = widgets::choice(ui, &scales, Some(settings.scale_percent))
                .unwrap_or(settings.scale_percent);
            widgets::section(ui, say!("settings-speed"));
            ui.horizontal(|ui| transport::speed(ui, &preferences, commands));
            widgets::checkbox(ui, &mut settings.reduced_motion, say!("settings-reduced-motion"));
            widgets::checkbox(ui, &mut settings.high_contrast, say!("settings-high-contrast"));
            widgets::section(
                ui,
                say!(if sound::IS_BUILT_IN { "settings-sound" } else { "settings-no-sound" }),
            );
            ui.add_enabled_ui(sound::IS_BUILT_IN, |ui| {
                ui.horizontal(|ui| {
                    ui.add(Slider::new(&mut settings.volume_percent, 0..=100).suffix("%"));
                    widgets::checkbox(ui, &mut settings.muted, say!("settings-mute"));
                });
            });
        });
    });
    if settings != preferences.0 {
        commands.trigger(Prefer::All(settings));
    }
}
