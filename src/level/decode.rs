//! From bytes to text, and from the characters that editors and blogs slip in to plain ones.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Fault, MAX_INPUT_BYTES};

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(Fault::TooManyBytes);
    }
    let text = match Encoding::for_bom(bytes).or_else(|| bare_utf16(bytes)) {
        Some((encoding, bom)) => encoding.decode_without_bom_handling(&bytes[bom..]).0,
        None => decode_unmarked(bytes),
    };
    if text.contains('\0') { Err(Fault::Binary) } else { Ok(text) }
}

/// As UTF-8, or else in a code page. `EUC_KR` is CP949, which is Korean Windows's.
pub fn decode_unmarked(bytes: &[u8]) -> Cow<'_, str> {
    [UTF_8, EUC_KR]
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Without its mark, UTF-16 shows by the zeros in every other byte.
fn bare_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let (pairs, _) = bytes[..bytes.len().min(512)].as_chunks::<2>();
    let mostly_zero =
        |byte: usize| pairs.iter().filter(|pair| pair[byte] == 0).count() * 2 > pairs.len();
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => Some((UTF_16LE, 0)),
        (true, false) => Some((UTF_16BE, 0)),
        _ => None,
    }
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
