//! HTML: breaks become line ends, entities their characters, and tables lines of a spreadsheet.

use std::ops::Range;

use super::edits::Edits;
use crate::level::decode::is_line_break;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tag {
    Inline,
    Break,
    CellStart,
    CellEnd,
    /// The start or end of a table's row, or of anything around one.
    RowEdge,
}

/// Only known names count, so that `vector<int>` and `#include <queue>` stay as they are.
fn tag_named(name: &str, is_closing: bool) -> Option<Tag> {
    const INLINE: [&str; 12] =
        ["span", "code", "b", "i", "u", "a", "em", "strong", "font", "tt", "samp", "kbd"];
    const BREAKS: [&str; 18] = [
        "br",
        "p",
        "div",
        "pre",
        "li",
        "ul",
        "ol",
        "hr",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
        "body",
        "html",
        "textarea",
        "blockquote",
    ];
    let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    if is_among(&["td", "th"]) {
        Some(if is_closing { Tag::CellEnd } else { Tag::CellStart })
    } else if is_among(&["tr", "table", "thead", "tbody", "tfoot"]) {
        Some(Tag::RowEdge)
    } else if is_among(&BREAKS) {
        Some(Tag::Break)
    } else {
        is_among(&INLINE).then_some(Tag::Inline)
    }
}

/// The tag that the text after a `<` starts with, and its length up to and with the `>`.
fn tag(text: &str) -> Option<(Tag, usize)> {
    let end = text.bytes().position(|byte| matches!(byte, b'<' | b'>' | b'\n' | b'\r'))?;
    let inside = text[..=end].strip_suffix('>')?;
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, ""));
    if !attributes.contains('=') && !attributes.trim_matches([' ', '/']).is_empty() {
        return None;
    }
    Some((tag_named(name.trim_matches('/'), name.starts_with('/'))?, end + 1))
}

/// The character that the text after a `&` names, and the length up to and with the `;`.
fn entity(text: &str) -> Option<(char, usize)> {
    let end = text.bytes().take(10).position(|byte| byte == b';')?;
    let character = match &text[..end] {
        "nbsp" | "ensp" | "emsp" | "thinsp" => ' ',
        "lt" => '<',
        "gt" => '>',
        "quot" => '"',
        "apos" => '\'',
        "amp" => '&',
        name => {
            let number = name.strip_prefix('#')?;
            let code = match number.strip_prefix(['x', 'X']) {
                Some(hex) => u32::from_str_radix(hex, 16),
                None => number.parse(),
            };
            char::from_u32(code.ok()?)?
        }
    };
    Some((character, end + 1))
}

/// Everything but the tags of tables.
pub fn unwrap_text(text: &str, edits: &mut Edits) {
    if !text.contains('<') && !text.contains('&') {
        return;
    }
    for (at, byte) in text.bytes().enumerate() {
        if !matches!(byte, b'<' | b'&') || at < edits.done() {
            continue;
        }
        let rest = &text[at + 1..];
        if byte == b'<' {
            match tag(rest) {
                Some((Tag::Inline, length)) => edits.remove(at..at + 1 + length),
                Some((Tag::Break, length)) => edits.replace(at..at + 1 + length, "\n"),
                _ => {}
            }
        } else if let Some((character, length)) = entity(rest) {
            edits.replace(at..at + 1 + length, character.encode_utf8(&mut [0; 4]));
        }
    }
}

fn tags(text: &str) -> impl Iterator<Item = (Tag, Range<usize>)> {
    text.match_indices('<').filter_map(|(at, _)| {
        let (tag, length) = tag(&text[at + 1..])?;
        Some((tag, at..at + 1 + length))
    })
}

/// Puts each row of a table on one line, with commas between its cells.
pub fn unwrap_tables(text: &str, edits: &mut Edits) {
    let mut tags = tags(text).peekable();
    let mut follows_cell = false;
    while let Some((tag, span)) = tags.next() {
        let next_tag = tags.peek().map_or(text.len(), |(_, next)| next.start);
        let content = &text[span.end..next_tag];
        let with_spaces = span.start..next_tag - content.trim_start().len();
        match tag {
            // A cell of several lines is a page's layout, and may hold a whole board.
            Tag::CellStart if content.trim().contains(is_line_break) => {
                edits.replace(span, "\n");
                edits.insert(next_tag, "\n");
                follows_cell = false;
            }
            Tag::CellStart => {
                let content_end = with_spaces.end + content.trim().len();
                edits.replace(with_spaces, if follows_cell { "," } else { "" });
                if content_end < next_tag {
                    edits.remove(content_end..next_tag);
                }
                follows_cell = true;
            }
            Tag::CellEnd => edits.remove(with_spaces),
            Tag::RowEdge => {
                edits.replace(span, "\n");
                follows_cell = false;
            }
            Tag::Inline | Tag::Break => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::after, *};

    #[test]
    fn tags_and_entities_go_and_code_stays() {
        let html = "<P class=\"a\">0&nbsp;<b>9</b><br />1&#32;2</p>";
        assert_eq!(after(unwrap_text, html), "\n0 9\n1 2\n");
        let code = "vector<int> v; if (a<b && c>d) x &= 1;";
        assert_eq!(after(unwrap_text, code), code);
    }

    #[test]
    fn a_table_row_is_one_line_and_keeps_its_empty_cells() {
        let html = "<tr><td> </td>\n <td>\n9\n</td><td></td></tr>";
        assert_eq!(after(unwrap_tables, html), "\n,9,\n");
        assert_eq!(after(unwrap_tables, "<td>a</td><td>9 1\n0 1</td>"), "a\n9 1\n0 1\n");
    }
}
