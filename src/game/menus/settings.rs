//! The settings sheet.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        Align, Align2, Label, RichText, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
    },
};

use crate::{
    art::Icon,
    game::{
        dialog::Dialog,
        menus::requests::ShowSettings,
        navigation::Open,
        profile::{ChangeSetting, Preferences},
        ui::{
            Button, Device, FilePicker, Gui, PanelSet, Tone, access, fields, hud::Text, theme,
            transport, widgets,
        },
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
    gui.sheet(&say!(gui, "control-settings"), 420.0, &mut commands, |ui, commands| {
        volume(ui, "settings-music", settings.music_percent, Setting::MusicPercent, commands);
        volume(ui, "settings-sound", settings.volume_percent, Setting::VolumePercent, commands);
        switch(ui, "settings-mute", settings.muted, Setting::Muted, commands);
        reduced_motion(ui, &settings, commands);
        switch(
            ui,
            "settings-high-contrast",
            settings.high_contrast,
            Setting::HighContrast,
            commands,
        );
        switch(ui, "settings-light-theme", settings.light_theme, Setting::LightTheme, commands);
        row(ui, &say!(ui, "settings-speed"), |ui| transport::speed(ui, &settings, commands));
        language_and_scale(ui, &settings, commands);
        backup(ui, commands);
        if !platform::IS_BROWSER {
            ui.collapsing(say!(ui, "settings-links"), |ui| site(ui, &settings, commands));
        }
    });
}

/// A name on the left, and its control in the column on the right.
fn row(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let width = 2.0 * Device::of(ui).target(theme::CONTROL_HEIGHT) + 76.0;
        let size =
            vec2(ui.available_width() - width - 6.0, Device::of(ui).target(theme::CONTROL_HEIGHT));
        let (_, room) = ui.allocate_space(size);
        Text::wrapped(
            ui,
            name,
            theme::text_size(ui, 16.0).min(20.0),
            theme::of(ui).text,
            (size.x, 2),
            Align::LEFT,
        )
        .paint(ui.painter(), Align2::LEFT_CENTER, room.left_center());
        add(ui);
    });
}

fn language_and_scale(ui: &mut Ui, settings: &Preferences, commands: &mut Commands) {
    widgets::bold(ui, &say!(ui, "settings-language"), 15.0, theme::of(ui).text);
    let languages = [
        (None, "settings-system"),
        (Some(Language::English), "settings-english"),
        (Some(Language::Korean), "settings-korean"),
    ];
    if let Some(language) = widgets::choice(ui, &languages, Some(settings.language)) {
        commands.trigger(ChangeSetting::Exactly(Setting::Language(language)));
    }
    widgets::bold(ui, &say!(ui, "settings-scale"), 15.0, theme::of(ui).text);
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

/// Not a slider, which a finger would move on its way to scrolling the sheet.
fn volume(
    ui: &mut Ui,
    name: &str,
    percent: u8,
    setting: fn(u8) -> Setting,
    commands: &mut Commands,
) {
    let name = say!(ui, name);
    row(ui, &name, |ui| {
        let mut step = |ui: &mut Ui, label, icon, to: u8| {
            let button = Button::named_icon(say!(ui, label, what = name.clone()), Icon(icon));
            if button.tone(Tone::Plain).clicked(ui) {
                commands.trigger(ChangeSetting::Exactly(setting(to)));
            }
        };
        step(ui, "settings-quieter", "minus", percent.saturating_sub(10));
        let figure =
            ui.add_sized([62.0, theme::CONTROL_HEIGHT], Label::new(format!("{percent}%")).extend());
        access::announce(&figure);
        step(ui, "settings-louder", "plus", (percent + 10).min(100));
    });
}

fn backup(ui: &mut Ui, commands: &mut Commands) {
    widgets::section(ui, say!(ui, "backup-how"));
    ui.columns_const(|[left, right]| {
        let clicked = |ui: &mut Ui, label| Button::new(say!(ui, label)).filling(ui).clicked(ui);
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
        ui.label(RichText::new(say!(ui, "settings-bad-site")).small().color(theme::of(ui).coral));
    }
    if typed != settings.site {
        commands.trigger(ChangeSetting::Exactly(Setting::Site(typed)));
    }
}

fn switch(
    ui: &mut Ui,
    label: &str,
    is_on: bool,
    setting: fn(bool) -> Setting,
    commands: &mut Commands,
) {
    let name = say!(ui, label);
    row(ui, &name, |ui| {
        let size = vec2(ui.available_width(), Device::of(ui).target(theme::CONTROL_HEIGHT));
        let (room, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Checkbox, ui.is_enabled(), is_on, &name)
        });
        let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(52.0, 28.0), room);
        let edge = Stroke::new(
            2.0,
            if response.has_focus() {
                theme::of(ui).text
            } else if is_on {
                theme::of(ui).aqua
            } else {
                theme::of(ui).muted
            },
        );
        ui.painter().rect(
            track,
            14.0,
            if is_on { theme::of(ui).aqua } else { theme::of(ui).card },
            edge,
            StrokeKind::Inside,
        );
        let across = ui.animate_bool(response.id, is_on) * 24.0;
        ui.painter().circle_filled(
            track.left_center() + vec2(14.0 + across, 0.0),
            10.0,
            if is_on { theme::of(ui).inverse } else { theme::of(ui).muted },
        );
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            commands.trigger(ChangeSetting::Exactly(setting(!is_on)));
        }
    });
}
