//! The commands that open the window, and what they do where none can be opened.

use std::io::Write;

use super::{Done, Failure, asked_words, level_argument::LevelArgument, tell, trace};
use crate::{
    i18n::{Words, say},
    launch::{Launch, Mode, NoWindow, OpenWindow, Opened, Origin},
    level::catalogue,
    mistakes::{ComparedShark, Variant},
    platform::{self, Platform},
};

/// The arguments of the commands that open a mode.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, a code, or - for standard input
    level: Option<LevelArgument>,
}

/// The arguments of `compare`.
#[derive(Debug, clap::Args)]
pub struct CompareArgs {
    #[command(flatten)]
    level: Args,
    /// A mistake's id, as `check` and `why` print it
    #[arg(long, value_name = "ID", default_value = "direction-order", value_parser = super::why::variant)]
    mistake: Variant,
    /// Or the cells at which a program eats, as "0,4 2,1"
    #[arg(long, value_name = "CELLS", value_parser = meals, conflicts_with = "mistake")]
    meals: Option<ComparedShark>,
}

fn meals(text: &str) -> Result<ComparedShark, String> {
    ComparedShark::eating(text).ok_or_else(|| say!(asked_words(), "cli-bad-meals"))
}

/// What the window is to open on.
pub struct Start {
    mode: Mode,
    level: Option<LevelArgument>,
    compared: Option<ComparedShark>,
}

impl Start {
    pub fn bare(mode: Mode) -> Self {
        Self { mode, level: None, compared: None }
    }

    pub fn on(mode: Mode, args: Args) -> Self {
        Self { level: args.level, ..Self::bare(mode) }
    }

    pub fn comparing(args: CompareArgs) -> Self {
        let compared = args.meals.or(Some(ComparedShark::Mistaken(args.mistake)));
        Self { compared, ..Self::on(Mode::Learn, args.level) }
    }
}

pub fn run(start: Start, open_window: OpenWindow, words: Words, out: &mut impl Write) -> Done {
    if platform::restart_without_console() {
        return Ok(());
    }
    let Start { mode, level, compared } = start;
    let platform = Platform::of_this_machine();
    let opened = level.map(|source| open(&source, &platform, words)).transpose()?;
    let level = match &opened {
        Some(opened) => opened.contents.clone().into_levels().remove(0).level,
        None => catalogue::default_level().level(),
    };
    let Err(no_window) =
        open_window(Launch { mode, opened, compared, language: words.0, platform })
    else {
        return Ok(());
    };
    tell(&match no_window {
        NoWindow::NotBuiltIn => say!(words, "cli-no-gui"),
        NoWindow::NoDisplay => say!(words, "cli-no-display"),
        NoWindow::NoAdapter => say!(words, "cli-no-adapter"),
        NoWindow::MissingLibrary(name) => say!(words, "cli-no-library", name = name),
    });
    Ok(trace::print(&level, trace::Detail::default(), words, out)?)
}

fn open(source: &LevelArgument, platform: &Platform, words: Words) -> Result<Opened, Failure> {
    let input = source.read(words)?;
    let origin = match source {
        LevelArgument::StandardInput | LevelArgument::Code(_) => Origin::Nowhere,
        LevelArgument::Builtin(builtin) => Origin::Builtin(builtin),
        LevelArgument::File(path) => Origin::File(platform.documents.remember(path, &input)),
    };
    Ok(Opened::read(&input, origin)?)
}
