//! The Learn screens.

mod check;
mod compare;
mod course;
mod editor;
mod lesson;
mod mend;
mod report;
mod steps;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{ScrollArea, Ui},
};

use super::{LearnPage, TurnTo, on_page};
use crate::game::{
    navigation::Mode,
    presentation::ViewMode,
    ui::{Bar, Gui, PanelSet, transport, widgets},
};

pub fn plugin(app: &mut App) {
    let sides = (
        lesson::panel.run_if(on_page(LearnPage::Lessons)),
        course::finish.run_if(on_page(LearnPage::Finish)),
        compare::panel
            .run_if(on_page(LearnPage::Compare))
            .run_if(resource_equals(ViewMode::Normal)),
        check::panel.run_if(on_page(LearnPage::Check)),
    );
    let code = editor::panel.run_if(on_page(LearnPage::Check));
    let is_board_shown = || not(on_page(LearnPage::Check)).or_else(editor::is_board_shown);
    let boards = (
        (lesson::example, lesson::centre).run_if(on_page(LearnPage::Lessons)),
        (compare::centre, steps::centre).run_if(not(on_page(LearnPage::Lessons))),
    );
    let screen = (
        (sides, code).chain().in_set(PanelSet::Sides),
        (transport::bar, steps::bar).in_set(PanelSet::Bottom).run_if(is_board_shown()),
        boards.in_set(PanelSet::Board).run_if(is_board_shown()),
    );
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Learn)));
}

fn panel(
    gui: &mut Gui,
    (page, bar): (LearnPage, Bar),
    commands: &mut Commands,
    add: impl FnOnce(&mut Ui, &mut Commands),
) {
    let tab = if page == LearnPage::Finish { LearnPage::Lessons } else { page };
    let pages = [
        (LearnPage::Lessons, "learn-lessons"),
        (LearnPage::Compare, "learn-compare"),
        (LearnPage::Check, "learn-check"),
    ];
    let has_tabs = gui.view == ViewMode::Normal;
    gui.side_panel(bar, |ui| {
        if has_tabs && let Some(page) = widgets::choice(ui, &pages, Some(tab)) {
            commands.trigger(TurnTo::Page(page));
        }
        ui.add_space(2.0);
        ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, |ui| add(ui, commands));
    });
}
