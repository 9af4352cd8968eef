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

use super::{LearnPage, TurnTo, on_page};
use crate::game::{
    navigation::Mode,
    ui::{Bar, Gui, PanelSet, transport, widgets},
};

pub fn plugin(app: &mut App) {
    let sides = (
        lesson::panel.run_if(on_page(LearnPage::Lessons)),
        course::finish.run_if(on_page(LearnPage::Finish)),
        compare::panel.run_if(on_page(LearnPage::Compare)),
        check::panel.run_if(on_page(LearnPage::Check)),
    );
    let boards = (
        lesson::centre.run_if(on_page(LearnPage::Lessons)),
        compare::centre.run_if(not(on_page(LearnPage::Lessons))),
    );
    let screen = (
        sides.in_set(PanelSet::Sides),
        transport::bar.in_set(PanelSet::Bottom),
        boards.in_set(PanelSet::Board),
        check::paste_sheet.in_set(PanelSet::Above),
    );
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Learn)));
}

fn panel(
    gui: &mut Gui,
    page: LearnPage,
    commands: &mut Commands,
    add: impl FnOnce(&mut Ui, &mut Commands),
) {
    let tab = if page == LearnPage::Finish { LearnPage::Lessons } else { page };
    let pages = [
        (LearnPage::Lessons, "learn-lessons"),
        (LearnPage::Compare, "learn-compare"),
        (LearnPage::Check, "learn-check"),
    ];
    let bar = if page == LearnPage::Lessons { Bar::None } else { Bar::Timeline };
    gui.side_panel(bar, |ui| {
        if let Some(page) = widgets::choice(ui, &pages, Some(tab)) {
            commands.trigger(TurnTo::Page(page));
        }
        ui.add_space(2.0);
        ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, |ui| add(ui, commands));
    });
}
