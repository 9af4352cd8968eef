//! The signs of the usual puzzles, in a message or in the code.

use super::{Pitfall, extract::lines_named};
use crate::judge::{
    Source, SourceLanguage,
    pattern::{captured, pattern},
};

/// The functions of C's and C++'s libraries after which people name their variables.
const TAKEN_NAMES: &str = "time clock y0 y1 yn j0 j1 jn index remove rename link read write exp \
    log round floor div abs free signal sleep select pause kill size data count map distance next \
    prev left right end begin move rank find min max array queue visit empty list set search sort";
const COUNTS_OF_CASES: &str = r"(?i:t|tc|tcs|test|tests|(?:num_?)?(?:test_?)?cases?(?:_?num)?)";

pub fn recursion_depth(message: &str) -> Option<Pitfall> {
    let signs = "RecursionError|StackOverflowError|Maximum call stack|(?i:stack overflow)|too much recursion";
    pattern(signs).is_match(message).then_some(Pitfall::RecursionDepth)
}

pub fn taken_name(message: &str) -> Option<Pitfall> {
    let clash = concat!(
        r"(\w+)(?: ?\[\w*\])*['’] redeclared as different kind|",
        r"redefinition of '(\w+)' as different kind|reference to ['‘](\w+)['’] is ambiguous|",
        r"'(\w+)': (?:redefinition; previous definition was 'function'|ambiguous symbol)",
    );
    let name = captured(clash, message)?;
    TAKEN_NAMES.split(' ').any(|taken| taken == name).then(|| Pitfall::TakenName(name.into()))
}

pub fn output_file(source: &Source) -> Option<Pitfall> {
    let redirected = pattern(r"freopen\(.*stdout|sys\.stdout\s*=\s*open|System\.setOut");
    redirected.is_match(&source.skeleton()).then_some(Pitfall::OutputFile)
}

/// A number is read and then counts off one loop, where the board's side would bound several.
pub fn test_cases(source: &Source) -> Option<Pitfall> {
    let code = source.skeleton();
    let read = format!(
        r"\b({COUNTS_OF_CASES})\s*:?=.*(?:input|[rR]ead|next)|(?:>>\s*|&)({COUNTS_OF_CASES})\s*[;)]"
    );
    let counts_one_loop = |count: &str| {
        let bound = format!(
            r"range\((?:\d, ?)?{count}\b|<=?\s*{count}\s*;|while\s*\(\s*{count}--|(?:repeat\(|\.\.=?|until ){count}\b"
        );
        pattern(&bound).find_iter(&code).count() == 1
    };
    let read_in_place = pattern(r"^\s*for \w+ in range\(.*input\(\).*:\s*\w+ *= *int\(input\(\)\)");
    (captured(&read, &code).is_some_and(counts_one_loop) || read_in_place.is_match(&code))
        .then_some(Pitfall::TestCases)
}

/// C forgives it as long as the value is not used. C++ assumes that it cannot happen.
pub fn missing_return(warnings: &str, source: &Source) -> Option<Pitfall> {
    let warning = captured(r"^(.*warning.*(?:-Wreturn-type|C4715).*)", warnings)?;
    let line = *lines_named(warning, Some(source)).first()?;
    (source.language == SourceLanguage::Cpp).then(|| Pitfall::MissingReturn(source.place(line)))
}
