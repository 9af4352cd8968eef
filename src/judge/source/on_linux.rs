//! JavaScript often asks which system it is on, to tell the judge from home.

use super::skeleton;
use crate::judge::{SourceLanguage, pattern::pattern};

const OS: &str = r"(?:\bos|\brequire\([^()\n]*\))";

/// Gives it the judge's answers, whatever this machine is.
pub fn assume(code: &str) -> String {
    let question = pattern(&format!(r"\bprocess\.platform\b|{OS}\.platform\(\)|{OS}\.EOL\b"));
    let skeleton = skeleton::of(code, SourceLanguage::JavaScript);
    skeleton::replace(code, question.find_iter(&skeleton), |asked| {
        if asked.ends_with("EOL") { r#""\n""#.into() } else { r#""linux""#.into() }
    })
}
