//! Changes to the whole draft or the selection.

use bevy::prelude::*;

use super::{
    Workshop,
    drawing::{Easel, Tool},
};
use crate::{
    design::{Draft, Patch, shapes::Region},
    level::{About, START_SIZES},
    rules::{Cell, Direction},
};

pub fn plugin(app: &mut App) {
    app.add_observer(reshape).add_observer(describe);
}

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

fn reshape(reshape: On<Reshape>, mut workshop: ResMut<Workshop>, mut easel: ResMut<Easel>) {
    easel.stroke = None;
    let whole = Region::whole(workshop.draft().cells.extent());
    let action = reshape.event();
    if matches!(
        action,
        Reshape::Undo
            | Reshape::Redo
            | Reshape::Clear
            | Reshape::Resize { .. }
            | Reshape::Replace(_)
    ) {
        easel.selection = None;
    }
    match action {
        Reshape::Undo => workshop.history.undo(),
        Reshape::Redo => workshop.history.redo(),
        Reshape::Erase => {
            let region = easel.selection.unwrap_or(Region::between(easel.cursor, easel.cursor));
            workshop.history.step(|draft| draft.cells.erase(region));
        }
        Reshape::Clear => workshop.history.step(|draft| draft.cells.erase(whole)),
        Reshape::SelectAll => {
            easel.tool = Tool::Select;
            easel.selection = Some(whole);
        }
        Reshape::Duplicate => duplicate(&mut workshop, &mut easel),
        Reshape::FlipAcross => turn(&mut workshop, &mut easel, Patch::flipped_across),
        Reshape::FlipDown => turn(&mut workshop, &mut easel, Patch::flipped_down),
        Reshape::Rotate => turn(&mut workshop, &mut easel, Patch::rotated),
        Reshape::Resize { edge, by } => {
            workshop.history.step(|draft| draft.cells = draft.cells.resized(*edge, *by))
        }
        Reshape::Replace(other) => workshop.history.step(|draft| draft.clone_from(other)),
    }
}

fn duplicate(workshop: &mut Workshop, easel: &mut Easel) {
    let Some(region) = easel.selection else { return };
    workshop.history.step(|Draft { cells, .. }| {
        let piece = Patch { shark: None, rival: None, ..cells.copy(region) };
        let right = Cell::new(region.first.row, region.last.col + 1);
        let below = Cell::new(region.last.row + 1, region.first.col);
        let fits_right = right.col + piece.extent().cols <= cells.extent().cols;
        let corner = if fits_right { right } else { below };
        easel.selection = Some(put(cells, &piece, Region::between(corner, corner)));
    });
}

fn turn(workshop: &mut Workshop, easel: &mut Easel, turned: fn(&Patch) -> Patch) {
    workshop.history.step(|Draft { cells, .. }| match easel.selection {
        Some(region) if region != Region::whole(cells.extent()) => {
            let piece = turned(&cells.copy(region));
            cells.erase(region);
            easel.selection = Some(put(cells, &piece, region));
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

fn describe(describe: On<Describe>, mut workshop: ResMut<Workshop>) {
    match describe.event() {
        Describe::About(about) => workshop.history.change().about = about.clone(),
        Describe::StartSize(size) if START_SIZES.contains(size) => {
            workshop.history.step(|draft| draft.start_size = *size)
        }
        Describe::Shepherd(rocks) => workshop.history.step(|draft| {
            draft.shepherd = *rocks;
            draft.cells.rival = draft.cells.rival.filter(|_| *rocks == 0);
        }),
        Describe::StartSize(_) | Describe::Done => workshop.history.settle(),
    }
}
