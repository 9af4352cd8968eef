//! The Design screen.

mod answers;
mod canvas;
mod forms;
mod strip;
mod toolbars;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{ScrollArea, Sides, Ui},
};

use super::{
    EditorState,
    answers::ShownRoute,
    controls,
    drawing::ToolState,
    generator::{Generating, Generator},
};
use crate::{
    art::Icon,
    game::{
        menus::{LevelDetails, controls::SHARE},
        navigation::Mode,
        profile::{MyLibrary, Preferences},
        ui::{Bar, Button, Device, Gui, PanelSet, Tone, controls::command_key, widgets},
    },
    i18n::{HasWords, Words, printable, say},
    platform::IS_BROWSER,
    storage::{Library, SavedAs},
};

pub fn plugin(app: &mut App) {
    let screen = (
        (toolbars::palette, panel).chain().in_set(PanelSet::Sides),
        (toolbars::bar, strip::beneath_the_board).chain().in_set(PanelSet::Bottom),
        strip::choice_sheet.in_set(PanelSet::Above),
        canvas::canvas.in_set(PanelSet::Board),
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
    /// Only on a small screen, which has no room for a strip beneath the board.
    Pack,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Draw, "edit-tab-draw"),
    (Tab::Level, "edit-tab-level"),
    (Tab::Generate, "edit-tab-generate"),
    (Tab::File, "edit-tab-file"),
    (Tab::Pack, "edit-tab-pack"),
];

fn panel(
    mut gui: ResMut<Gui>,
    (editor, generator, tool_state): (Res<EditorState>, Res<Generator>, Res<ToolState>),
    (route, settings, library): (Res<ShownRoute>, Res<Preferences>, Res<MyLibrary>),
    mut strip: strip::PackStrip,
    (query, generating): (Single<answers::AnswersQuery>, Query<(), Generating>),
    mut chosen: Local<Tab>,
    mut commands: Commands,
) {
    let commands = &mut commands;
    let is_compact = gui.device().is_compact();
    let tabs = if is_compact { &TABS[..] } else { &TABS[1..4] };
    if strip.is_newly_shown() && is_compact {
        *chosen = Tab::Pack;
    }
    let tab = if tabs.iter().any(|&(tab, _)| tab == *chosen) { *chosen } else { Tab::Level };
    gui.side_panel(Bar::Buttons, |ui| {
        if !is_compact {
            saving(ui, &editor, &library, commands);
            answers::show(ui, editor.draft(), &query);
        }
        *chosen = widgets::choice(ui, tabs, Some(tab)).unwrap_or(*chosen);
        ScrollArea::vertical().id_salt(tab as u8).auto_shrink(false).show(ui, |ui| match tab {
            Tab::Draw => {
                ui.scope(|ui| toolbars::page(ui, &tool_state, commands));
                answers::show(ui, editor.draft(), &query);
            }
            Tab::Level => {
                forms::level(ui, editor.draft(), commands);
                answers::choose_route(ui, *route, commands);
                answers::for_teachers(ui, query.answers, settings.for_teachers, commands);
            }
            Tab::Generate => {
                forms::generator(ui, &generator, generating.is_empty(), editor.draft(), commands)
            }
            Tab::File => filing(ui, &editor, &library, commands),
            Tab::Pack => strip.page(ui, commands),
        });
    });
}

fn filing(ui: &mut Ui, editor: &EditorState, library: &Library, commands: &mut Commands) {
    use controls::{COPY_RON, COPY_TEXT, SAVE_COPY, SAVE_TO_FILE};
    if Device::of(ui).is_compact() {
        saving(ui, editor, library, commands);
        Button::of(&SHARE).filling(ui).act(ui, commands);
    }
    if let Some(saved) = editor.in_library()
        && Button::new(say!(ui, "edit-details")).icon(Icon("pencil")).filling(ui).clicked(ui)
    {
        commands.spawn(LevelDetails::of(saved.clone()));
    }
    if editor.saved_as().is_some() {
        Button::of(&SAVE_COPY).filling(ui).act(ui, commands);
    }
    let to_file = say!(ui, if IS_BROWSER { "files-download" } else { SAVE_TO_FILE.label });
    Button::of(&SAVE_TO_FILE).label(to_file).filling(ui).act(ui, commands);
    for control in [&COPY_RON, &COPY_TEXT] {
        Button::of(control).filling(ui).act(ui, commands);
    }
    if !Device::of(ui).is_touched {
        widgets::muted(ui, say!(ui, "edit-paste-tip", ctrl = command_key(ui)));
    }
}

fn saving(ui: &mut Ui, editor: &EditorState, library: &Library, commands: &mut Commands) {
    let tone = if editor.is_unsaved() { Tone::Primary } else { Tone::Plain };
    ui.columns_const(|[left, right]| {
        Button::of(&controls::SAVE).tone(tone).width(left.available_width()).act(left, commands);
        Button::of(&controls::NEW_LEVEL).width(right.available_width()).act(right, commands);
    });
    let status = status(editor, library, ui.words());
    if Device::of(ui).is_compact() {
        widgets::note(ui, &status, 2);
        return;
    }
    let packs = |ui: &mut Ui| Button::of(&controls::PACKS).act(ui, commands);
    let sides = Sides::new().height(Device::of(ui).target(34.0)).shrink_left();
    sides.show(ui, |ui| widgets::note(ui, &status, 2), packs);
}

/// What a save would replace.
fn status(editor: &EditorState, library: &Library, words: Words) -> String {
    let place = match (editor.in_library(), editor.saved_as()) {
        (Some(saved), _) => say!(
            words,
            "edit-in-library",
            name = words.saved_level_name(library, saved),
            place = words.collection_name(library, &saved.location.collection())
        ),
        (None, Some(SavedAs::File(file))) => printable(&file.file_name()),
        (None, _) => return say!(words, "edit-never-saved"),
    };
    if editor.is_unsaved() { say!(words, "edit-unsaved", place = place) } else { place }
}
