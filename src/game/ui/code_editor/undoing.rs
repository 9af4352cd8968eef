//! Undo and redo. egui's own spends a press on each move of the cursor, and misses what is not typed.

use bevy_egui::egui::{Event, Id, Key, TextEdit, Ui};

/// Makes the text one that undo comes back to, whenever the `occasion` is a new one.
pub fn note(ui: &Ui, id: Id, text: &str, occasion: (u32, bool)) {
    if ui.data(|data| data.get_temp(id.with("noted"))) != Some(occasion) {
        ui.data_mut(|data| data.insert_temp(id.with("noted"), occasion));
        let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
        let mut undoer = state.undoer();
        undoer.add_undo(&(state.cursor.char_range().unwrap_or_default(), text.to_owned()));
        state.set_undoer(undoer);
        state.store(ui, id);
    }
}

pub fn take_keys(ui: &Ui, id: Id, text: &mut String) {
    let mut presses = Vec::new();
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let is_redo = match event {
                Event::Key { key: key @ (Key::Z | Key::Y), pressed: true, modifiers, .. }
                    if modifiers.command && !modifiers.alt =>
                {
                    Some(*key == Key::Y || modifiers.shift)
                }
                _ => None,
            };
            presses.extend(is_redo);
            is_redo.is_none()
        });
    });
    for is_redo in presses {
        step(ui, id, text, is_redo);
    }
}

/// To the next text that is another.
fn step(ui: &Ui, id: Id, text: &mut String, is_redo: bool) {
    let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
    let mut undoer = state.undoer();
    let mut now = (state.cursor.char_range().unwrap_or_default(), text.clone());
    while now.1 == *text
        && let Some(next) = if is_redo { undoer.redo(&now) } else { undoer.undo(&now) }
    {
        now = next.clone();
    }
    state.cursor.set_char_range(Some(now.0));
    state.set_undoer(undoer);
    state.store(ui, id);
    *text = now.1;
}
