//! From bytes to text, and from the characters that editors and blogs slip in to plain ones.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::{MAX_INPUT_BYTES, ReadErrorKind};

/// The detector is slow, and needs no more than this.
const DETECTED_BYTES: usize = 64 << 10;

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadErrorKind> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(ReadErrorKind::TooManyBytes);
    }
    let text = to_text(bytes);
    // Digits between no-break spaces can be taken for these, in the planes that Unicode leaves empty.
    let is_unassigned = |c: char| ('\u{40000}'..'\u{e0000}').contains(&c);
    let is_garbled = matches!(&text, Cow::Owned(converted) if converted.contains(is_unassigned));
    if is_garbled || text.contains('\0') { Err(ReadErrorKind::Binary) } else { Ok(text) }
}

/// By its byte order mark, or else in the likeliest encoding.
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    // The detector takes the last few letters before it as context.
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(16);
    let end = bytes.len().min(start + DETECTED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}

pub fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The plain character that `c` stands for, or `None` for one that cannot be seen.
#[inline]
pub fn plain(c: char) -> Option<char> {
    if (' '..='~').contains(&c) { Some(c) } else { plain_stand_in(c) }
}

fn plain_stand_in(c: char) -> Option<char> {
    match c {
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        '−' => Some('-'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        _ if is_line_break(c) => Some('\n'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}
