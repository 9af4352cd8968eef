//! A run as an animated GIF, or one moment of it as a PNG.

use std::{collections::HashMap, ops::RangeInclusive};

use color_quant::NeuQuant;
use resvg::tiny_skia::Pixmap;
use serde::{Deserialize, Serialize};

use super::scene::{Painter, Scene};
use crate::rules::{Direction, Run, Searcher};

// In hundredths of a second.
const STEP: u16 = 16;
const RING: u16 = 14;
const VERDICT: u16 = 50;
const LAST: u16 = 250;
/// However wide a wave is, it spreads in this many frames at most.
const WAVE_FRAMES: usize = 4;
const TRANSPARENT: u8 = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Medium {
    Gif,
    /// The first of the seconds alone.
    Png,
}

impl Medium {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Gif => "gif",
            Self::Png => "png",
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Film {
    pub run: Run,
    pub medium: Medium,
    /// They end with the run, if that is sooner.
    pub seconds: RangeInclusive<u64>,
    pub shows_search: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TooLong {
    pub seconds: u64,
}

impl TooLong {
    pub const MOST_SECONDS: u64 = 1200;
}

impl Film {
    /// `progress` gets the seconds done and their total. If it says no, the film ends there.
    pub fn encode(&self, mut progress: impl FnMut(u64, u64) -> bool) -> Result<Vec<u8>, TooLong> {
        let last = self.run.seconds().min(*self.seconds.end());
        let first = last.min(*self.seconds.start());
        let extent = self.run.start().board.extent();
        let cell = (640 / u32::from(extent.rows.max(extent.cols))).clamp(3, 64);
        let mut painter = Painter::with_header(extent, cell);
        let mut still = |second| {
            let mut last_frame = None;
            self.frames(second, &mut painter, |picture, _| last_frame = Some(picture.clone()));
            last_frame.expect("every second has a frame")
        };
        if self.medium == Medium::Png {
            return Ok(png(&still(first)));
        }
        if last - first > TooLong::MOST_SECONDS {
            return Err(TooLong { seconds: last - first });
        }
        let mut gif = Gif::new(
            &[0, 1, 2, 3].map(|part| still(self.hunt_before(first + (last - first) * part / 3))),
        );
        for second in first..=last {
            if !progress(second - first, last - first) {
                break;
            }
            self.frames(second, &mut painter, |picture, delay| {
                gif.add(picture, if second == last && delay != RING { LAST } else { delay });
            });
        }
        Ok(gif.encoder.into_inner().expect("memory takes any write"))
    }

    fn hunt_before(&self, second: u64) -> u64 {
        self.run.meals_by(second).last().map_or(0, |meal| meal.second())
    }

    /// One frame, or before a swim several, each with how long it stays.
    fn frames(&self, second: u64, painter: &mut Painter, mut show: impl FnMut(&Pixmap, u16)) {
        let position = &self.run.position_at(second);
        let steps = self.run.steps().iter().take(second as usize);
        let rival_steps = self.run.rival_steps().iter().take(second as usize).flatten();
        let scene = Scene {
            position,
            wave: None,
            faces_left: faces_left_after(steps),
            rival_faces_left: faces_left_after(rival_steps),
        };
        let is_choosing = self.shows_search && self.hunt_before(second) == second;
        let hunt = is_choosing.then(|| Searcher::default().hunt(&position.board, &position.shark));
        let Some(hunt) = hunt.filter(|hunt| hunt.prey.is_some()) else {
            show(painter.paint(&scene), STEP);
            return;
        };
        for radius in (0..hunt.radius()).step_by(hunt.radius().div_ceil(WAVE_FRAMES)) {
            show(painter.paint(&Scene { wave: Some((&hunt, radius)), ..scene }), RING);
        }
        show(painter.paint(&Scene { wave: Some((&hunt, hunt.radius())), ..scene }), VERDICT);
    }
}

fn faces_left_after<'a>(mut steps: impl DoubleEndedIterator<Item = &'a Direction>) -> bool {
    steps.rfind(|step| step.is_sideways()) == Some(&Direction::Left)
}

fn png(picture: &Pixmap) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    // The picture is opaque, so its premultiplied colours are the plain ones.
    encoder
        .write_header()
        .and_then(|mut png| png.write_image_data(picture.data()))
        .expect("memory takes any write");
    bytes
}

/// One palette for all frames, so that nothing flickers, and only changed pixels in each.
struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    palette: NeuQuant,
    known: HashMap<[u8; 4], u8>,
    shown: Vec<[u8; 4]>,
}

impl Gif {
    fn new(samples: &[Pixmap]) -> Self {
        let pixels: Vec<u8> = samples.iter().flat_map(Pixmap::data).copied().collect();
        let palette = NeuQuant::new(10, TRANSPARENT.into(), &pixels);
        let (width, height) = (samples[0].width() as u16, samples[0].height() as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette.color_map_rgb())
            .expect("the palette fits");
        encoder.set_repeat(gif::Repeat::Infinite).expect("memory takes any write");
        Self {
            encoder,
            palette,
            known: HashMap::new(),
            shown: vec![[0; 4]; samples[0].pixels().len()],
        }
    }

    fn add(&mut self, picture: &Pixmap, delay: u16) {
        let (pixels, _) = picture.data().as_chunks::<4>();
        let mut indices = vec![TRANSPARENT; pixels.len()];
        for ((&pixel, shown), index) in pixels.iter().zip(&mut self.shown).zip(&mut indices) {
            if *shown != pixel {
                *shown = pixel;
                *index =
                    *self.known.entry(pixel).or_insert_with(|| self.palette.index_of(&pixel) as u8);
            }
        }
        let frame = gif::Frame::from_indexed_pixels(
            picture.width() as u16,
            picture.height() as u16,
            indices,
            Some(TRANSPARENT),
        );
        let frame = gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame };
        self.encoder.write_frame(&frame).expect("memory takes any write");
    }
}
