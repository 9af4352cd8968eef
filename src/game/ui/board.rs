//! A board's place among the panels. It is one widget, and all of the board's input comes through
//! it, so that a click or a scroll on a panel never reaches the board.

use bevy::{
    ecs::query::QueryData,
    prelude::{self as bevy_math, Commands, Entity, Has},
};
use bevy_egui::egui::{
    Align2, Color32, FontId, Id, Order, Painter, PointerButton, Pos2, Rect, Response, Sense, Ui,
    Vec2, WidgetType, accesskit::Role, pos2, vec2,
};

use super::{
    Device, Fingers,
    access::{self, RestingFocus},
    fingers::Gesture,
    hud, queue, theme, widgets,
};
use crate::{
    game::{
        presentation::{AsGame, BoardViewport, Framing, MainBoard, Placement, Reframe},
        sim::CellIndex,
    },
    i18n::say,
    rules::{Cell, Direction},
};

/// Around the board, for the numbers of its rows and columns.
const MARGIN: f32 = 26.0;
const TITLE_HEIGHT: f32 = 34.0;

/// A board that is on show.
#[derive(QueryData)]
pub struct ShownBoard {
    pub entity: Entity,
    pub index: &'static CellIndex,
    is_game: Has<AsGame>,
    is_main: Has<MainBoard>,
    viewport: &'static BoardViewport,
    placement: &'static Placement,
}

/// The egui widget that lies over a board and takes its input.
pub struct BoardWidget {
    pub(super) entity: Entity,
    pub(super) is_game: bool,
    placement: Placement,
    pub response: Response,
    pub painter: Painter,
}

impl BoardWidget {
    pub fn show(
        ui: &mut Ui,
        room: Rect,
        on_screen: &ShownBoardItem,
        commands: &mut Commands,
    ) -> Self {
        Self::within(ui, room, room, on_screen, commands)
    }

    /// The board fits `inner`, and may use all of `room` when it is zoomed.
    pub fn within(
        ui: &mut Ui,
        room: Rect,
        inner: Rect,
        on_screen: &ShownBoardItem,
        commands: &mut Commands,
    ) -> Self {
        let entity = on_screen.entity;
        let response = ui.interact(room, Id::new(("board", entity)), Sense::CLICK | Sense::DRAG);
        let painter = ui.painter_at(room);
        let mut board = Self {
            entity,
            is_game: on_screen.is_game,
            placement: *on_screen.placement,
            response,
            painter,
        };
        let right = if Device::of(ui).is_compact() { 12.0 } else { MARGIN };
        let within_numbers =
            Rect::from_min_max(inner.min + Vec2::splat(MARGIN), inner.max - vec2(right, 8.0));
        let area = if on_screen.is_game { inner } else { within_numbers };
        let [area, room] = [area, room].map(|rect| {
            bevy_math::Rect::from_corners(board.pixel(rect.min), board.pixel(rect.max))
        });
        if (area, room) != (board.placement.area, board.placement.room) {
            board.placement = on_screen.viewport.placement_in(area, room, on_screen.index.extent());
            board.reframe(Framing::Area { area, room }, commands);
        }
        let cells = ui.interact(board.bounds(), board.response.id.with("cells"), Sense::hover());
        access::set_role(&cells, Role::Application, &say!(ui, "board-name"));
        if on_screen.is_main {
            RestingFocus::set(ui, Some(cells.id));
        }
        if !on_screen.is_game {
            board.number_lines();
        }
        board
    }

    /// The wheel zooms. The middle button pans, and so does any other that is `free`. Two fingers
    /// do both.
    pub fn zoom_and_pan(&self, free: &[PointerButton], commands: &mut Commands) {
        let fingers = Fingers::of(&self.response.ctx);
        if fingers.are_pinching {
            self.follow_pinch(&fingers.gestures, commands);
            return;
        }
        if let Some(pointer) = self.response.hover_pos() {
            let factor = (self.response.ctx)
                .input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp2());
            if factor != 1.0 {
                self.reframe(Framing::Zoom { factor, about: Some(self.pixel(pointer)) }, commands);
            }
        }
        let mut buttons = free.iter().chain(&[PointerButton::Middle]);
        if buttons.any(|&button| self.response.dragged_by(button)) {
            self.reframe(Framing::Pan(self.pixel(self.response.drag_delta().to_pos2())), commands);
        }
    }

    fn follow_pinch(&self, gestures: &[Gesture], commands: &mut Commands) {
        for gesture in gestures {
            if let Gesture::Pinch { from, about, factor, moved } = *gesture
                && self.is_open_at(from)
            {
                self.reframe(Framing::Pan(self.pixel(moved.to_pos2())), commands);
                self.reframe(Framing::Zoom { factor, about: Some(self.pixel(about)) }, commands);
            }
        }
    }

    pub fn swipes(&self) -> impl Iterator<Item = Direction> {
        Fingers::of(&self.response.ctx).gestures.into_iter().filter_map(|gesture| match gesture {
            Gesture::Swipe { from, way } if self.is_open_at(from) => Some(way),
            _ => None,
        })
    }

    /// Whether that point is in the board's room, with nothing over it.
    pub fn is_open_at(&self, point: Pos2) -> bool {
        let layer = self.response.ctx.layer_id_at(point);
        self.response.rect.contains(point)
            && layer.is_none_or(|layer| layer.order == Order::Background)
    }

    fn reframe(&self, how: Framing, commands: &mut Commands) {
        commands.trigger(Reframe { entity: self.entity, how });
        self.response.ctx.request_repaint();
    }

    fn pixel(&self, point: Pos2) -> bevy_math::Vec2 {
        bevy_math::Vec2::new(point.x, point.y) * self.painter.pixels_per_point()
    }

    fn point(&self, pixel: bevy_math::Vec2) -> Pos2 {
        pos2(pixel.x, pixel.y) / self.painter.pixels_per_point()
    }

    pub fn bounds(&self) -> Rect {
        let bounds = self.placement.bounds();
        Rect::from_min_max(self.point(bounds.min), self.point(bounds.max))
    }

    /// The side of a cell, in points.
    pub fn side(&self) -> f32 {
        self.placement.cell / self.painter.pixels_per_point()
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.point(self.placement.centre(cell))
    }

    pub fn square(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.side()))
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.painter.clip_rect().intersects(self.square(cell))
    }

    pub fn nearest_cell(&self, point: Pos2) -> Cell {
        self.placement.nearest_cell(self.pixel(point))
    }

    pub fn hovered(&self) -> Option<Cell> {
        let pointer =
            self.response.hover_pos().filter(|_| !Fingers::of(&self.response.ctx).are_in_use);
        self.placement.cell_at(self.pixel(pointer?))
    }

    /// A finger cannot hover, so it picks a cell by a tap, and lets go of it by another.
    pub fn picked(&self) -> Option<Cell> {
        let ctx = &self.response.ctx;
        let before: Option<Cell> = ctx.data(|data| data.get_temp(self.response.id)).flatten();
        let picked = match self.clicked(PointerButton::Primary) {
            _ if !Fingers::of(ctx).are_in_use => None,
            _ if !self.response.clicked() => before,
            tapped => tapped.filter(|_| tapped != before),
        };
        ctx.data_mut(|data| data.insert_temp(self.response.id, picked));
        picked
    }

    pub fn clicked(&self, button: PointerButton) -> Option<Cell> {
        let is_click =
            self.response.clicked_by(button) && !Fingers::of(&self.response.ctx).are_pinching;
        let pointer = self.response.interact_pointer_pos().filter(|_| is_click);
        self.placement.cell_at(self.pixel(pointer?))
    }

    fn number_lines(&self) {
        let bounds = self.bounds();
        let extent = self.placement.extent;
        let room = if extent.cols > 100 { 28.0 } else { 18.0 };
        let every =
            [1, 2, 5, 10, 20].into_iter().find(|&n| self.side() * n as f32 >= room).unwrap_or(50);
        let colours = theme::of(self.painter.ctx());
        let size = theme::text_size(self.painter.ctx(), 11.0).min(15.0);
        let number = |at: Pos2, anchor: Align2, line: u16| {
            let text = self.painter.layout_no_wrap(
                line.to_string(),
                FontId::proportional(size),
                colours.text,
            );
            let place = anchor.anchor_size(at, text.size());
            self.painter.rect_filled(place.expand2(vec2(3.0, 0.0)), 5.0, colours.inverse);
            self.painter.galley(place.min, text, colours.text);
        };
        for col in (0..extent.cols).step_by(every) {
            number(
                pos2(self.centre(Cell::new(0, col)).x, bounds.top() - 4.0),
                Align2::CENTER_BOTTOM,
                col,
            );
        }
        for row in (0..extent.rows).step_by(every) {
            number(
                pos2(bounds.left() - 6.0, self.centre(Cell::new(row, 0)).y),
                Align2::RIGHT_CENTER,
                row,
            );
        }
    }
}

pub fn caption_height(ui: &Ui) -> f32 {
    theme::text_size(ui, 52.0)
}

/// What is left of `ui`, as room for a board and a strip beneath it for a caption.
pub fn with_caption(ui: &Ui) -> (Rect, Rect) {
    let [board, caption, _] = stacked(ui, ui.available_rect_before_wrap(), false);
    (board, caption)
}

/// From the top: room for a board, for its caption, and for its queue.
pub fn stacked(ui: &Ui, room: Rect, has_a_queue: bool) -> [Rect; 3] {
    let (above, queue) =
        room.split_top_bottom_at_y(room.bottom() - if has_a_queue { queue::HEIGHT } else { 0.0 });
    let (board, caption) = above.split_top_bottom_at_y(above.bottom() - caption_height(ui));
    [board, caption, queue]
}

/// The middle of `room`, no higher than two square boards side by side need with their titles and `below`.
pub fn room_for_two(room: Rect, below: f32) -> Rect {
    let spare = room.height() - room.width() / 2.0 - TITLE_HEIGHT - below;
    room.shrink2(vec2(0.0, (spare / 2.0).max(0.0)))
}

/// Writes a title at the top of `room`, and gives the rest of it.
pub fn titled(ui: &Ui, room: Rect, title: String, colour: Color32) -> Rect {
    let (heading, rest) = room.split_top_bottom_at_y(room.top() + TITLE_HEIGHT);
    let size = if room.width() < 260.0 { theme::BODY } else { theme::LARGE };
    // A zoomed board runs under it.
    let text = ui.painter().layout_no_wrap(title.clone(), FontId::proportional(size), colour);
    let place = Align2::CENTER_BOTTOM.anchor_size(heading.center_bottom(), text.size());
    ui.painter().rect_filled(place.expand2(vec2(12.0, 3.0)), 15.0, theme::of(ui).panel);
    widgets::paint_bold(ui.painter(), place.min, text, colour);
    hud::name(ui, place, &title);
    rest
}

/// One sentence about what the board shows.
pub fn caption(ui: &Ui, strip: Rect, text: &str, accent: Color32) -> Response {
    let galley = widgets::fitted(
        ui.painter(),
        text,
        theme::text_size(ui, if strip.width() < 480.0 { 13.0 } else { 15.0 }),
        strip.width() - 52.0,
        3,
    );
    let pill =
        Rect::from_center_size(strip.center() - vec2(0.0, 2.0), galley.size() + vec2(44.0, 12.0));
    ui.painter().rect_filled(pill, 15.0, theme::of(ui).panel);
    ui.painter().circle_filled(pill.left_center() + vec2(16.0, 0.0), 4.0, accent);
    ui.painter().galley(pill.min + vec2(29.0, 6.0), galley, theme::of(ui).text);
    let response = ui.interact(
        pill,
        Id::new(("caption", strip.left() as i32, strip.top() as i32)),
        Sense::hover(),
    );
    widgets::describe(&response, WidgetType::Label, text);
    response
}
