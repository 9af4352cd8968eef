//! The art as egui textures.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, Response, Sense, TextureHandle,
    TextureOptions, Ui, emath::GuiRounding, epaint::RectShape, pos2, vec2,
};
use resvg::tiny_skia::Pixmap;

use super::theme;
use crate::{
    level::catalogue::Waters,
    picture::{self, Art},
    rules::Position,
};

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

fn texture(ctx: &Context, key: impl Hash + Debug, draw: impl FnOnce() -> Pixmap) -> TextureHandle {
    let id = Id::new(key);
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let pixmap = draw();
        let size = [pixmap.width() as usize, pixmap.height() as usize];
        let image = ColorImage::from_rgba_premultiplied(size, pixmap.data());
        let texture = ctx.load_texture("art", image, TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

/// Paints at one texel to a pixel, unless that would be larger than `room`.
fn paint_texture(painter: &Painter, texture: &TextureHandle, room: Rect, tint: Color32) {
    let size = texture.size_vec2() / painter.pixels_per_point();
    let size = size * ((room.size() + vec2(1.0, 1.0)) / size).min_elem().min(1.0);
    let corner = (room.center() - size / 2.0).round_to_pixels(painter.pixels_per_point());
    painter.image(texture.id(), Rect::from_min_size(corner, size), WHOLE, tint);
}

pub fn paint(painter: &Painter, art: Art, centre: Pos2, height: f32, tint: Color32) {
    let pixels = (height * painter.pixels_per_point()).round() as u32;
    let texture = texture(painter.ctx(), (art, pixels), || art.draw(pixels));
    let room = Rect::from_center_size(centre, vec2(art.aspect(), 1.0) * height);
    paint_texture(painter, &texture, room, tint);
}

pub fn show(ui: &mut Ui, art: Art, height: f32, tint: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(art.aspect(), 1.0) * height, Sense::hover());
    paint(ui.painter(), art, rect.center(), height, tint);
    response
}

pub fn paint_thumbnail(painter: &Painter, position: &Position, room: Rect) {
    let pixels = room.size() * painter.pixels_per_point();
    let (width, height) = (pixels.x as u32, pixels.y as u32);
    let draw = || picture::thumbnail(position, width, height);
    let key = Id::new((position, width, height));
    paint_texture(painter, &texture(painter.ctx(), key, draw), room, Color32::WHITE);
}

/// Fills `room` with the lower part of those waters, where their scenery is.
pub fn paint_waters(painter: &Painter, waters: Waters, room: Rect) {
    let art = Art::Backdrop(waters);
    let texture = texture(painter.ctx(), art, || art.draw(360));
    let share = room.aspect_ratio() / art.aspect();
    let seen = if share > 1.0 { vec2(1.0, 1.0 / share) } else { vec2(share, 1.0) };
    let part = Rect::from_min_size(pos2(0.0, 1.0 - seen.y), seen);
    painter.add(
        RectShape::filled(room, theme::RADIUS, Color32::WHITE).with_texture(texture.id(), part),
    );
}
