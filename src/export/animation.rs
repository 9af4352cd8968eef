//! A run as an animated GIF, or one moment of it as a PNG.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    formats::{self, Gif, Samples},
    frames::FramesOfSecond,
    layout::{PictureLayout, PictureParts},
    painter::{Painter, flat_colours},
    runs::ExportedRuns,
};
use crate::{
    art::{
        Colouring, Fonts, Front, Phrase, Theme, Wording,
        palette::{CORAL, GOLD, Rgb},
    },
    judge::SourceLanguage,
    lessons::Listing,
    mistakes::ComparedShark,
    rules::{Method, Run},
};

/// How long the last frame stays, in hundredths of a second. It is there to be read, at any speed.
const LAST: u16 = 300;
/// Browsers play a frame with less of a delay slowly.
const SHORTEST_DELAY: u16 = 2;

/// The kind of file to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImageFormat {
    Gif,
    /// The first of the seconds alone, at the end of its search unless there is a [`Still`].
    Png,
}

impl ImageFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Gif => "gif",
            Self::Png => "png",
        }
    }

    pub fn widest(self) -> u32 {
        match self {
            Self::Gif => 1920,
            Self::Png => 3840,
        }
    }
}

/// What to export: a run, a part of it, and how to draw it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Animation {
    pub run: Run,
    /// The search that made the run. `None` for a person's route, which has none to show.
    pub method: Option<Method>,
    pub format: ImageFormat,
    /// They end at [`Self::last_second`], if that is sooner.
    pub seconds: RangeInclusive<u64>,
    pub options: ExportOptions,
    pub still: Option<Still>,
}

/// The very step that a PNG shows within its second, as the window had it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Still {
    /// `None` if no search is on show.
    pub front: Option<Front>,
    pub colouring: Colouring,
    /// Of the second board, which keeps pace by meals.
    pub beside_second: u64,
    /// The language of the search's code, if that is shown. Only a lone board has room for it.
    pub code: Option<SourceLanguage>,
}

/// The size of an exported picture, and what it shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportOptions {
    /// In pixels. With none, the usual width, or more if the board needs it.
    pub width: Option<u32>,
    pub title: Option<String>,
    pub theme: Theme,
    pub shows_search: bool,
    pub shows_caption: bool,
    pub shows_coordinates: bool,
    /// A search then goes pop by pop. Beside a mistake there is no queue.
    pub shows_queue: bool,
    /// 2 is twice as fast. It is kept within [`Self::SPEEDS`].
    pub speed: f32,
    pub beside: Option<Beside>,
}

impl ExportOptions {
    pub const SPEEDS: RangeInclusive<f32> = 0.1..=8.0;
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            width: None,
            title: None,
            theme: Theme::Dark,
            shows_search: true,
            shows_caption: true,
            shows_coordinates: false,
            shows_queue: false,
            speed: 1.0,
            beside: None,
        }
    }
}

/// A second board, from the same start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Beside {
    Mistake(ComparedShark),
    Search(Method),
}

/// Why an animation cannot be exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExportError {
    /// More than [`Animation::MOST_SECONDS`].
    TooLong { seconds: u64 },
    /// More than [`Animation::MOST_MEGABYTES`].
    TooHeavy,
    /// These are the widths that would do, for this board in this format.
    Width { least: u32, most: u32 },
    /// A mistake was asked for on a board that the mistakes know nothing of.
    NotPlain,
}

impl Animation {
    pub const MOST_SECONDS: u64 = 1200;
    pub const MOST_MEGABYTES: usize = 200;

    /// The end of the longer run, or where a mistake parts from the rules.
    pub fn last_second(&self) -> u64 {
        ExportedRuns::of(self).last_second()
    }

    /// From the narrowest that has room for the board.
    pub fn widths(&self) -> RangeInclusive<u32> {
        let most = self.format.widest();
        let narrowest = 240 * self.parts().columns() as u32;
        // Margins grow in jumps, so a width can fail just above one that fits.
        let too_narrow = (narrowest..=most).rfind(|&width| self.layout_at(width).is_none());
        too_narrow.map_or(narrowest, |width| width + 1)..=most
    }

    /// `progress` gets the seconds done and their total. If it says no, the animation ends there.
    pub fn encode(
        &self,
        wording: &dyn Wording,
        fonts: &Fonts,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Vec<u8>, ExportError> {
        if matches!(&self.options.beside, Some(Beside::Mistake(shark)) if !shark.fits(self.run.start()))
        {
            return Err(ExportError::NotPlain);
        }
        let layout = self.layout()?;
        let runs = ExportedRuns::of(self);
        let last = runs.last_second().min(*self.seconds.end());
        let first = last.min(*self.seconds.start());
        let mut painter = Painter::new(layout, self, wording, fonts);
        if self.format == ImageFormat::Png {
            let boards = match self.still {
                Some(still) => runs.stills(*self.seconds.start(), still),
                None => runs.boards(first),
            };
            return Ok(formats::png(painter.paint(&boards, usize::MAX)));
        }
        if last - first > Self::MOST_SECONDS {
            return Err(ExportError::TooLong { seconds: last - first });
        }

        let mut samples = Samples::default();
        for part in 0..=3 {
            let second = self.run.score_at(first + (last - first) * part / 3).seconds;
            let boards = runs.boards(second);
            // Some tints are seen only while a search spreads.
            for frame in [boards[0].frames.len() / 2, usize::MAX] {
                samples.add(painter.paint(&boards, frame));
            }
        }
        let mut gif =
            Gif::new((layout.width, layout.height), &samples, &flat_colours(self.options.theme));
        for second in first..=last {
            if !progress(second - first, last - first) {
                break;
            }
            let boards = runs.boards(second);
            let delays = self.delays(&boards);
            for (frame, &delay) in delays.iter().enumerate() {
                let is_last = second == last && frame + 1 == delays.len();
                gif.add(painter.paint(&boards, frame), if is_last { LAST } else { delay });
            }
            if gif.bytes_so_far() > Self::MOST_MEGABYTES * 1_000_000 {
                return Err(ExportError::TooHeavy);
            }
        }
        Ok(gif.finish())
    }

    /// Each frame of a second stays as long as the slower board wants.
    fn delays(&self, boards: &[FramesOfSecond]) -> Vec<u16> {
        let speed =
            self.options.speed.clamp(*ExportOptions::SPEEDS.start(), *ExportOptions::SPEEDS.end());
        let mut delays = Vec::new();
        for board in boards {
            delays.resize(delays.len().max(board.frames.len()), SHORTEST_DELAY);
            for (delay, frame) in delays.iter_mut().zip(&board.frames) {
                *delay = (*delay).max((f32::from(frame.delay) / speed).round() as u16);
            }
        }
        delays
    }

    fn layout(&self) -> Result<PictureLayout, ExportError> {
        let widths = self.widths();
        let (least, most) = (*widths.start(), *widths.end());
        let usual = if self.parts().columns() > 1 { 1200 } else { 720 };
        let width = self.options.width.unwrap_or(least.max(usual));
        let layout = widths.contains(&width).then(|| self.layout_at(width));
        layout.flatten().ok_or(ExportError::Width { least, most })
    }

    fn layout_at(&self, width: u32) -> Option<PictureLayout> {
        PictureLayout::new(width as i32, self.run.start().board.extent(), self.parts())
    }

    fn parts(&self) -> PictureParts {
        let options = &self.options;
        let latest = match self.format {
            ImageFormat::Gif => *self.seconds.end(),
            ImageFormat::Png => *self.seconds.start(),
        };
        let has_something_to_say = self.method.is_some() || latest >= self.run.seconds();
        PictureParts {
            boards: if options.beside.is_some() { 2 } else { 1 },
            code: self.listing().is_some(),
            title: options.title.as_ref().is_some_and(|title| !title.trim().is_empty()),
            headings: !self.headings().is_empty(),
            coordinates: options.shows_coordinates,
            queue: self.shows_queue(),
            caption: options.shows_caption && has_something_to_say,
        }
    }

    pub(super) fn listing(&self) -> Option<Listing> {
        Listing::of(self.method?, self.still?.code?).filter(|_| self.options.beside.is_none())
    }

    pub(super) fn shows_queue(&self) -> bool {
        self.options.shows_queue && self.method.is_some() && !self.shows_a_mistake()
    }

    fn shows_a_mistake(&self) -> bool {
        matches!(self.options.beside, Some(Beside::Mistake(_)))
    }

    /// A lone board has one only if it is searched in an unusual way.
    pub(super) fn headings(&self) -> Vec<(Phrase, Rgb)> {
        let named = |method: Method| {
            (Phrase::Method(method), if method.keeps_the_rules() { GOLD } else { CORAL })
        };
        let own = self.method.unwrap_or_default();
        match self.options.beside {
            None if own == Method::default() => Vec::new(),
            None => vec![named(own)],
            Some(Beside::Search(other)) => vec![named(own), named(other)],
            Some(Beside::Mistake(_)) => vec![(Phrase::TheRules, GOLD), (Phrase::TheMistake, CORAL)],
        }
    }
}
