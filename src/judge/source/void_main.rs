//! Visual C++ takes `void main`. Other compilers refuse it, or exit with any status at all.

use super::skeleton;
use crate::judge::{SourceLanguage, pattern::pattern};

pub fn mend(code: &str, language: SourceLanguage) -> String {
    let skeleton = skeleton::of(code, language);
    let mut mended = code.to_owned();
    let Some(head) = pattern(r"\bvoid\s+main\s*\([^)]*\)\s*\{").find(&skeleton) else {
        return mended;
    };
    let end = skeleton::closing(&skeleton, head.end()).unwrap_or(head.end());
    let body = &skeleton[head.end()..end];
    // A lambda's `return` is its own.
    let lambdas: Vec<_> = pattern(r"\[[\w&=,\s]*\]\s*(?:\([^()]*\))?[\w\s>-]*\{")
        .find_iter(body)
        .filter_map(|lambda| Some(lambda.end()..skeleton::closing(body, lambda.end())?))
        .collect();
    let mut returns: Vec<usize> =
        pattern(r"\breturn\s*;").find_iter(body).map(|found| found.end() - 1).collect();
    returns.retain(|place| !lambdas.iter().any(|lambda| lambda.contains(place)));
    for place in returns.into_iter().rev() {
        mended.insert_str(head.end() + place, " 0");
    }
    mended.replace_range(head.start()..head.start() + "void".len(), "int");
    mended
}
