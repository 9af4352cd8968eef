//! The art as egui textures.

use std::{collections::HashMap, fmt::Debug, hash::Hash};

use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions,
    emath::{GuiRounding, Rot2},
    epaint::RectShape,
    pos2, vec2,
};
use resvg::tiny_skia::Pixmap;

use crate::{
    art::{
        self, Art,
        seascape::{self, DiveStretch},
    },
    level::catalogue::SeaTheme,
    rules::Position,
};

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// Beyond this, the textures that are not on the screen are dropped.
const MOST_BYTES: usize = 24 << 20;

/// Each texture, with the last of egui's passes that painted it.
#[derive(Clone, Default)]
struct TextureCache(HashMap<Id, (TextureHandle, u64)>);

fn with_cache<R>(ctx: &Context, change: impl FnOnce(&mut TextureCache) -> R) -> R {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

fn texture(ctx: &Context, key: impl Hash + Debug, draw: impl FnOnce() -> Pixmap) -> TextureHandle {
    let id = Id::new(key);
    let now = ctx.cumulative_pass_nr();
    let kept = with_cache(ctx, |cache| {
        let (texture, last_painted) = cache.0.get_mut(&id)?;
        *last_painted = now;
        Some(texture.clone())
    });
    kept.unwrap_or_else(|| {
        let pixmap = draw();
        let size = [pixmap.width() as usize, pixmap.height() as usize];
        let image = ColorImage::from_rgba_premultiplied(size, pixmap.data());
        let texture = ctx.load_texture("art", image, TextureOptions::LINEAR);
        with_cache(ctx, |cache| {
            if cache.0.values().map(|(texture, _)| texture.byte_size()).sum::<usize>() > MOST_BYTES
            {
                cache.0.retain(|_, (_, last_painted)| *last_painted + 1 >= now);
            }
            cache.0.insert(id, (texture.clone(), now));
        });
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

/// Mirrored if `facing` is below zero, and turned clockwise by `angle`.
pub fn paint_turned(
    painter: &Painter,
    art: Art,
    centre: Pos2,
    height: f32,
    facing: f32,
    angle: f32,
) {
    let pixels = (height * painter.pixels_per_point()).round() as u32;
    let texture = texture(painter.ctx(), (art, pixels), || art.draw(pixels));
    let mut mesh = Mesh::with_texture(texture.id());
    mesh.add_rect_with_uv(
        Rect::from_center_size(centre, vec2(facing, 1.0) * height),
        WHOLE,
        Color32::WHITE,
    );
    mesh.rotate(Rot2::from_angle(angle), centre);
    painter.add(mesh);
}

pub fn paint_thumbnail(painter: &Painter, position: &Position, room: Rect) {
    let pixels = room.size() * painter.pixels_per_point();
    let (width, height) = (pixels.x as u32, pixels.y as u32);
    let draw = || art::thumbnail(position, width, height);
    let texture = texture(painter.ctx(), Id::new((position, width, height)), draw);
    paint_rounded(painter, &texture, room, 6);
}

fn paint_rounded(painter: &Painter, texture: &TextureHandle, room: Rect, radius: u8) {
    let room = room.round_to_pixels(painter.pixels_per_point());
    painter.add(RectShape::filled(room, radius, Color32::WHITE).with_texture(texture.id(), WHOLE));
}

/// How many pixels a point of scenery is painted with. It is soft, and can bear some stretching.
fn scenery_scale(painter: &Painter, room: Rect) -> f32 {
    const MOST_PIXELS: f32 = 1.4e6;
    const LONGEST_SIDE: f32 = 2048.0;
    let most = (MOST_PIXELS / room.area()).sqrt().min(LONGEST_SIDE / room.size().max_elem());
    painter.pixels_per_point().min(most)
}

fn pixels(points: f32, scale: f32) -> i32 {
    ((points * scale).round() as i32).max(1)
}

pub fn paint_shore(painter: &Painter, theme: SeaTheme, room: Rect, radius: u8) {
    let scale = scenery_scale(painter, room);
    let [width, height] = [room.width(), room.height()].map(|length| pixels(length, scale));
    let draw = || seascape::shore(theme, width, height);
    paint_rounded(painter, &texture(painter.ctx(), (theme, width, height), draw), room, radius);
}

/// `themes` are the one above, its own and the one below, and `channel` is in points.
pub fn paint_dive(
    painter: &Painter,
    themes: (Option<SeaTheme>, SeaTheme, Option<SeaTheme>),
    room: Rect,
    channel: f32,
) {
    let scale = scenery_scale(painter, room);
    let [width, height, channel] =
        [room.width(), room.height(), channel].map(|length| pixels(length, scale));
    let (above, theme, below) = themes;
    let stretch = DiveStretch { above, theme, below, width, height, channel };
    painter.image(
        texture(painter.ctx(), stretch, || stretch.paint()).id(),
        room,
        WHOLE,
        Color32::WHITE,
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn textures_that_leave_the_screen_are_dropped_and_those_on_it_stay() {
        let ctx = Context::default();
        let megabyte = || Pixmap::new(512, 512).unwrap();
        let mut lasting = std::collections::HashSet::new();
        for passing in 0..60 {
            let mut output = ctx.run_ui(Default::default(), |ui| {
                drop(texture(ui, passing, megabyte));
                lasting.insert(texture(ui, "logo", megabyte).id());
            });
            output.textures_delta.clear();
        }
        assert_eq!(lasting.len(), 1);
        assert!(ctx.tex_manager().read().num_allocated() <= (MOST_BYTES >> 20) + 2);
    }
}
