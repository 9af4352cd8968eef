//! The tools. The pointer and the keyboard move the same pen.

use bevy::prelude::*;

use super::Workshop;
use crate::{
    design::{
        Brush, Patch,
        shapes::{self, Mirror, Region},
    },
    game::{
        Phase,
        modes::Mode,
        stage::{Framing, ReframeMain},
    },
    rules::{Cell, Direction},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Easel>()
        .add_observer(pick)
        .add_observer(pen)
        .add_observer(keyboard)
        .add_systems(OnExit(Mode::Design), |mut commands: Commands| commands.trigger(Pen::Up))
        .add_systems(Update, stay_on_the_board.in_set(Phase::Drive));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Line,
    Rectangle,
    Fill,
    Select,
}

#[derive(Resource, Debug)]
pub struct Easel {
    pub brush: Brush,
    pub tool: Tool,
    pub mirror: Mirror,
    pub selection: Option<Region>,
    pub cursor: Cell,
    /// The cursor is shown once the keyboard has moved it.
    pub by_keyboard: bool,
    pub stroke: Option<Stroke>,
}

impl Default for Easel {
    fn default() -> Self {
        let (brush, tool) = (Brush::Shark, Tool::Pencil);
        Self {
            brush,
            tool,
            mirror: default(),
            selection: None,
            cursor: default(),
            by_keyboard: false,
            stroke: None,
        }
    }
}

/// A gesture in progress.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    start: Cell,
    last: Cell,
    tool: Tool,
    brush: Brush,
    /// Where the selection was, if it is being carried.
    carried: Option<Region>,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Pick {
    Brush(Brush),
    Tool(Tool),
    MirrorAcross,
    MirrorDown,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Pen {
    Down { cell: Cell, erasing: bool },
    Move(Cell),
    Up,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Cursor {
    Move(Direction),
    /// Moves with the pen down: it draws, or carries the selection.
    Drag(Direction),
    /// Puts the pen down, or lifts it.
    Press,
}

fn pick(pick: On<Pick>, mut easel: ResMut<Easel>, mut commands: Commands) {
    commands.trigger(Pen::Up);
    match *pick {
        Pick::Brush(brush) if easel.tool == Tool::Select => {
            (easel.brush, easel.tool) = (brush, Tool::Pencil)
        }
        Pick::Brush(brush) => easel.brush = brush,
        Pick::Tool(tool) => easel.tool = tool,
        Pick::MirrorAcross => easel.mirror.across ^= true,
        Pick::MirrorDown => easel.mirror.down ^= true,
    }
    if easel.tool != Tool::Select {
        easel.selection = None;
    }
}

fn pen(pen: On<Pen>, mut easel: ResMut<Easel>, mut workshop: ResMut<Workshop>) {
    let extent = workshop.draft().cells.extent();
    let cell = match *pen {
        Pen::Down { cell, .. } | Pen::Move(cell) if !extent.contains(cell) => return,
        Pen::Down { cell, erasing } => {
            let (tool, brush) = match easel.tool {
                Tool::Select if erasing => (Tool::Pencil, Brush::WATER),
                tool if erasing => (tool, Brush::WATER),
                // There is one shark, so it has no shapes.
                tool if easel.brush == Brush::Shark && tool != Tool::Select => {
                    (Tool::Pencil, Brush::Shark)
                }
                tool => (tool, easel.brush),
            };
            let carried = easel
                .selection
                .filter(|selection| tool == Tool::Select && selection.contains(cell));
            easel.stroke = Some(Stroke { start: cell, last: cell, tool, brush, carried });
            workshop.history.settle();
            cell
        }
        Pen::Move(cell) if easel.stroke.is_some_and(|stroke| stroke.last != cell) => cell,
        Pen::Move(cell) => return easel.cursor = cell,
        Pen::Up => {
            if easel.stroke.take().is_some() {
                workshop.history.settle();
            }
            return;
        }
    };
    easel.cursor = cell;
    easel.extend_stroke(cell, &mut workshop);
}

impl Easel {
    fn extend_stroke(&mut self, cell: Cell, workshop: &mut Workshop) {
        let Some(stroke) = &mut self.stroke else { return };
        let Stroke { start, last, tool, brush, carried } = *stroke;
        stroke.last = cell;
        // A pencil adds to its stroke. Any other tool draws its whole shape afresh.
        let adds = tool == Tool::Pencil && brush != Brush::Shark;
        let patch =
            &mut if adds { workshop.history.change() } else { workshop.history.revert() }.cells;
        let cells = match tool {
            _ if brush == Brush::Shark && tool != Tool::Select => return patch.paint(cell, brush),
            Tool::Pencil => shapes::line(last, cell).collect(),
            Tool::Line => shapes::line(start, cell).collect(),
            Tool::Rectangle => Region::between(start, cell).outline().collect(),
            Tool::Fill => shapes::area_like(patch, start),
            Tool::Select => {
                let moved = carried.map(|region| carry(patch, region, start, cell));
                return self.selection = Some(moved.unwrap_or(Region::between(start, cell)));
            }
        };
        let extent = patch.extent();
        cells
            .into_iter()
            .flat_map(|cell| self.mirror.images(cell, extent))
            .for_each(|cell| patch.paint(cell, brush));
    }
}

fn carry(patch: &mut Patch, region: Region, from: Cell, to: Cell) -> Region {
    let shifted =
        |corner: u16, from: u16, to: u16| i32::from(corner) + i32::from(to) - i32::from(from);
    let (row, col) =
        (shifted(region.first.row, from.row, to.row), shifted(region.first.col, from.col, to.col));
    let (piece, place) =
        (patch.copy(region), Region::placed(row, col, region.extent(), patch.extent()));
    patch.erase(region);
    patch.stamp(&piece, place.first);
    place
}

fn keyboard(
    key: On<Cursor>,
    mut easel: ResMut<Easel>,
    workshop: Res<Workshop>,
    mut commands: Commands,
) {
    let (here, is_down) = (easel.cursor, easel.stroke.is_some());
    let next = |way| workshop.draft().cells.extent().neighbour(here, way).unwrap_or(here);
    let down = Pen::Down { cell: here, erasing: false };
    let is_instant = matches!(easel.tool, Tool::Pencil | Tool::Fill)
        || (easel.brush == Brush::Shark && easel.tool != Tool::Select);
    let (moves, end) = match *key {
        Cursor::Move(way) => (vec![Pen::Move(next(way))], next(way)),
        Cursor::Drag(way) if is_down => (vec![Pen::Move(next(way))], next(way)),
        Cursor::Drag(way) => (vec![down, Pen::Move(next(way)), Pen::Up], next(way)),
        Cursor::Press if is_down => (vec![Pen::Up], here),
        Cursor::Press if is_instant => (vec![down, Pen::Up], here),
        Cursor::Press => (vec![down], here),
    };
    easel.by_keyboard = true;
    moves.into_iter().for_each(|pen| commands.trigger(pen));
    commands.trigger(ReframeMain(Framing::Reveal(end)));
}

/// After an undo, a resize or a new draft, the board may have shrunk from under them.
fn stay_on_the_board(workshop: Res<Workshop>, mut easel: ResMut<Easel>) {
    let last = Region::whole(workshop.draft().cells.extent()).last;
    easel.cursor = Cell::new(easel.cursor.row.min(last.row), easel.cursor.col.min(last.col));
    easel
        .selection
        .take_if(|selection| selection.last.row > last.row || selection.last.col > last.col);
}
