//! Every sentence that a person reads. The core returns typed values, and this words them.

mod design;
mod fault;
mod hunt;
mod level;
mod tutor;

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

pub use design::{additions, not_text, unmakeable};
pub use fault::{cause, trouble, whereabouts};
pub use hunt::{blocked, cell, ending, fish, reason};
pub use level::{chapter_name, doubt, level_name, level_notes, name_or_unnamed};
pub use tutor::{
    choice, mistake_advice, mistake_name, prediction, quoted, report, stage, unrunnable, why,
};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
pub enum Language {
    #[value(name = "en")]
    English,
    #[value(name = "ko")]
    Korean,
}

const ENGLISH: &str = include_str!("../../assets/words/en.ftl");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // Terminals and egui would draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|(rest, _)| rest);
    bundle.add_resource_overriding(resource);
    bundle
});

/// The message with that id, with any `name = value` arguments filled in.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::format($id, [$((stringify!($name), ($value).into())),*])
    };
}
pub(crate) use say;

/// What [`say!`] expands to. A missing message comes out as its id, and fails a test.
pub fn format<'a, const N: usize>(
    id: &str,
    values: [(&'a str, fluent_bundle::FluentValue<'a>); N],
) -> String {
    lookup(id, &FluentArgs::from_iter(values)).unwrap_or_else(|| id.to_owned())
}

fn lookup(id: &str, args: &FluentArgs) -> Option<String> {
    let pattern = BUNDLE.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, Some(args), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text)
}

/// Someone's text on one line, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}
