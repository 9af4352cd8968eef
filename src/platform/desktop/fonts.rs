//! The system's fonts, for the scripts that egui's own lack.

use std::thread;

use fontdb::{Database, Family, Query};

use crate::art::{Font, Script};

/// By name, because some fonts (NanumSquare) claim every syllable and draw most of them blank.
fn families(script: Script) -> &'static [&'static str] {
    match script {
        Script::Hangul => &[
            "Noto Sans CJK KR",
            "Noto Sans KR",
            "Malgun Gothic",
            "Apple SD Gothic Neo",
            "NanumBarunGothic",
            "NanumGothic",
            "Source Han Sans KR",
            "Noto Sans CJK JP",
            "AppleGothic",
            "UnDotum",
            "Baekmuk Gulim",
            "WenQuanYi Micro Hei",
        ],
        Script::Han => &[
            "Noto Sans CJK KR",
            "Noto Sans KR",
            "Malgun Gothic",
            "Apple SD Gothic Neo",
            "Source Han Sans KR",
            "Noto Sans CJK JP",
            "WenQuanYi Micro Hei",
            "Droid Sans Fallback",
            "NanumBarunGothic",
            "NanumGothic",
            "UnDotum",
        ],
        // Only outlines can be drawn, and the colour fonts of Linux and macOS have none.
        Script::Emoji => &["Noto Emoji", "Segoe UI Emoji", "Symbola", "Apple Symbols"],
    }
}

/// Those that the machine has. It reads every font there, which takes a moment.
fn find(scripts: &[Script]) -> Vec<Font> {
    let mut installed = Database::new();
    installed.load_system_fonts();
    let font_for = |&script: &Script| {
        let families: Vec<_> = families(script).iter().map(|name| Family::Name(name)).collect();
        let face = installed.query(&Query { families: &families, ..Query::default() })?;
        installed.with_face_data(face, |bytes, index| Font { bytes: bytes.to_vec(), index })
    };
    scripts.iter().filter_map(font_for).collect()
}

pub fn fonts_for_pictures() -> Vec<Font> {
    find(&[Script::Hangul, Script::Han])
}

/// `take` is called once the search is over.
pub fn seek_font(script: Script, take: impl FnOnce(Option<Font>) + Send + 'static) {
    thread::spawn(move || take(find(&[script]).pop()));
}
