//! Fitting a board to the room that it has, and zooming and panning it there.

use bevy::prelude::*;

use super::{MainBoard, Placement, placement::size_of};
use crate::{
    game::{
        phase::Phase,
        sim::{BoardReader, CellIndex, Timeline},
    },
    rules::{Cell, Extent},
};

pub fn plugin(app: &mut App) {
    app.add_observer(frame)
        .add_observer(frame_main)
        .add_systems(Update, (follow_sharks, place_boards).chain().in_set(Phase::Arrange));
}

/// A board that has one is drawn.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Placement)]
pub struct BoardViewport {
    area: Rect,
    room: Rect,
    /// Doublings of the size at which the whole board fits.
    zoom: f32,
    /// How many cells the middle of the area is from the middle of the board.
    pan: Vec2,
    /// Where the shark was last seen.
    shark: Option<Cell>,
}

/// Changes which part of one board is on the screen.
#[derive(EntityEvent, Clone, Copy, Debug)]
pub struct Reframe {
    pub entity: Entity,
    pub how: Framing,
}

/// A change to the view of a board.
#[derive(Clone, Copy, Debug)]
pub enum Framing {
    /// The panels left this much room, and the board is to fit that area of it.
    Area {
        area: Rect,
        room: Rect,
    },
    /// About a point, or else the shark if it is in view, or else the middle.
    Zoom {
        factor: f32,
        about: Option<Vec2>,
    },
    Pan(Vec2),
    /// Pans no more than it takes to see that cell and what is around it.
    Reveal(Cell),
    Fit,
}

impl Framing {
    pub fn zoom(factor: f32) -> Self {
        Self::Zoom { factor, about: None }
    }

    /// By one press of a key.
    pub fn pan(right: f32, down: f32) -> Self {
        Self::Pan(Vec2::new(right, down) * 96.0)
    }
}

/// A [`Reframe`] of the main board.
#[derive(Event, Clone, Copy, Debug)]
pub struct ReframeMain(pub Framing);

impl BoardViewport {
    /// Where the board will be once it has been given that area.
    pub fn placement_in(&self, area: Rect, room: Rect, extent: Extent) -> Placement {
        Self { area, room, ..*self }.placement(extent)
    }

    fn fitting_cell(&self, extent: Extent) -> f32 {
        // A tiny board would be all shark if it filled the area.
        let largest = (self.area.size().min_element() / 4.5).min(Placement::LARGEST_CELL);
        (self.area.size() / size_of(extent)).min_element().min(largest).max(0.25)
    }

    fn placement(&self, extent: Extent) -> Placement {
        let cell = self.fitting_cell(extent) * self.zoom.exp2();
        let cell = if cell < Placement::SMALLEST_DETAIL { cell } else { cell.floor() };
        let middle = size_of(extent) / 2.0 + self.pan_within(extent, cell);
        Placement {
            area: self.area,
            room: self.room,
            extent,
            cell,
            origin: (self.area.center() - middle * cell).round(),
        }
    }

    fn shark_in_view(&self, extent: Extent) -> Option<Vec2> {
        self.shark
            .map(|cell| self.placement(extent).centre(cell))
            .filter(|&at| self.area.contains(at))
    }

    /// The pan, held so that no edge of the board comes away from the edge of the area.
    fn pan_within(&self, extent: Extent, cell: f32) -> Vec2 {
        let slack = ((size_of(extent) - self.area.size() / cell) / 2.0).max(Vec2::ZERO);
        self.pan.clamp(-slack, slack)
    }
}

fn frame(
    reframe: On<Reframe>,
    mut boards: Query<(&mut BoardViewport, &mut Placement, &CellIndex)>,
) {
    let Ok((mut viewport, mut placement, index)) = boards.get_mut(reframe.entity) else { return };
    let extent = index.extent();
    let before = viewport.placement(extent).cell;
    match reframe.how {
        Framing::Area { area, room } => {
            // At once, since the panels have drawn this frame by it.
            *placement = viewport.placement_in(area, room, extent);
            viewport.area = area;
            viewport.room = room;
        }
        Framing::Pan(by) => viewport.pan -= by / before,
        Framing::Reveal(cell) => {
            let point = viewport.placement(extent).centre(cell);
            let middle = viewport.area.inflate(-viewport.area.size().min_element() / 4.0);
            viewport.pan += (point - point.max(middle.min).min(middle.max)) / before;
        }
        Framing::Fit => *viewport = BoardViewport { zoom: 0.0, pan: Vec2::ZERO, ..*viewport },
        Framing::Zoom { factor, about } => {
            let closest = (Placement::LARGEST_CELL / viewport.fitting_cell(extent)).log2();
            let about = about.or(viewport.shark_in_view(extent));
            viewport.zoom = (viewport.zoom + factor.log2()).min(closest).max(0.0);
            let offset = about.map_or(Vec2::ZERO, |about| about - viewport.area.center());
            let after = viewport.placement(extent).cell;
            viewport.pan += offset / before - offset / after;
        }
    }
    viewport.pan = viewport.pan_within(extent, viewport.placement(extent).cell);
}

fn frame_main(
    how: On<ReframeMain>,
    board: Single<Entity, With<MainBoard>>,
    mut commands: Commands,
) {
    commands.trigger(Reframe { entity: *board, how: how.0 });
}

/// A shark that is in view is kept there. Panning away from it lets it go.
fn follow_sharks(
    boards: Query<(Entity, &mut BoardViewport, &CellIndex), With<Timeline>>,
    reader: BoardReader,
    mut commands: Commands,
) {
    for (entity, mut viewport, index) in boards {
        let now = reader.shark(entity).map(|shark| shark.cell);
        let is_followed = viewport.shark_in_view(index.extent()).is_some();
        let has_moved = viewport.shark != now;
        viewport.shark = now;
        if has_moved
            && is_followed
            && let Some(cell) = now
        {
            commands.trigger(Reframe { entity, how: Framing::Reveal(cell) });
        }
    }
}

fn place_boards(boards: Query<(&BoardViewport, &CellIndex, &mut Placement)>) {
    for (viewport, index, mut placement) in boards {
        placement.set_if_neq(viewport.placement(index.extent()));
    }
}
