//! As much of HTML as a board that is copied from a page's source has in it.

/// What a tag does to the text around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Inline,
    Break,
    /// The start of a table's cell.
    Cell,
    /// The start or the end of a table's row.
    Row,
}

/// The tag that the text starts with, and its length. `vector<int>` and `a<b && c>d` have none.
pub fn tag(text: &str) -> Option<(Tag, usize)> {
    let after_bracket = text.strip_prefix('<')?;
    let length = after_bracket.find(['<', '>', '\n'])?;
    let inside = after_bracket[..length].strip_suffix('/').unwrap_or(&after_bracket[..length]);
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, ""));
    let is_a_tag = after_bracket[length..].starts_with('>')
        && (attributes.trim().is_empty() || attributes.contains('='));
    let tag = match name.to_ascii_lowercase().as_str() {
        "td" | "th" => Tag::Cell,
        name => match name.trim_start_matches('/') {
            "tr" | "table" | "thead" | "tbody" => Tag::Row,
            "br" | "p" | "div" | "pre" | "li" | "ul" | "ol" | "blockquote" => Tag::Break,
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "html" | "body" => Tag::Break,
            "td" | "th" | "span" | "code" | "font" | "a" | "b" | "i" | "u" => Tag::Inline,
            "em" | "strong" | "mark" | "tt" => Tag::Inline,
            _ => return None,
        },
    };
    is_a_tag.then_some((tag, length + 2))
}

/// The character of the entity that the text starts with, and the entity's length.
pub fn entity(text: &str) -> Option<(char, usize)> {
    const LONGEST: usize = 8;
    let after_ampersand = text.strip_prefix('&')?;
    let length = after_ampersand.bytes().take(LONGEST).position(|byte| byte == b';')?;
    let character = match &after_ampersand[..length] {
        "nbsp" | "ensp" | "emsp" | "thinsp" => ' ',
        "quot" => '"',
        "apos" => '\'',
        "lt" => '<',
        "gt" => '>',
        "amp" => '&',
        name => {
            let number = name.strip_prefix('#')?;
            let code = match number.strip_prefix(['x', 'X']) {
                Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16),
                None => number.parse(),
            };
            char::from_u32(code.ok()?)?
        }
    };
    Some((character, length + 2))
}

/// Whether the table's cell that starts there holds a text of its own, as a blog's code box does.
pub fn cell_has_several_numbers(mut text: &str) -> bool {
    let mut numbers = 0;
    while let Some(next) = text.chars().next() {
        let length = match (tag(text), entity(text)) {
            (Some((Tag::Cell | Tag::Row, _)), _) => break,
            (Some((_, length)), _) | (_, Some((_, length))) => length,
            _ if next.is_ascii_digit() => {
                numbers += 1;
                text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len())
            }
            _ => next.len_utf8(),
        };
        text = &text[length..];
    }
    numbers > 1
}
