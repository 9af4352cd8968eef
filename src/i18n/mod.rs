//! Every sentence that a person reads. The core returns typed values, and this words them.

mod bundles;
mod check;
mod editor;
mod errors;
mod export;
mod hunt;
mod lessons;
mod level;
#[cfg(feature = "gui")]
mod library;
mod mistakes;
mod narration;
mod pitfalls;
mod program_run;
mod search;
mod suite;

#[cfg(test)]
mod tests;

use std::path::Path;

use fluent_bundle::{FluentArgs, FluentValue};

pub use errors::whereabouts;
pub use mistakes::{prediction, quoted};
pub use search::count;

use crate::storage::Language;

/// The sentences of one language. It is handed to whoever speaks, and is never global.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words(pub Language);

/// Anything that knows which language to speak.
pub trait HasWords {
    fn words(&self) -> Words;
}

impl HasWords for Words {
    fn words(&self) -> Words {
        *self
    }
}

/// Takes a speaker, a message's id and any `name = value` pairs, and gives the sentence.
macro_rules! say {
    ($speaker:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_imports, reason = "the caller may have imported it")]
        use $crate::i18n::HasWords as _;
        $speaker.words().message($id, [$((stringify!($name), ($value).into())),*])
    }};
}
pub(crate) use say;

impl Words {
    /// What [`say!`] expands to. A missing message comes out as its id, and fails a test.
    pub fn message<'a, const N: usize>(
        self,
        id: &str,
        values: [(&'a str, FluentValue<'a>); N],
    ) -> String {
        self.lookup(id, &FluentArgs::from_iter(values)).unwrap_or_else(|| id.to_owned())
    }

    /// The translation of a part of the command line's help.
    pub fn usage<const N: usize>(self, part: &str, values: [(&str, String); N]) -> Option<String> {
        self.lookup(&format!("usage-{part}"), &FluentArgs::from_iter(values))
    }
}

pub fn printable_path(path: &Path) -> String {
    printable(&path.display().to_string())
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
