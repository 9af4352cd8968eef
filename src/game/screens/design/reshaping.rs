//! Changes to the whole draft or the selection.

use bevy::prelude::*;

use super::{
    EditorState,
    drawing::{Tool, ToolState},
};
use crate::{
    editor::{Draft, Patch, shapes::Region},
    level::{About, START_SIZES},
    rules::{Cell, Direction},
};

pub fn plugin(app: &mut App) {
    app.add_observer(reshape).add_observer(describe);
}

/// An edit of the selection or of the whole draft.
#[derive(Event, Clone, Debug)]
pub enum Reshape {
    Undo,
    Redo,
    /// The selection, or else the cell under the cursor.
    Erase,
    Clear,
    SelectAll,
    /// The copy goes beside the selection, and becomes it.
    Duplicate,
    /// These three work on the selection, or else the whole board.
    FlipAcross,
    FlipDown,
    Rotate,
    Resize {
        edge: Direction,
        by: i32,
    },
    Replace(Draft),
}

/// What a field of the panel changes. It adds up to one step until the field is left.
#[derive(Event, Clone, Debug)]
pub enum Describe {
    About(About),
    StartSize(u32),
    Shepherd(u8),
    Done,
}

fn reshape(
    reshape: On<Reshape>,
    mut editor: ResMut<EditorState>,
    mut tool_state: ResMut<ToolState>,
) {
    tool_state.stroke = None;
    let whole = Region::whole(editor.draft().cells.extent());
    let action = reshape.event();
    if matches!(
        action,
        Reshape::Undo
            | Reshape::Redo
            | Reshape::Clear
            | Reshape::Resize { .. }
            | Reshape::Replace(_)
    ) {
        tool_state.selection = None;
    }
    match action {
        Reshape::Undo => editor.history.undo(),
        Reshape::Redo => editor.history.redo(),
        Reshape::Erase => {
            let region = tool_state
                .selection
                .unwrap_or(Region::between(tool_state.cursor, tool_state.cursor));
            editor.history.step(|draft| draft.cells.erase(region));
        }
        Reshape::Clear => editor.history.step(|draft| draft.cells.erase(whole)),
        Reshape::SelectAll => {
            tool_state.tool = Tool::Select;
            tool_state.selection = Some(whole);
        }
        Reshape::Duplicate => duplicate(&mut editor, &mut tool_state),
        Reshape::FlipAcross => turn(&mut editor, &mut tool_state, Patch::flipped_across),
        Reshape::FlipDown => turn(&mut editor, &mut tool_state, Patch::flipped_down),
        Reshape::Rotate => turn(&mut editor, &mut tool_state, Patch::rotated),
        Reshape::Resize { edge, by } => {
            editor.history.step(|draft| draft.cells = draft.cells.resized(*edge, *by))
        }
        Reshape::Replace(other) => editor.history.step(|draft| draft.clone_from(other)),
    }
}

fn duplicate(editor: &mut EditorState, tool_state: &mut ToolState) {
    let Some(region) = tool_state.selection else { return };
    editor.history.step(|Draft { cells, .. }| {
        let piece = Patch { shark: None, rival: None, ..cells.copy(region) };
        let right = Cell::new(region.first.row, region.last.col + 1);
        let below = Cell::new(region.last.row + 1, region.first.col);
        let fits_right = right.col + piece.extent().cols <= cells.extent().cols;
        let corner = if fits_right { right } else { below };
        tool_state.selection = Some(put(cells, &piece, Region::between(corner, corner)));
    });
}

fn turn(editor: &mut EditorState, tool_state: &mut ToolState, turned: fn(&Patch) -> Patch) {
    editor.history.step(|Draft { cells, .. }| match tool_state.selection {
        Some(region) if region != Region::whole(cells.extent()) => {
            let piece = turned(&cells.copy(region));
            cells.erase(region);
            tool_state.selection = Some(put(cells, &piece, region));
        }
        _ => *cells = turned(cells),
    });
}

/// Stamps the piece as near the corner of `region` as it fits, and gives where it went.
pub fn put(cells: &mut Patch, piece: &Patch, region: Region) -> Region {
    let place = Region::placed(
        region.first.row.into(),
        region.first.col.into(),
        piece.extent(),
        cells.extent(),
    );
    cells.stamp(piece, place.first);
    place
}

fn describe(describe: On<Describe>, mut editor: ResMut<EditorState>) {
    match describe.event() {
        Describe::About(about) => editor.history.change().about = about.clone(),
        Describe::StartSize(size) if START_SIZES.contains(size) => {
            editor.history.step(|draft| draft.start_size = *size)
        }
        Describe::Shepherd(rocks) => editor.history.step(|draft| {
            draft.shepherd = *rocks;
            draft.cells.rival = draft.cells.rival.filter(|_| *rocks == 0);
        }),
        Describe::StartSize(_) | Describe::Done => editor.history.settle(),
    }
}
