//! Changes to the whole draft or the selection, and the clipboard.

use bevy::prelude::*;

use super::{
    Workshop,
    drawing::{Easel, Tool},
};
use crate::{
    design::{Brush, Draft, Patch, shapes::Region},
    game::modes::{library::Open, notice::Notice},
    level::{About, Format, START_SIZES, row_notation},
    rules::Direction,
    words::{self, say},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Copied>()
        .add_observer(reshape)
        .add_observer(describe)
        .add_observer(clipboard);
}

#[derive(Event, Clone, Debug)]
pub enum Reshape {
    Undo,
    Redo,
    /// The selection, or else the cell under the cursor.
    Erase,
    Clear,
    SelectAll,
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
    Done,
}

#[derive(Event, Clone, Debug)]
pub enum Clipboard {
    /// The selection, or else the whole level as RON.
    Copy,
    Cut,
    CopyAs(Format),
    Paste(String),
}

/// For the system's clipboard.
#[derive(Message, Clone, Debug)]
pub struct Copied(pub String);

fn reshape(reshape: On<Reshape>, mut workshop: ResMut<Workshop>, mut easel: ResMut<Easel>) {
    easel.stroke = None;
    let whole = Region::whole(workshop.draft().cells.extent());
    let cursor = Region::between(easel.cursor, easel.cursor);
    match reshape.event() {
        Reshape::Undo => workshop.history.undo(),
        Reshape::Redo => workshop.history.redo(),
        Reshape::Erase => {
            return workshop.step(|draft| draft.cells.erase(easel.selection.unwrap_or(cursor)));
        }
        Reshape::Clear => workshop.step(|draft| draft.cells.erase(whole)),
        Reshape::SelectAll => return (easel.tool, easel.selection) = (Tool::Select, Some(whole)),
        Reshape::FlipAcross => return turn(&mut workshop, &mut easel, Patch::flipped_across),
        Reshape::FlipDown => return turn(&mut workshop, &mut easel, Patch::flipped_down),
        Reshape::Rotate => return turn(&mut workshop, &mut easel, Patch::rotated),
        Reshape::Resize { edge, by } => {
            workshop.step(|draft| draft.cells = draft.cells.resized(*edge, *by))
        }
        Reshape::Replace(other) => workshop.step(|draft| {
            // Bare board text has no words of its own to put in place of the draft's.
            let about = if other.about == About::default() { &draft.about } else { &other.about };
            *draft = Draft { about: about.clone(), ..other.clone() };
        }),
    }
    easel.selection = None;
}

fn turn(workshop: &mut Workshop, easel: &mut Easel, turned: fn(&Patch) -> Patch) {
    workshop.step(|Draft { cells, .. }| match easel.selection {
        Some(region) if region != Region::whole(cells.extent()) => {
            let piece = turned(&cells.copy(region));
            cells.erase(region);
            easel.selection = Some(put(cells, &piece, region));
        }
        _ => *cells = turned(cells),
    });
}

/// Stamps the piece as near the corner of `region` as it fits, and gives where it went.
fn put(cells: &mut Patch, piece: &Patch, region: Region) -> Region {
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
            workshop.history.change().start_size = *size
        }
        Describe::StartSize(_) | Describe::Done => workshop.history.settle(),
    }
}

fn clipboard(
    action: On<Clipboard>,
    (mut workshop, mut easel): (ResMut<Workshop>, ResMut<Easel>),
    mut lifted: Local<Option<(String, Patch)>>,
    mut copied: MessageWriter<Copied>,
    mut commands: Commands,
) {
    match (action.event(), easel.selection) {
        (Clipboard::Copy | Clipboard::Cut, Some(region)) => {
            let piece = workshop.draft().cells.copy(region);
            let text = row_notation(&piece.board, piece.shark).collect::<Vec<_>>().join("\n");
            copied.write(Copied(lifted.insert((text, piece)).0.clone()));
            if let Clipboard::Cut = action.event() {
                commands.trigger(Reshape::Erase);
            }
        }
        (Clipboard::Copy | Clipboard::Cut, None) => {
            commands.trigger(Clipboard::CopyAs(Format::Ron))
        }
        (Clipboard::CopyAs(format), _) => {
            commands.trigger(match workshop.draft().level().map(|level| level.write(*format)) {
                None => Notice::Passing(say!("edit-needs-shark")),
                Some(Err(obstacles)) => Notice::Problem(words::not_text(&obstacles)),
                Some(Ok(text)) => {
                    copied.write(Copied(text));
                    Notice::Passing(say!("edit-copied"))
                }
            })
        }
        (Clipboard::Paste(text), _) => {
            match lifted.clone().filter(|(own, _)| own.lines().eq(text.lines())) {
                Some((_, mut piece)) => workshop.step(|Draft { cells, .. }| {
                    // A copy of the shark's surroundings should not move the shark.
                    if let Some(shark) = piece.shark.filter(|_| cells.shark.is_some()) {
                        piece.paint(shark, Brush::WATER);
                    }
                    let place = put(cells, &piece, Region::between(easel.cursor, easel.cursor));
                    (easel.tool, easel.selection, easel.stroke) = (Tool::Select, Some(place), None);
                }),
                None => commands.trigger(Open::Pasted(text.clone())),
            }
        }
    }
}
