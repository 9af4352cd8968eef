//! `baby-shark render`

use std::{io::Write, path::PathBuf};

use super::{Done, Failure, convert::deliver, progress_bar, source::Source};
use crate::{
    level::{SideLimit, read_run},
    picture::{Film, Medium, TooLong},
    rules::Run,
    words::{Words, say},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, a code, or - for standard input
    #[arg(default_value = "-")]
    level: Source,
    /// A .gif for the run, or a .png for one moment
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The GIF's first second, or the PNG's moment
    #[arg(long, visible_alias = "at", value_name = "SECOND", default_value_t = 0)]
    from: u64,
    /// The GIF's last second [default: the end]
    #[arg(long, value_name = "SECOND")]
    to: Option<u64>,
    /// Leave out the wave and its distances
    #[arg(long)]
    no_search: bool,
    /// Draw this route, as U, D, L and R, or these rocks of a shepherd, as "0,4 2,1"
    #[arg(long, value_name = "LETTERS")]
    route: Option<String>,
}

pub fn run(args: &Args, words: Words, out: &mut impl Write) -> Done {
    let ending = args.output.extension().unwrap_or_default();
    let medium = [Medium::Gif, Medium::Png]
        .into_iter()
        .find(|medium| ending.eq_ignore_ascii_case(medium.extension()));
    let medium = medium.ok_or_else(|| Failure::Refused(say!(words, "render-bad-ending")))?;
    let level = args.level.read(words)?.decoded()?.only_level(SideLimit::SHOWING)?;
    let run = match &args.route {
        Some(route) => read_run(&level, route)?,
        None => Run::greedy(level.start().clone()),
    };
    let is_greedy = args.route.is_none() || !level.start().is_steered();
    let last = args.to.unwrap_or(u64::MAX).min(run.seconds());
    if args.from > last {
        return Err(Failure::Refused(say!(
            words,
            "render-no-such-second",
            asked = args.from,
            last = last
        )));
    }
    let bar = progress_bar(last - args.from);
    let film =
        Film { run, medium, seconds: args.from..=last, shows_search: is_greedy && !args.no_search };
    let bytes = film.encode(|done, _| {
        bar.set_position(done);
        true
    });
    let too_long = |TooLong { seconds }| {
        say!(words, "render-too-long", seconds = seconds, most = TooLong::MOST_SECONDS)
    };
    deliver(&bytes.map_err(too_long).map_err(Failure::Refused)?, Some(&args.output), out)
}
