//! The Learn screens.

mod check;
mod compare;
mod lesson;

use bevy::prelude::*;
use bevy_egui::egui::{ScrollArea, Ui};

use super::{Gui, widgets};
use crate::game::modes::learn::{Page, TurnTo};

pub fn plugin(app: &mut App) {
    app.add_plugins((check::plugin, compare::plugin, lesson::plugin));
}

fn panel(
    gui: &mut Gui,
    page: Page,
    commands: &mut Commands,
    add: impl FnOnce(&mut Ui, &mut Commands),
) {
    let pages = [
        (Page::Lessons, "learn-lessons"),
        (Page::Compare, "learn-compare"),
        (Page::Check, "learn-check"),
    ];
    gui.side_panel(|ui| {
        if let Some(page) = widgets::choice(ui, &pages, Some(page)) {
            commands.trigger(TurnTo::Page(page));
        }
        ui.add_space(2.0);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| add(ui, commands));
    });
}
