//! The Design screen.

mod answers;
mod canvas;
mod forms;
mod toolbars;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{ScrollArea, Ui},
};

use super::{
    Workshop,
    answers::Shown,
    controls,
    drawing::Easel,
    generator::{Generating, Generator},
};
use crate::{
    game::{
        menus::controls::SHARE,
        navigation::Mode,
        ui::{Bar, Button, Device, Gui, Pane, Tone, controls::command_key, widgets},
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
    /// Only on a small screen, which has no room for a palette beside the board.
    #[default]
    Draw,
    Level,
    Generate,
    File,
}

const TABS: [(Tab, &str); 4] = [
    (Tab::Draw, "edit-tab-draw"),
    (Tab::Level, "edit-tab-level"),
    (Tab::Generate, "edit-tab-generate"),
    (Tab::File, "edit-tab-file"),
];

fn panel(
    mut gui: ResMut<Gui>,
    (workshop, generator, easel): (Res<Workshop>, Res<Generator>, Res<Easel>),
    shown: Res<Shown>,
    inquiry: Single<answers::Inquiry>,
    generating: Query<(), Generating>,
    mut chosen: Local<Tab>,
    mut commands: Commands,
) {
    let commands = &mut commands;
    let is_compact = gui.device().is_compact();
    let tabs = if is_compact { &TABS[..] } else { &TABS[1..] };
    let tab = if !is_compact && *chosen == Tab::Draw { Tab::Level } else { *chosen };
    gui.side_panel(Bar::Buttons, |ui| {
        if !is_compact {
            saving(ui, &workshop, commands);
            answers::show(ui, workshop.draft(), &inquiry);
        }
        *chosen = widgets::choice(ui, tabs, Some(tab)).unwrap_or(*chosen);
        ScrollArea::vertical().id_salt(tab as u8).auto_shrink(false).show(ui, |ui| match tab {
            Tab::Draw => {
                ui.scope(|ui| toolbars::page(ui, &easel, commands));
                answers::show(ui, workshop.draft(), &inquiry);
            }
            Tab::Level => {
                forms::level(ui, workshop.draft(), commands);
                answers::choose_route(ui, *shown, commands);
                answers::exposed(ui, inquiry.answers, *shown, commands);
            }
            Tab::Generate => {
                forms::generator(ui, &generator, generating.is_empty(), workshop.draft(), commands)
            }
            Tab::File => {
                use controls::{COPY_RON, COPY_TEXT, NEW_PACK, SAVE_AS};
                if is_compact {
                    saving(ui, &workshop, commands);
                    Button::of(&SHARE).width(ui.available_width()).act(ui, commands);
                }
                for control in [&SAVE_AS, &NEW_PACK, &COPY_RON, &COPY_TEXT] {
                    Button::of(control).width(ui.available_width()).act(ui, commands);
                }
                if !Device::of(ui).is_touched {
                    widgets::muted(ui, say!(ui, "edit-paste-tip", ctrl = command_key(ui)));
                }
            }
        });
    });
}

fn saving(ui: &mut Ui, workshop: &Workshop, commands: &mut Commands) {
    let tone = if workshop.is_unsaved() { Tone::Primary } else { Tone::Plain };
    ui.columns_const(|[left, right]| {
        Button::of(&controls::SAVE).tone(tone).width(left.available_width()).act(left, commands);
        Button::of(&controls::NEW_LEVEL).width(right.available_width()).act(right, commands);
    });
    let name = workshop.file.as_ref().map(|file| printable(&file.file_name()));
    let name = name.unwrap_or_else(|| say!(ui, "edit-no-file"));
    let status = if workshop.is_unsaved() { say!(ui, "edit-unsaved", file = name) } else { name };
    widgets::note(ui, &status, 1);
}
