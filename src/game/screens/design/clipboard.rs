//! Copying and pasting a piece of the board, or the whole level.

use bevy::prelude::*;

use super::{
    EditorState,
    drawing::{Tool, ToolState},
    reshaping::{Reshape, put},
};
use crate::{
    editor::{Brush, Draft, Patch, shapes::Region},
    game::{
        menus::Pasted,
        navigation::{Mode, Open},
        notices::Notice,
        profile::CurrentLanguage,
        ui::{CopyText, Gui},
    },
    i18n::say,
    level::Format,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<CopiedPatch>()
        .add_observer(copy_selection)
        .add_observer(copy_level)
        .add_observer(paste.run_if(in_state(Mode::Design)));
}

/// With no selection, either copies the whole level as RON.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopySelection {
    Copy,
    Cut,
}

/// Copies the draft to the clipboard.
#[derive(Event, Clone, Copy, Debug)]
pub struct CopyLevel(pub Format);

/// The piece that was last copied. A paste of its own text is that piece, and not a level.
#[derive(Resource, Debug, Default)]
struct CopiedPatch(Option<Patch>);

fn copy_selection(
    action: On<CopySelection>,
    (editor, tool_state): (Res<EditorState>, Res<ToolState>),
    mut copied: ResMut<CopiedPatch>,
    gui: Res<Gui>,
    mut commands: Commands,
) {
    let Some(region) = tool_state.selection else {
        commands.trigger(CopyLevel(Format::Ron));
        return;
    };
    let piece = editor.draft().cells.copy(region);
    commands.trigger(CopyText::new(piece.rows().join("\n"), &*gui));
    copied.0 = Some(piece);
    if *action == CopySelection::Cut {
        commands.trigger(Reshape::Erase);
    }
}

fn copy_level(
    copy: On<CopyLevel>,
    editor: Res<EditorState>,
    words: Res<CurrentLanguage>,
    mut commands: Commands,
) {
    match editor.draft().level().map(|level| level.write(copy.0)) {
        None => commands.trigger(Notice::Passing(say!(words, "edit-needs-shark"))),
        Some(Err(obstacles)) => commands.trigger(Notice::Problem(words.not_text(&obstacles))),
        Some(Ok(text)) => commands.trigger(CopyText::new(text, &**words)),
    }
}

fn paste(
    pasted: On<Pasted>,
    mut editor: ResMut<EditorState>,
    mut tool_state: ResMut<ToolState>,
    copied: Res<CopiedPatch>,
    mut commands: Commands,
) {
    let Pasted(text) = pasted.event();
    let Some(mut piece) = copied.0.clone().filter(|piece| text.lines().eq(piece.rows())) else {
        commands.trigger(Open::Pasted(text.clone()));
        return;
    };
    editor.history.step(|Draft { cells, shepherd, .. }| {
        piece.rival = piece.rival.filter(|_| cells.rival.is_none() && *shepherd == 0);
        // A copy of the shark's surroundings should not move the shark.
        if let Some(shark) = piece.shark.filter(|_| cells.shark.is_some()) {
            piece.paint(shark, Brush::WATER);
        }
        tool_state.selection =
            Some(put(cells, &piece, Region::between(tool_state.cursor, tool_state.cursor)));
    });
    tool_state.tool = Tool::Select;
    tool_state.stroke = None;
}
