//! The settings sheet.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Label, RichText, Ui},
};

use crate::{
    art::Icon,
    game::{
        dialog::Dialog,
        menus::requests::ShowSettings,
        navigation::Open,
        profile::{ChangeSetting, Preferences},
        ui::{Button, FilePicker, Gui, PanelSet, fields, theme, transport, widgets},
    },
    i18n::say,
    platform,
    storage::{Language, Setting},
};

pub fn plugin(app: &mut App) {
    let sheet = sheet.in_set(PanelSet::Above).run_if(any_with_component::<SettingsSheet>);
    app.add_observer(show).add_systems(EguiPrimaryContextPass, sheet);
}

#[derive(Component)]
#[require(Dialog)]
struct SettingsSheet;

fn show(_: On<ShowSettings>, mut commands: Commands) {
    commands.spawn(SettingsSheet);
}

fn sheet(gui: Res<Gui>, settings: Res<Preferences>, mut commands: Commands) {
    gui.sheet(&say!(gui, "control-settings"), 400.0, &mut commands, |ui, commands| {
        language_and_scale(ui, &settings, commands);
        widgets::section(ui, say!(ui, "settings-speed"));
        ui.horizontal(|ui| transport::speed(ui, &settings, commands));
        reduced_motion(ui, &settings, commands);
        switch(
            ui,
            "settings-high-contrast",
            settings.high_contrast,
            Setting::HighContrast,
            commands,
        );
        volume(ui, "settings-sound", settings.volume_percent, Setting::VolumePercent, commands);
        volume(ui, "settings-music", settings.music_percent, Setting::MusicPercent, commands);
        switch(ui, "settings-mute", settings.muted, Setting::Muted, commands);
        backup(ui, commands);
        if !platform::IS_BROWSER {
            site(ui, &settings, commands);
        }
    });
}

fn language_and_scale(ui: &mut Ui, settings: &Preferences, commands: &mut Commands) {
    widgets::section(ui, say!(ui, "settings-language"));
    let languages = [
        (None, "settings-system"),
        (Some(Language::English), "settings-english"),
        (Some(Language::Korean), "settings-korean"),
    ];
    if let Some(language) = widgets::choice(ui, &languages, Some(settings.language)) {
        commands.trigger(ChangeSetting::Exactly(Setting::Language(language)));
    }
    widgets::section(ui, say!(ui, "settings-scale"));
    let scales = [(75, "75%"), (100, "100%"), (125, "125%"), (150, "150%"), (200, "200%")];
    if let Some(percent) = widgets::choice(ui, &scales, Some(settings.scale_percent)) {
        commands.trigger(ChangeSetting::Exactly(Setting::ScalePercent(percent)));
    }
}

fn reduced_motion(ui: &mut Ui, settings: &Preferences, commands: &mut Commands) {
    let is_the_systems = platform::prefers_reduced_motion();
    let label = if is_the_systems { "settings-system-motion" } else { "settings-reduced-motion" };
    ui.add_enabled_ui(!is_the_systems, |ui| {
        switch(ui, label, settings.reduced_motion, Setting::ReducedMotion, commands);
    });
}

fn volume(
    ui: &mut Ui,
    name: &str,
    percent: u8,
    setting: fn(u8) -> Setting,
    commands: &mut Commands,
) {
    let name = say!(ui, name);
    ui.horizontal(|ui| {
        // Not a slider, which a finger would move on its way to scrolling the sheet.
        let mut step = |ui: &mut Ui, label, icon, to: u8| {
            if Button::named_icon(say!(ui, label, what = name.clone()), Icon(icon)).clicked(ui) {
                commands.trigger(ChangeSetting::Exactly(setting(to)));
            }
        };
        step(ui, "settings-quieter", "minus", percent.saturating_sub(10));
        ui.add_sized([110.0, theme::CONTROL_HEIGHT], Label::new(format!("{name} {percent}%")));
        step(ui, "settings-louder", "plus", (percent + 10).min(100));
    });
}

fn backup(ui: &mut Ui, commands: &mut Commands) {
    widgets::section(ui, say!(ui, "backup-how"));
    ui.columns_const(|[left, right]| {
        let clicked = |ui: &mut Ui, label| {
            Button::new(say!(ui, label)).width(ui.available_width()).clicked(ui)
        };
        if clicked(left, "backup-save") {
            commands.spawn(FilePicker::for_a_backup());
        }
        if clicked(right, "backup-open") {
            commands.spawn(FilePicker::new("backup-open", Open::File));
        }
    });
}

fn site(ui: &mut Ui, settings: &Preferences, commands: &mut Commands) {
    let name = say!(ui, "settings-site");
    widgets::section(ui, &name);
    let mut typed = settings.site.clone();
    fields::text(ui, &name, &mut typed, 1, f32::INFINITY);
    if !typed.is_empty() && settings.site_for_links().is_none() {
        ui.label(
            RichText::new(say!(ui, "settings-bad-site")).size(theme::SMALL).color(theme::CORAL),
        );
    }
    if typed != settings.site {
        commands.trigger(ChangeSetting::Exactly(Setting::Site(typed)));
    }
}

fn switch(
    ui: &mut Ui,
    label: &str,
    mut is_on: bool,
    setting: fn(bool) -> Setting,
    commands: &mut Commands,
) {
    if widgets::checkbox(ui, &mut is_on, say!(ui, label)).changed() {
        commands.trigger(ChangeSetting::Exactly(setting(is_on)));
    }
}
