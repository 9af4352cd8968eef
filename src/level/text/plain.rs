//! A board in the exercise's exact form, which nearly every large input is. It has only one reading,
//! so it is taken straight from the bytes. Anything else is left to the general reader.

use super::square;
use crate::{
    level::{Level, SideLimit},
    rules::{Content, Extent},
};

/// The board that the text starts with, and how many bytes it takes.
pub fn board(text: &str, limit: SideLimit) -> Option<(Level, usize)> {
    let digits = text.bytes().take(5).take_while(u8::is_ascii_digit).count();
    let side: u16 = text[..digits].parse().ok().filter(|_| !text.starts_with('0'))?;
    let row_length = 2 * usize::from(side) - 1;
    let mut rest = after_line_end(&text.as_bytes()[digits..])?;
    if side > limit.0 || side < 2 || rest.len() < usize::from(side) * row_length {
        return None;
    }
    let extent = Extent::new(side, side);
    let mut contents = Vec::new();
    let mut shark = None;
    for _ in 0..side {
        let (row, after) = rest.split_at_checked(row_length)?;
        rest = after_line_end(after).filter(|_| is_plain_row(row))?;
        for nine in memchr::memchr_iter(b'9', row) {
            if shark.replace(extent.cell(contents.len() + nine / 2)).is_some() {
                return None;
            }
        }
        contents.reserve_exact(extent.area() - contents.len());
        let content = |digit: u8| Content::numbered((digit - b'0').into());
        let (pairs, last) = row.as_chunks();
        contents.extend(pairs.iter().map(|&pair| content(u16::from_le_bytes(pair) as u8)));
        contents.push(content(last[0]));
    }
    Some((square::level(extent, contents, shark?), text.len() - rest.len()))
}

/// `None` if there is more than spaces before the end of the line.
fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    let spaces = bytes.iter().take_while(|&&byte| byte == b' ').count();
    match &bytes[spaces..] {
        [] => Some(&[]),
        [b'\r', b'\n', rest @ ..] | [b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}

/// Single digits with single spaces between. It has no branch, so that it becomes vector instructions.
fn is_plain_row(row: &[u8]) -> bool {
    let (pairs, last) = row.as_chunks::<2>();
    let fits = |all: bool, &[digit, gap]: &[u8; 2]| all & digit.is_ascii_digit() & (gap == b' ');
    matches!(last, [b'0'..=b'9']) && pairs.iter().fold(true, fits)
}
