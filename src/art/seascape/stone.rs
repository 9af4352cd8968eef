//! Fills an outline with stone. Its relief comes from the outline alone: stone with water just
//! above it is a ledge, stone with water just below is an overhang, and water below stone is in shade.

use emath::Rangef;
use resvg::tiny_skia::{FillRule, Mask, PathBuilder, Pixmap, Transform};

use super::painting::{Painting, blend};
use crate::art::{
    canvas::{Area, Canvas},
    palette::{self, INK},
    sheets::{self, STONE, Spot},
};

/// How many units a square of the grain covers.
const GRAIN_UNITS: f32 = 4.0;

impl Painting {
    /// The stone darkens from the top of `depths` to their bottom. Its ledges suit rocks of the size
    /// `relief`.
    pub fn stone(&mut self, outline: PathBuilder, depths: Rangef, relief: f32) {
        let Area { left, top, width, height } = self.area;
        let length = |units: f32| (units * relief).ceil() as usize;
        let [edge, overhang, shade, slope] = [0.035, 0.07, 0.13, 0.2].map(length);
        let margin = slope;
        let stride = width as usize + 2 * margin;
        let mask = Mask::new(stride as u32, height as u32 + 2 * margin as u32);
        let (Some(path), Some(mut mask)) = (outline.finish(), mask) else { return };
        let place =
            Transform::from_translate(margin as f32 - left as f32, margin as f32 - top as f32);
        mask.fill_path(&path, FillRule::EvenOdd, true, place);
        let is_stone = mask.data();

        let rim_at = |x: i32| {
            let along = (x as f32 - self.anchor.x) / self.unit;
            length(0.055 + 0.04 * (9.0 * along + (2.3 * along).sin()).sin().abs())
        };
        let rims: Vec<usize> = (left..left + width).map(rim_at).collect();
        let grain = self.grain();
        let period = grain.width() as i32;
        let (grain, _) = grain.data().as_chunks::<4>();
        let lit = palette::mix(self.look.stone, self.look.rim, 0.5);
        let (pixels, _) = self.canvas.pixels.data_mut().as_chunks_mut::<4>();
        for (row, line) in pixels.chunks_mut(width as usize).enumerate() {
            let y = top + row as i32;
            let depth = ((y as f32 - depths.min) / depths.span()).clamp(0.0, 1.0);
            let start = (y - self.anchor.y as i32).rem_euclid(period) * period;
            let mut stones = grain[start as usize..][..period as usize].to_vec();
            for stone in &mut stones {
                blend(stone, INK, (depth * depth * 70.0) as u8);
            }
            stones.rotate_left((left - self.anchor.x as i32).rem_euclid(period) as usize);
            for (col, (pixel, &stone)) in line.iter_mut().zip(stones.iter().cycle()).enumerate() {
                let here = (row + margin) * stride + margin + col;
                let cover = is_stone[here];
                let above = is_stone[here - shade * stride];
                if cover < u8::MAX && above > 0 {
                    blend(pixel, INK, above / 5);
                }
                if cover == 0 {
                    continue;
                }
                let beside = !is_stone[here - edge].min(is_stone[here + edge]);
                let under_a_ledge = !is_stone[here - slope * stride];
                let reliefs = [
                    (lit, beside.max(under_a_ledge) / 3),
                    (INK, !is_stone[here + overhang * stride] / 3),
                    (self.look.rim, !is_stone[here - rims[col] * stride]),
                ];
                let mut stone = stone;
                for (colour, amount) in reliefs {
                    if amount > 0 {
                        blend(&mut stone, colour, amount);
                    }
                }
                if cover == u8::MAX {
                    *pixel = stone;
                } else {
                    blend(pixel, [stone[0], stone[1], stone[2]], cover);
                }
            }
        }
    }

    fn grain(&self) -> Pixmap {
        let side = (GRAIN_UNITS * self.unit).ceil() as i32;
        let mut grain = Canvas::new(side, side);
        grain.clear(self.look.stone);
        sheets::stamp(&mut grain.pixels, &STONE, self.look.grain, Spot::WHOLE);
        grain.pixels
    }
}
