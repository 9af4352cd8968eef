//! The art as egui textures.

use std::{collections::HashMap, fmt::Debug, hash::Hash};

use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, Response, Sense, TextureHandle,
    TextureOptions, Ui, emath::GuiRounding, epaint::RectShape, pos2, vec2,
};
use resvg::tiny_skia::Pixmap;

use super::theme;
use crate::{
    art::{self, Art},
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

pub fn show(ui: &mut Ui, art: Art, height: f32, tint: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(art.aspect(), 1.0) * height, Sense::hover());
    paint(ui.painter(), art, rect.center(), height, tint);
    response
}

pub fn paint_thumbnail(painter: &Painter, position: &Position, room: Rect) {
    let pixels = room.size() * painter.pixels_per_point();
    let (width, height) = (pixels.x as u32, pixels.y as u32);
    let draw = || art::thumbnail(position, width, height);
    let key = Id::new((position, width, height));
    paint_texture(painter, &texture(painter.ctx(), key, draw), room, Color32::WHITE);
}

/// Fills `room` with the lower part of that theme, where its scenery is.
pub fn paint_sea_theme(painter: &Painter, sea_theme: SeaTheme, room: Rect) {
    let art = Art::Backdrop(sea_theme);
    let texture = texture(painter.ctx(), art, || art.draw(360));
    let share = room.aspect_ratio() / art.aspect();
    let seen = if share > 1.0 { vec2(1.0, 1.0 / share) } else { vec2(share, 1.0) };
    let part = Rect::from_min_size(pos2(0.0, 1.0 - seen.y), seen);
    painter.add(
        RectShape::filled(room, theme::RADIUS, Color32::WHITE).with_texture(texture.id(), part),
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
