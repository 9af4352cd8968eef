//! The Design screen.

mod answers;
mod canvas;
mod forms;
mod toolbars;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::ScrollArea};

use super::{
    Workshop, controls,
    generator::{Generating, Generator},
};
use crate::{
    game::{
        navigation::Mode,
        ui::{Button, Gui, Pane, Tone, theme, widgets},
    },
    words::{printable, say},
};

pub fn plugin(app: &mut App) {
    let screen = (
        (toolbars::palette, panel).chain().in_set(Pane::Sides),
        toolbars::bar.in_set(Pane::Bottom),
        canvas::canvas.in_set(Pane::Board),
    );
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Design)));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Level,
    Generate,
    File,
}

fn panel(
    mut gui: ResMut<Gui>,
    (workshop, generator): (Res<Workshop>, Res<Generator>),
    inquiry: Single<answers::Inquiry>,
    generating: Query<(), Generating>,
    mut tab: Local<Tab>,
    mut commands: Commands,
) {
    let commands = &mut commands;
    gui.side_panel(|ui| {
        ui.horizontal(|ui| {
            let tone = if workshop.is_unsaved() { Tone::Primary } else { Tone::Plain };
            Button::of(&controls::SAVE).tone(tone).act(ui, commands);
            let name = workshop.file.as_ref().map(|file| printable(&file.file_name()));
            let name = name.unwrap_or_else(|| say!(ui, "edit-no-file"));
            let status =
                if workshop.is_unsaved() { say!(ui, "edit-unsaved", file = name) } else { name };
            widgets::bold(ui, &status, theme::SMALL, theme::MUTED);
        });
        answers::show(ui, workshop.draft(), &inquiry);
        let tabs = [
            (Tab::Level, "edit-tab-level"),
            (Tab::Generate, "edit-tab-generate"),
            (Tab::File, "edit-tab-file"),
        ];
        if let Some(chosen) = widgets::choice(ui, &tabs, Some(*tab)) {
            *tab = chosen;
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match *tab {
            Tab::Level => {
                forms::level(ui, workshop.draft(), commands);
                answers::exposed(ui, inquiry.answers, commands);
            }
            Tab::Generate => {
                forms::generator(ui, &generator, generating.is_empty(), workshop.draft(), commands)
            }
            Tab::File => {
                use controls::*;
                for control in [&SAVE_AS, &COPY_RON, &COPY_TEXT, &NEW_LEVEL] {
                    Button::of(control).width(ui.available_width()).act(ui, commands);
                }
                widgets::muted(ui, say!(ui, "edit-paste-tip"));
            }
        });
    });
}
