//! The tools. The pointer and the keyboard move the same pen.

use bevy::prelude::*;

use super::Workshop;
use crate::{
    design::{
        Brush, Patch,
        shapes::{self, Mirror, Region},
    },
    game::{
        navigation::Mode,
        phase::Phase,
        stage::{Framing, ReframeMain},
    },
    rules::{ArchSize, Cell, Content, Direction},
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
    arch: ArchSize,
    flow: Direction,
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
        Self {
            brush: Brush::Shark,
            arch: ArchSize::Two,
            flow: Direction::Right,
            tool: Tool::Pencil,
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
    /// Picked again, it is the next size.
    Arch,
    /// Picked again, it turns.
    Current,
    Tool(Tool),
    MirrorAcross,
    MirrorDown,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Pen {
    Down {
        cell: Cell,
        erasing: bool,
    },
    Move(Cell),
    Up,
    /// Lifts it, and takes the stroke back.
    Cancel,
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
        Pick::Brush(brush) => easel.take_up(brush),
        Pick::Arch => {
            if easel.holds(easel.arch()) {
                let wider = ArchSize::ALL.into_iter().find(|&size| size > easel.arch);
                easel.arch = wider.unwrap_or(ArchSize::Two);
            }
            let brush = easel.arch();
            easel.take_up(brush);
        }
        Pick::Current => {
            if easel.holds(easel.current()) {
                easel.flow = easel.flow.clockwise();
            }
            let brush = easel.current();
            easel.take_up(brush);
        }
        Pick::Tool(tool) => easel.tool = tool,
        Pick::MirrorAcross => easel.mirror.across = !easel.mirror.across,
        Pick::MirrorDown => easel.mirror.down = !easel.mirror.down,
    }
    if easel.tool != Tool::Select {
        easel.selection = None;
    }
}

fn pen(pen: On<Pen>, mut easel: ResMut<Easel>, mut workshop: ResMut<Workshop>) {
    let extent = workshop.draft().cells.extent();
    match *pen {
        Pen::Down { cell, .. } | Pen::Move(cell) if !extent.contains(cell) => {}
        Pen::Down { cell, erasing } => {
            workshop.history.settle();
            easel.cursor = cell;
            easel.begin_stroke(cell, erasing);
            easel.extend_stroke(cell, &mut workshop);
        }
        Pen::Move(cell) => {
            easel.cursor = cell;
            if easel.stroke.is_some_and(|stroke| stroke.last != cell) {
                easel.extend_stroke(cell, &mut workshop);
            }
        }
        Pen::Up if easel.stroke.is_some() => {
            easel.stroke = None;
            workshop.history.settle();
        }
        Pen::Cancel if easel.stroke.is_some() => {
            easel.stroke = None;
            workshop.history.revert();
        }
        Pen::Up | Pen::Cancel => {}
    }
}

impl Easel {
    pub fn arch(&self) -> Brush {
        Brush::Content(Content::arch(self.arch))
    }

    pub fn current(&self) -> Brush {
        Brush::Content(Content::current(self.flow))
    }

    pub fn holds(&self, brush: Brush) -> bool {
        self.brush == brush && self.tool != Tool::Select
    }

    fn take_up(&mut self, brush: Brush) {
        self.brush = brush;
        if self.tool == Tool::Select {
            self.tool = Tool::Pencil;
        }
    }

    fn begin_stroke(&mut self, cell: Cell, erasing: bool) {
        let (tool, brush) = match self.tool {
            Tool::Select if erasing => (Tool::Pencil, Brush::WATER),
            tool if erasing => (tool, Brush::WATER),
            // There is one of each shark, so they have no shapes.
            tool if self.brush.is_single() && tool != Tool::Select => (Tool::Pencil, self.brush),
            tool => (tool, self.brush),
        };
        let carried =
            self.selection.filter(|selection| tool == Tool::Select && selection.contains(cell));
        self.stroke = Some(Stroke { start: cell, last: cell, tool, brush, carried });
    }

    fn extend_stroke(&mut self, cell: Cell, workshop: &mut Workshop) {
        let Some(stroke) = &mut self.stroke else { return };
        let Stroke { start, last, tool, brush, carried } = *stroke;
        stroke.last = cell;
        // A pencil adds to its stroke. Any other tool draws its whole shape afresh.
        let adds = tool == Tool::Pencil && !brush.is_single();
        let draft = if adds { workshop.history.change() } else { workshop.history.revert() };
        // A level has a rival or a shepherd, and the later choice holds.
        if brush == Brush::Rival && tool != Tool::Select {
            draft.shepherd = 0;
        }
        let patch = &mut draft.cells;
        let shape = match tool {
            Tool::Select => {
                let moved = carried.map(|region| carry(patch, region, start, cell));
                self.selection = Some(moved.unwrap_or(Region::between(start, cell)));
                return;
            }
            _ if brush.is_single() => {
                patch.paint(cell, brush);
                return;
            }
            Tool::Pencil => shapes::line(last, cell).collect(),
            Tool::Line => shapes::line(start, cell).collect(),
            Tool::Rectangle => Region::between(start, cell).outline().collect(),
            Tool::Fill => shapes::area_like(patch, start),
        };
        for cell in shape {
            self.mirror.paint(patch, cell, brush);
        }
    }
}

fn carry(patch: &mut Patch, region: Region, from: Cell, to: Cell) -> Region {
    let shifted =
        |corner: u16, from: u16, to: u16| i32::from(corner) + i32::from(to) - i32::from(from);
    let row = shifted(region.first.row, from.row, to.row);
    let col = shifted(region.first.col, from.col, to.col);
    let piece = patch.copy(region);
    let place = Region::placed(row, col, region.extent(), patch.extent());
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
    let here = easel.cursor;
    let is_down = easel.stroke.is_some();
    let next = |way| workshop.draft().cells.extent().neighbour(here, way).unwrap_or(here);
    let down = Pen::Down { cell: here, erasing: false };
    let is_instant = matches!(easel.tool, Tool::Pencil | Tool::Fill)
        || (easel.brush.is_single() && easel.tool != Tool::Select);
    let (moves, end) = match *key {
        Cursor::Move(way) => (vec![Pen::Move(next(way))], next(way)),
        Cursor::Drag(way) if is_down => (vec![Pen::Move(next(way))], next(way)),
        Cursor::Drag(way) => (vec![down, Pen::Move(next(way)), Pen::Up], next(way)),
        Cursor::Press if is_down => (vec![Pen::Up], here),
        Cursor::Press if is_instant => (vec![down, Pen::Up], here),
        Cursor::Press => (vec![down], here),
    };
    easel.by_keyboard = true;
    for pen in moves {
        commands.trigger(pen);
    }
    commands.trigger(ReframeMain(Framing::Reveal(end)));
}

/// After an undo, a resize or a new draft, the board may have shrunk from under them.
fn stay_on_the_board(workshop: Res<Workshop>, mut easel: ResMut<Easel>) {
    let last = Region::whole(workshop.draft().cells.extent()).last;
    easel.cursor = Cell::new(easel.cursor.row.min(last.row), easel.cursor.col.min(last.col));
    if easel
        .selection
        .is_some_and(|region| region.last.row > last.row || region.last.col > last.col)
    {
        easel.selection = None;
    }
}
