//! Pixels as the bytes of a PNG or of a GIF.

use std::collections::HashMap;

use color_quant::NeuQuant;
use resvg::tiny_skia::Pixmap;

use crate::art::palette::Rgb;

const TRANSPARENT: u8 = 255;
/// The palette is learnt from about this many pixels of each sample, however large that is.
const SAMPLED_PIXELS: usize = 25_000;

pub fn png(picture: &Pixmap) -> Vec<u8> {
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

/// The colours of a few frames, to make a palette of.
#[derive(Default)]
pub struct Samples(Vec<u8>);

impl Samples {
    pub fn add(&mut self, picture: &Pixmap) {
        let (pixels, _) = picture.data().as_chunks::<4>();
        // Wide stretches of one colour would leave few entries for the art.
        let changes: Vec<_> = pixels.chunk_by(|a, b| a == b).map(|stretch| stretch[0]).collect();
        self.0.extend(changes.iter().step_by(changes.len().div_ceil(SAMPLED_PIXELS)).flatten());
        self.0.extend(pixels.iter().step_by(pixels.len().div_ceil(SAMPLED_PIXELS) | 1).flatten());
    }
}

/// One palette for all frames, so that nothing flickers, and only changed pixels in each.
pub struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    learnt: NeuQuant,
    known: HashMap<[u8; 4], u8>,
    shown: Vec<[u8; 4]>,
}

impl Gif {
    /// The `exact` colours are kept as they are, however little of them the samples hold.
    pub fn new((width, height): (i32, i32), samples: &Samples, exact: &[Rgb]) -> Self {
        let learnt_count = usize::from(TRANSPARENT) - exact.len();
        let learnt = NeuQuant::new(10, learnt_count, &samples.0);
        let palette = [&learnt.color_map_rgb(), exact.as_flattened()].concat();
        let known = (learnt_count as u8..=TRANSPARENT)
            .zip(exact)
            .map(|(index, &[red, green, blue])| ([red, green, blue, u8::MAX], index));
        let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette)
            .expect("the palette fits");
        encoder.set_repeat(gif::Repeat::Infinite).expect("memory takes any write");
        let shown = vec![[0; 4]; (width * height) as usize];
        Self { encoder, learnt, known: known.collect(), shown }
    }

    /// `delay` is in hundredths of a second.
    pub fn add(&mut self, picture: &Pixmap, delay: u16) {
        let width = picture.width() as usize;
        let (pixels, _) = picture.data().as_chunks::<4>();
        let has_changed = |&row: &usize| {
            let row = row * width..(row + 1) * width;
            pixels[row.clone()] != self.shown[row]
        };
        let mut rows = 0..picture.height() as usize;
        let top = rows.find(has_changed).unwrap_or(0);
        let bottom = rows.rfind(has_changed).unwrap_or(top);
        let band = top * width..(bottom + 1) * width;

        let mut indices = vec![TRANSPARENT; band.len()];
        let mut latest = ([0; 4], TRANSPARENT);
        let pairs = pixels[band.clone()].iter().zip(&mut self.shown[band]);
        for ((&pixel, shown), index) in pairs.zip(&mut indices) {
            if *shown == pixel {
                continue;
            }
            if latest.0 != pixel {
                let nearest = || self.learnt.index_of(&pixel) as u8;
                latest = (pixel, *self.known.entry(pixel).or_insert_with(nearest));
            }
            *shown = pixel;
            *index = latest.1;
        }
        let height = (bottom + 1 - top) as u16;
        let frame = gif::Frame {
            delay,
            top: top as u16,
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::from_indexed_pixels(width as u16, height, indices, Some(TRANSPARENT))
        };
        self.encoder.write_frame(&frame).expect("memory takes any write");
    }

    pub fn bytes_so_far(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect("memory takes any write")
    }
}
