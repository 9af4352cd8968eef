//! The tools. The pointer and the keyboard move the same pen.

use bevy::prelude::*;

use super::EditorState;
use crate::{
    editor::{
        Brush, Patch,
        shapes::{self, Mirror, Region},
    },
    game::{
        navigation::Mode,
        phase::Phase,
        presentation::{Framing, ReframeMain},
    },
    rules::{ArchSize, Cell, Content, Direction},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ToolState>()
        .add_observer(pick)
        .add_observer(pen)
        .add_observer(keyboard)
        .add_systems(OnExit(Mode::Design), |mut commands: Commands| commands.trigger(Pen::Up))
        .add_systems(Update, stay_on_the_board.in_set(Phase::Drive));
}

/// The shape that a stroke paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Line,
    Rectangle,
    Fill,
    Select,
}

/// The brush, the tool and the selection.
#[derive(Resource, Debug)]
pub struct ToolState {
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

impl Default for ToolState {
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

/// Chooses a brush or a tool.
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

/// What the pointer does on the draft.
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

/// What the keyboard does on the draft.
#[derive(Event, Clone, Copy, Debug)]
pub enum Cursor {
    Move(Direction),
    /// Moves with the pen down: it draws, or carries the selection.
    Drag(Direction),
    /// Puts the pen down, or lifts it.
    Press,
}

fn pick(pick: On<Pick>, mut tool_state: ResMut<ToolState>, mut commands: Commands) {
    commands.trigger(Pen::Up);
    match *pick {
        Pick::Brush(brush) => tool_state.take_up(brush),
        Pick::Arch => {
            if tool_state.holds(tool_state.arch()) {
                let wider = ArchSize::ALL.into_iter().find(|&size| size > tool_state.arch);
                tool_state.arch = wider.unwrap_or(ArchSize::Two);
            }
            let brush = tool_state.arch();
            tool_state.take_up(brush);
        }
        Pick::Current => {
            if tool_state.holds(tool_state.current()) {
                tool_state.flow = tool_state.flow.clockwise();
            }
            let brush = tool_state.current();
            tool_state.take_up(brush);
        }
        Pick::Tool(tool) => tool_state.tool = tool,
        Pick::MirrorAcross => tool_state.mirror.across = !tool_state.mirror.across,
        Pick::MirrorDown => tool_state.mirror.down = !tool_state.mirror.down,
    }
    if tool_state.tool != Tool::Select {
        tool_state.selection = None;
    }
}

fn pen(pen: On<Pen>, mut tool_state: ResMut<ToolState>, mut editor: ResMut<EditorState>) {
    let extent = editor.draft().cells.extent();
    match *pen {
        Pen::Down { cell, .. } | Pen::Move(cell) if !extent.contains(cell) => {}
        Pen::Down { cell, erasing } => {
            editor.history.settle();
            tool_state.cursor = cell;
            tool_state.begin_stroke(cell, erasing);
            tool_state.extend_stroke(cell, &mut editor);
        }
        Pen::Move(cell) => {
            tool_state.cursor = cell;
            if tool_state.stroke.is_some_and(|stroke| stroke.last != cell) {
                tool_state.extend_stroke(cell, &mut editor);
            }
        }
        Pen::Up if tool_state.stroke.is_some() => {
            tool_state.stroke = None;
            editor.history.settle();
        }
        Pen::Cancel if tool_state.stroke.is_some() => {
            tool_state.stroke = None;
            editor.history.revert();
        }
        Pen::Up | Pen::Cancel => {}
    }
}

impl ToolState {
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

    fn extend_stroke(&mut self, cell: Cell, editor: &mut EditorState) {
        let Some(stroke) = &mut self.stroke else { return };
        let Stroke { start, last, tool, brush, carried } = *stroke;
        stroke.last = cell;
        // A pencil adds to its stroke. Any other tool draws its whole shape afresh.
        let adds = tool == Tool::Pencil && !brush.is_single();
        let draft = if adds { editor.history.change() } else { editor.history.revert() };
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
    mut tool_state: ResMut<ToolState>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    let here = tool_state.cursor;
    let is_down = tool_state.stroke.is_some();
    let next = |way| editor.draft().cells.extent().neighbour(here, way).unwrap_or(here);
    let down = Pen::Down { cell: here, erasing: false };
    let is_instant = matches!(tool_state.tool, Tool::Pencil | Tool::Fill)
        || (tool_state.brush.is_single() && tool_state.tool != Tool::Select);
    let (moves, end) = match *key {
        Cursor::Move(way) => (vec![Pen::Move(next(way))], next(way)),
        Cursor::Drag(way) if is_down => (vec![Pen::Move(next(way))], next(way)),
        Cursor::Drag(way) => (vec![down, Pen::Move(next(way)), Pen::Up], next(way)),
        Cursor::Press if is_down => (vec![Pen::Up], here),
        Cursor::Press if is_instant => (vec![down, Pen::Up], here),
        Cursor::Press => (vec![down], here),
    };
    tool_state.by_keyboard = true;
    for pen in moves {
        commands.trigger(pen);
    }
    commands.trigger(ReframeMain(Framing::Reveal(end)));
}

/// After an undo, a resize or a new draft, the board may have shrunk from under them.
fn stay_on_the_board(editor: Res<EditorState>, mut tool_state: ResMut<ToolState>) {
    let last = Region::whole(editor.draft().cells.extent()).last;
    tool_state.cursor =
        Cell::new(tool_state.cursor.row.min(last.row), tool_state.cursor.col.min(last.col));
    if tool_state
        .selection
        .is_some_and(|region| region.last.row > last.row || region.last.col > last.col)
    {
        tool_state.selection = None;
    }
}
