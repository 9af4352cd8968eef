//! A system font for Hangul, which egui's own fonts lack.

use fontdb::{Database, Family, Query};

use crate::platform::Font;

/// By name, because some fonts (NanumSquare) claim every syllable and draw most of them blank.
const FAMILIES: [&str; 12] = [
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
];

/// It reads every font on the machine, which takes a moment.
pub fn find_hangul_font() -> Option<Font> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let face = fonts.query(&Query { families: &FAMILIES.map(Family::Name), ..Query::default() })?;
    fonts.with_face_data(face, |bytes, index| Font { bytes: bytes.to_vec(), index })
}
