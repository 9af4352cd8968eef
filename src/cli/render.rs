//! `baby-shark render`

use std::{cell::LazyCell, io::Write, path::PathBuf};

use super::{
    Done, Failure, level_argument::LevelArgument, progress::progress_bar, tell, trace::SearchArgs,
    write_output,
};
use crate::{
    art::{Fonts, Theme},
    export::{Animation, Beside, ExportOptions, ImageFormat},
    i18n::{Words, say},
    jobs::DrawAnimation,
    level::{Level, SideLimit, read_run},
    mistakes::{ComparedShark, Variant},
    platform::fonts_for_pictures,
    rules::{Method, Run},
    storage::Language,
};

/// The arguments of `render`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, a code, or - for standard input
    #[arg(default_value = "-")]
    level: LevelArgument,
    /// A .gif for the run, or a .png for one moment
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The GIF's first second, or the PNG's moment [default: 0, or for a PNG of a mistake where the sharks part]
    #[arg(long, visible_alias = "at", value_name = "SECOND")]
    from: Option<u64>,
    /// The GIF's last second [default: the end]
    #[arg(long, value_name = "SECOND")]
    to: Option<u64>,
    /// The picture's width [default: 720, or 1200 for two boards]
    #[arg(long, value_name = "PIXELS")]
    width: Option<u32>,
    /// How fast the GIF plays, from 0.1 to 8
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, allow_negative_numbers = true)]
    speed: f32,
    /// The title [default: the level's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave out the title
    #[arg(long, conflicts_with = "title")]
    no_title: bool,
    /// Leave out the sentence that says why that fish
    #[arg(long)]
    no_caption: bool,
    /// Leave out the wave and its distances
    #[arg(long)]
    no_search: bool,
    /// Number the rows and the columns
    #[arg(long)]
    coordinates: bool,
    /// Draw it in the light theme, for a projector or for paper
    #[arg(long)]
    light: bool,
    /// Draw this route, as U, D, L and R, or these rocks of a shepherd, as "0,4 2,1"
    #[arg(long, value_name = "LETTERS", conflicts_with_all = ["search", "queue", "beside"])]
    route: Option<String>,
    #[command(flatten)]
    search: SearchArgs,
    /// Show the search's queue, and go pop by pop
    #[arg(long, conflicts_with = "no_search")]
    queue: bool,
    /// Draw a second board that is run by this search
    #[arg(long, value_name = "SEARCH", value_parser = super::trace::method)]
    beside: Option<Method>,
    /// Draw a shark with this mistake beside the right one, up to where they part
    #[arg(long, value_name = "ID", value_parser = super::why::variant)]
    #[arg(conflicts_with_all = ["route", "search", "queue", "beside"])]
    mistake: Option<Variant>,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    let ending = args.output.extension().unwrap_or_default();
    let format = [ImageFormat::Gif, ImageFormat::Png]
        .into_iter()
        .find(|format| ending.eq_ignore_ascii_case(format.extension()));
    let format = format.ok_or_else(|| Failure::Refused(say!(words, "render-bad-ending")))?;
    if !ExportOptions::SPEEDS.contains(&args.speed) {
        let [least, most] =
            [ExportOptions::SPEEDS.start(), ExportOptions::SPEEDS.end()].map(f32::to_string);
        return Err(Failure::Refused(say!(words, "render-bad-speed", least = least, most = most)));
    }
    let level = args.level.read(words)?.decoded()?.only_level(SideLimit::SHOWING)?;
    let fonts = LazyCell::new(fonts_for_pictures);
    // A built-in level has an English name to fall back on.
    let has_font = words.0 == Language::English || Fonts::new(&fonts).can_write("상어");
    let namer = if has_font { words } else { Words(Language::English) };
    let name = (!level.about.name.trim().is_empty()).then(|| namer.level_name(&level));
    let mut animation = args.animation(&level, name, format, words)?;

    let last = args.to.unwrap_or(u64::MAX).min(animation.last_second());
    let is_of_a_divergence = format == ImageFormat::Png && args.mistake.is_some();
    let first = args.from.unwrap_or(if is_of_a_divergence { last } else { 0 });
    if first > last {
        let refusal = say!(words, "render-no-such-second", asked = first, last = last);
        return Err(Failure::Refused(refusal));
    }
    animation.seconds = first..=last;

    let bar = progress_bar(last - first);
    let drawn = DrawAnimation { animation, language: words.0 }.draw(
        || fonts.clone(),
        |done, _| {
            bar.set_position(done);
            true
        },
    );
    drop(bar);
    let drawn = drawn.map_err(|why| Failure::Refused(words.export_error(why)))?;
    if drawn.fell_back_to_english {
        tell(&say!(words, "render-no-font"));
    }
    if drawn.lost_its_title {
        tell(&say!(words, "render-no-title"));
    }
    write_output(&drawn.bytes, Some(&args.output), out)
}

impl Args {
    /// With all of its seconds.
    fn animation(
        &self,
        level: &Level,
        name: Option<String>,
        format: ImageFormat,
        words: Words,
    ) -> Result<Animation, Failure> {
        let method = self.search.method(words)?;
        let run = match (&self.route, method) {
            (Some(route), _) => read_run(level, route)?,
            (None, None) => Run::greedy(level.start().clone()),
            (None, Some(method)) => {
                let mut run = Run::new(level.start().clone());
                run.finish_by(method, |_, _| ());
                run
            }
        };
        let is_searched = self.route.is_none() || !level.start().is_steered();
        let method = is_searched.then(|| method.unwrap_or_default());
        let options = ExportOptions {
            width: self.width,
            theme: Theme::light_if(self.light),
            title: self.title.clone().or(name).filter(|_| !self.no_title),
            shows_search: !self.no_search,
            shows_caption: !self.no_caption,
            shows_coordinates: self.coordinates,
            shows_queue: self.queue,
            speed: self.speed,
            beside: self
                .mistake
                .map(ComparedShark::Mistaken)
                .map(Beside::Mistake)
                .or(self.beside.map(Beside::Search)),
        };
        Ok(Animation { run, method, format, seconds: 0..=u64::MAX, options, still: None })
    }
}
