//! The Learn screens.

mod check;
mod compare;
mod course;
mod lesson;
mod report;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{ScrollArea, Ui},
};

use super::{Page, TurnTo, on_page};
use crate::game::{
    navigation::Mode,
    ui::{Bar, Gui, Pane, transport, widgets},
};

pub fn plugin(app: &mut App) {
    let sides = (
        lesson::panel.run_if(on_page(Page::Lessons)),
        course::finish.run_if(on_page(Page::Finish)),
        compare::panel.run_if(on_page(Page::Compare)),
        check::panel.run_if(on_page(Page::Check)),
    );
    let boards = (
        lesson::centre.run_if(on_page(Page::Lessons)),
        compare::centre.run_if(not(on_page(Page::Lessons))),
    );
    let screen = (
        sides.in_set(Pane::Sides),
        transport::bar.in_set(Pane::Bottom),
        boards.in_set(Pane::Board),
        check::paste_sheet.in_set(Pane::Above),
    );
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Learn)));
}

fn panel(
    gui: &mut Gui,
    page: Page,
    commands: &mut Commands,
    add: impl FnOnce(&mut Ui, &mut Commands),
) {
    let tab = if page == Page::Finish { Page::Lessons } else { page };
    let pages = [
        (Page::Lessons, "learn-lessons"),
        (Page::Compare, "learn-compare"),
        (Page::Check, "learn-check"),
    ];
    let bar = if page == Page::Lessons { Bar::None } else { Bar::Timeline };
    gui.side_panel(bar, |ui| {
        if let Some(page) = widgets::choice(ui, &pages, Some(tab)) {
            commands.trigger(TurnTo::Page(page));
        }
        ui.add_space(2.0);
        ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, |ui| add(ui, commands));
    });
}
