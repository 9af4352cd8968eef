//! Reorders egui's shapes so that they need fewer draw calls, which are dear in a browser.
//!
//! Text and plain shapes share a texture, but each icon between them starts a new call and ends it.
//! So icons are put off until something is about to cover one of them.

use bevy::prelude::*;
use bevy_egui::{
    EguiFullOutput, EguiPostUpdateSet,
    egui::{Rect, Shape, TextureId, epaint::ClippedShape},
};

pub fn plugin(app: &mut App) {
    let before_tessellation =
        batch_shapes.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, before_tessellation);
}

fn batch_shapes(mut output: Single<&mut EguiFullOutput>) {
    if let Some(output) = &mut output.0 {
        output.shapes = batched(std::mem::take(&mut output.shapes));
    }
}

fn batched(shapes: Vec<ClippedShape>) -> Vec<ClippedShape> {
    let mut ordered = Vec::with_capacity(shapes.len());
    let mut icons: Vec<(Rect, ClippedShape)> = Vec::new();
    for shape in shapes {
        let bounds = shape.shape.visual_bounding_rect().intersect(shape.clip_rect);
        if icons.iter().any(|(icon, _)| icon.intersects(bounds)) {
            ordered.extend(by_texture(&mut icons));
        }
        if matches!(shape.shape, Shape::Mesh(_)) && shape.shape.texture_id() != TextureId::default()
        {
            icons.push((bounds, shape));
        } else {
            ordered.push(shape);
        }
    }
    ordered.extend(by_texture(&mut icons));
    ordered
}

/// None of them overlap, so their order is free.
fn by_texture(icons: &mut Vec<(Rect, ClippedShape)>) -> impl Iterator<Item = ClippedShape> {
    icons.sort_by_key(|(_, icon)| icon.shape.texture_id());
    icons.drain(..).map(|(_, icon)| icon)
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Color32, pos2, vec2};

    use super::*;

    #[test]
    fn icons_wait_for_the_end_unless_something_covers_them() {
        let at = |x| Rect::from_min_size(pos2(x, 0.0), vec2(10.0, 10.0));
        let icon = |x| Shape::image(TextureId::Managed(1), at(x), at(0.0), Color32::WHITE);
        let plain = |x| Shape::rect_filled(at(x), 0.0, Color32::WHITE);
        let clipped = |shapes: [Shape; 5]| {
            shapes.map(|shape| ClippedShape { clip_rect: Rect::EVERYTHING, shape }).to_vec()
        };
        let drawn = clipped([icon(0.0), plain(20.0), icon(20.0), plain(40.0), plain(5.0)]);
        let expected = clipped([plain(20.0), plain(40.0), icon(0.0), icon(20.0), plain(5.0)]);
        assert_eq!(batched(drawn), expected);
    }
}
