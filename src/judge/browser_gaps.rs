//! Where a browser runs a program otherwise than a judge, so that a failure there proves nothing.

use super::{Pitfall, Report, Source, SourceLanguage::*, pattern::pattern};
use crate::mistakes::Mistake;

/// Something that a right program may need, and a browser lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BrowserGap {
    /// It has 32 bits there.
    Long,
    Exceptions,
    Modules,
    /// A module, a header or a function, with the line that says which.
    Library(String),
    Stack,
}

const MISSING: &str = concat!(
    r"Cannot find module '[^.]|is not available in a browser|ModuleNotFoundError|",
    r"\b(?:process|Buffer|stdin|stdout)\.[\w.]+ is not a function|",
    r"'[\w/.+]+' file not found|\bsignal\b.*(?:support|emulat)|Function not implemented",
);

impl BrowserGap {
    /// The one that may be why the program was not accepted.
    pub fn behind(report: &Report, source: &Source) -> Option<Self> {
        let said = report.error_message.text.as_deref().unwrap_or_default();
        let code = source.skeleton();
        // An overflow can pass for a cap on distances, but for no other mistake.
        let is_named = report
            .mistakes()
            .iter()
            .any(|named| named.only_mistake() != Some(Mistake::DistanceCap));
        let may_overflow = report.failure().is_some_and(|failure| !failure.is_right()) && !is_named;
        let is_c = matches!(source.language, C | Cpp);
        if report.is_accepted() {
            None
        } else if report.error_message.pitfall == Some(Pitfall::RecursionDepth)
            && !is_pythons_limit(said, source)
        {
            Some(Self::Stack)
        } else if source.language == JavaScript && needs_a_module(said, source) {
            Some(Self::Modules)
        } else if pattern(MISSING).is_match(said) {
            Some(Self::Library(said.lines().next().unwrap_or_default().into()))
        } else if said.contains("exceptions disabled") {
            Some(Self::Exceptions)
        } else if is_c && may_overflow && has_a_bare_long(&code) {
            Some(Self::Long)
        } else {
            None
        }
    }
}

/// Python's own limit is the same everywhere, unless the program raises it.
fn is_pythons_limit(said: &str, source: &Source) -> bool {
    said.contains("RecursionError") && !source.code.contains("setrecursionlimit")
}

fn needs_a_module(said: &str, source: &Source) -> bool {
    let is_one = source.is_module()
        || pattern(r"^\s*(?:import|export)\b|^(?:\S.*)?\bawait\b").is_match(&source.skeleton());
    is_one && said.contains("SyntaxError")
}

fn has_a_bare_long(code: &str) -> bool {
    let wider = pattern(r"\blong\s+(?:long|double)\b");
    let bare = pattern(r"\blong\b|\bU?LONG_M(?:AX|IN)\b|\b\d+[uU]?[lL]\s*<<");
    bare.is_match(&wider.replace_all(code, ""))
}
