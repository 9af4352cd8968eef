//! The commands that open the window, and what they do where none can be opened.

use std::io::Write;

use super::{Done, Failure, source::Source, tell, trace};
use crate::{
    launch::{Launch, Mode, NoWindow, Opened, Origin},
    level::catalogue,
    storage::Home,
    tutor::Variant,
    words::say,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file, a built-in level's id, or - for standard input
    level: Option<Source>,
}

#[derive(Debug, clap::Args)]
pub struct CompareArgs {
    #[command(flatten)]
    level: Args,
    /// A mistake's id, as `check` and `why` print it
    #[arg(long, value_name = "ID", default_value = "direction-order", value_parser = super::why::variant)]
    mistake: Variant,
}

pub fn compare(args: &CompareArgs, out: &mut impl Write) -> Done {
    launch(Mode::Learn, Some(&args.level), Some(args.mistake), out)
}

pub fn run(mode: Mode, args: Option<&Args>, out: &mut impl Write) -> Done {
    launch(mode, args, None, out)
}

fn launch(mode: Mode, args: Option<&Args>, mistake: Option<Variant>, out: &mut impl Write) -> Done {
    let source = args.and_then(|args| args.level.as_ref());
    let opened = source.map(open).transpose()?;
    let level = match opened.as_ref().and_then(|opened| opened.boards.first()) {
        Some(found) => found.level.clone(),
        None => catalogue::default_level().level(),
    };
    let Err(no_window) = (Launch { mode, opened, mistake, home: Home::find() }).open_window()
    else {
        return Ok(());
    };
    tell(&match no_window {
        NoWindow::NotBuiltIn => say!("cli-no-gui"),
        NoWindow::NoDisplay => say!("cli-no-display"),
        NoWindow::NoAdapter => say!("cli-no-adapter"),
        NoWindow::MissingLibrary(name) => say!("cli-no-library", name = name),
    });
    Ok(trace::print(&level, false, out)?)
}

fn open(source: &Source) -> Result<Opened, Failure> {
    let origin = match source {
        Source::StandardInput => Origin::Nowhere,
        Source::Builtin(builtin) => Origin::Builtin(builtin),
        Source::File(path) => Origin::File(path.clone()),
    };
    Ok(Opened::read(&source.read()?, origin)?)
}
