//! Where on the screen a board stands. All lengths are physical pixels, from the top left.

use bevy::prelude::*;

use super::{
    Phase,
    modes::MainBoard,
    sim::{CellIndex, Seas, Timeline},
};
use crate::rules::{Cell, Extent};

pub fn plugin(app: &mut App) {
    app.add_observer(frame)
        .add_observer(frame_main)
        .add_systems(Update, (follow_sharks, place_boards).chain().in_set(Phase::Arrange));
}

/// A board that has one is drawn.
#[derive(Component, Debug, Default)]
#[require(Placement)]
pub struct Stage {
    area: Rect,
    /// Doublings of the size at which the whole board fits.
    zoom: f32,
    /// How many cells the middle of the area is from the middle of the board.
    pan: Vec2,
    /// Where the shark was last seen.
    shark: Option<Cell>,
}

#[derive(EntityEvent, Clone, Copy, Debug)]
pub struct Reframe {
    pub entity: Entity,
    pub how: Framing,
}

#[derive(Clone, Copy, Debug)]
pub enum Framing {
    /// The panels left this much room.
    Area(Rect),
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

#[derive(Event, Clone, Copy, Debug)]
pub struct ReframeMain(pub Framing);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    pub area: Rect,
    pub extent: Extent,
    /// The top left corner of the board.
    pub origin: Vec2,
    /// The side of a cell. It is whole when there is detail, so that the art stays crisp.
    pub cell: f32,
}

impl Placement {
    /// Below this size a cell is a dot of colour.
    const SMALLEST_DETAIL: f32 = 12.0;
    const LARGEST_CELL: f32 = 256.0;

    pub fn has_detail(&self) -> bool {
        self.cell >= Self::SMALLEST_DETAIL
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_corners(self.origin, self.origin + size_of(self.extent) * self.cell)
    }

    /// The point at `place`, which counts columns and rows from the middle of the first cell.
    pub fn point(&self, place: Vec2) -> Vec2 {
        self.origin + (place + 0.5) * self.cell
    }

    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.point(place_of(cell))
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        self.bounds().contains(point).then(|| self.nearest_cell(point))
    }

    pub fn nearest_cell(&self, point: Vec2) -> Cell {
        let place = ((point - self.origin) / self.cell).min(size_of(self.extent) - 1.0);
        Cell::new(place.y as u16, place.x as u16)
    }

    /// The cells that can be seen. The area has a margin, which a zoomed board runs into.
    pub fn visible(&self) -> impl Iterator<Item = Cell> + use<> {
        let seen = self.area.inflate(self.area.height() / 8.0);
        let (first, last) = (self.nearest_cell(seen.min), self.nearest_cell(seen.max));
        (first.row..=last.row)
            .flat_map(move |row| (first.col..=last.col).map(move |col| Cell::new(row, col)))
    }
}

pub fn place_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.col.into(), cell.row.into())
}

fn size_of(extent: Extent) -> Vec2 {
    Vec2::new(extent.cols.into(), extent.rows.into())
}

impl Stage {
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

fn frame(reframe: On<Reframe>, mut stages: Query<(&mut Stage, &CellIndex)>) {
    let Ok((mut stage, index)) = stages.get_mut(reframe.entity) else { return };
    let extent = index.extent();
    let before = stage.placement(extent).cell;
    match reframe.how {
        Framing::Area(area) => stage.area = area,
        Framing::Pan(by) => stage.pan -= by / before,
        Framing::Reveal(cell) => {
            let point = stage.placement(extent).centre(cell);
            let middle = stage.area.inflate(-stage.area.size().min_element() / 4.0);
            stage.pan += (point - point.max(middle.min).min(middle.max)) / before;
        }
        Framing::Fit => (stage.zoom, stage.pan) = default(),
        Framing::Zoom { factor, about } => {
            let closest = (Placement::LARGEST_CELL / stage.fitting_cell(extent)).log2();
            let about = about.or(stage.shark_in_view(extent));
            stage.zoom = (stage.zoom + factor.log2()).min(closest).max(0.0);
            let (offset, after) = (
                about.map_or(Vec2::ZERO, |about| about - stage.area.center()),
                stage.placement(extent).cell,
            );
            stage.pan += offset / before - offset / after;
        }
    }
    stage.pan = stage.pan_within(extent, stage.placement(extent).cell);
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
    stages: Query<(Entity, &mut Stage, &CellIndex), With<Timeline>>,
    seas: Seas,
    mut commands: Commands,
) {
    for (entity, mut stage, index) in stages {
        let now = seas.shark(entity).map(|shark| shark.cell);
        let is_followed = stage.shark_in_view(index.extent()).is_some();
        if std::mem::replace(&mut stage.shark, now) != now
            && let Some(cell) = now.filter(|_| is_followed)
        {
            commands.trigger(Reframe { entity, how: Framing::Reveal(cell) });
        }
    }
}

fn place_boards(stages: Query<(&Stage, &CellIndex, &mut Placement)>) {
    for (stage, index, mut placement) in stages {
        placement.set_if_neq(stage.placement(index.extent()));
    }
}
