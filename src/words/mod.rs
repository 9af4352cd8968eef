//! Every sentence that a person reads. The core returns typed values, and this words them.

mod design;
mod fault;
mod hunt;
mod language;
mod level;
mod tutor;

#[cfg(test)]
mod tests;

use fluent_bundle::FluentArgs;

pub use design::{additions, not_text, unmakeable};
pub use fault::{cause, trouble, whereabouts};
pub use hunt::{blocked, cell, ending, fish, reason};
pub use language::Language;
pub use level::{chapter_name, doubt, level_name, level_notes, name_or_unnamed};
pub use tutor::{
    choice, mistake_advice, mistake_name, prediction, quoted, report, stage, unrunnable, why,
};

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
    Language::current().lookup(id, &FluentArgs::from_iter(values)).unwrap_or_else(|| id.to_owned())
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
