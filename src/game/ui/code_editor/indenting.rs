//! Tab, Shift+Tab, Enter and Backspace, as editors of code have them.

use std::ops::Range;

use bevy_egui::egui::{
    Event, Id, Key, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

const SPACES: &str = "    ";

/// Those that only type something become that text, so that they keep their place among the other keys.
pub fn take_keys(ui: &Ui, id: Id, text: &mut String) {
    let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
    let Some(selection) = state.cursor.char_range() else { return };
    let byte = |cursor: CCursor| {
        text.char_indices().nth(cursor.index.into()).map_or(text.len(), |(byte, _)| byte)
    };
    let [start, end] = selection.sorted_cursors().map(byte);
    let mut is_outward = None;
    // Up to the cursor, with what this frame has typed so far.
    let mut line = text[line_start(text, start)..start].to_owned();
    ui.input_mut(|input| {
        for event in std::mem::take(&mut input.events) {
            let Event::Key { key, pressed: true, modifiers, .. } = event else {
                if let Event::Text(typed) = &event {
                    line += typed;
                }
                input.events.push(event);
                continue;
            };
            match key {
                Key::Tab if modifiers.shift || text[start..end].contains('\n') => {
                    is_outward = Some(modifiers.shift)
                }
                Key::Tab => input.events.push(Event::Paste(unit(text).into())),
                Key::Enter if modifiers.is_none() => {
                    line = next_indentation(&line, unit(text));
                    input.events.push(Event::Paste(format!("\n{line}")));
                }
                Key::Backspace
                    if modifiers.is_none()
                        && start == end
                        && !line.is_empty()
                        && line.trim_matches(' ').is_empty() =>
                {
                    let spaces = (line.len() - 1) % unit(text).len() + 1;
                    line.truncate(line.len() - spaces);
                    input.events.extend(vec![event; spaces]);
                }
                _ => input.events.push(event),
            }
        }
    });
    if let Some(is_outward) = is_outward {
        let lines = shift_lines(text, start..end, is_outward);
        let [first, last] =
            [lines.start, lines.end].map(|byte| CCursor::new(text[..byte].chars().count()));
        state.cursor.set_char_range(Some(if start == end {
            CCursorRange::one(last)
        } else {
            CCursorRange::two(first, last)
        }));
        state.store(ui, id);
    }
}

/// Python refuses a mixture, so it is what the text already uses.
fn unit(text: &str) -> &str {
    let margins = text.lines().filter(|line| !line.trim().is_empty()).map(indentation);
    margins
        .filter(|margin| !["", " "].contains(margin))
        .min_by_key(|margin| margin.len())
        .unwrap_or(SPACES)
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn line_start(text: &str, byte: usize) -> usize {
    text[..byte].rfind('\n').map_or(0, |end| end + 1)
}

/// Of the line after that one.
fn next_indentation(line: &str, unit: &str) -> String {
    let opens_a_block = line.trim_end().ends_with([':', '{']);
    [indentation(line), if opens_a_block { unit } else { "" }].concat()
}

/// Gives the bytes of those whole lines, as they are afterwards.
fn shift_lines(text: &mut String, selected: Range<usize>, is_outward: bool) -> Range<usize> {
    let unit = unit(text);
    let start = line_start(text, selected.start);
    let last = selected.end - usize::from(text[selected].ends_with('\n'));
    let end = text[last..].find('\n').map_or(text.len(), |length| last + length);
    let shift = |line: &str| match is_outward {
        true => line[indentation(line).len().min(unit.len())..].to_owned(),
        false => [unit, line].concat(),
    };
    let shifted = text[start..end].split('\n').map(shift).collect::<Vec<_>>().join("\n");
    text.replace_range(start..end, &shifted);
    start..start + shifted.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_indented_as_the_text_already_is() {
        assert_eq!(next_indentation("\tif b:", unit("if a:\n\tif b:")), "\t\t");
        assert_eq!(next_indentation("a = 1", SPACES), "");
        let mut text = "if 상:\n  a\nb\nc".to_owned();
        let lines = shift_lines(&mut text, 9..14, false);
        assert_eq!(text, "if 상:\n    a\n  b\nc");
        shift_lines(&mut text, lines, true);
        assert_eq!(text, "if 상:\n  a\nb\nc");
    }
}
