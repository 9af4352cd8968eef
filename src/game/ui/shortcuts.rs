//! Keys, pastes and dropped files.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Event, Key, KeyboardShortcut, Modifiers},
};

use super::{
    Gui, Pane,
    controls::{self, Control},
};
use crate::game::modes::{Mode, dialog::Dialog, edit::reshaping::Clipboard, library::Open};

// In seconds. The system's own repeat is too quick to steer by.
const FIRST_REPEAT: f64 = 0.28;
const REPEAT: f64 = 0.15;

pub fn plugin(app: &mut App) {
    let keys = press_keys.run_if(resource_equals(Dialog::None));
    app.add_systems(
        EguiPrimaryContextPass,
        (keys, take_pastes_and_drops).chain().in_set(Pane::Keys),
    );
}

struct Held {
    key: Key,
    control: &'static Control,
    next: f64,
}

fn press_keys(
    gui: Res<Gui>,
    mode: Res<State<Mode>>,
    mut held: Local<Option<Held>>,
    mut commands: Commands,
) {
    let ctx = &gui.ctx;
    if ctx.any_popup_open() {
        *held = None;
        return;
    }
    let (events, now) = ctx.input(|input| (input.events.clone(), input.time));
    // A widget that was reached with Tab keeps the keys that work it.
    let (mut focus, is_typing) = (ctx.memory(|memory| memory.focused()), ctx.text_edit_focused());
    for event in events {
        let Event::Key { key, pressed: true, repeat: false, modifiers, .. } = event else {
            continue;
        };
        let works_widgets = is_arrow(key) || matches!(key, Key::Space | Key::Enter);
        if (focus.is_some() && works_widgets) || (is_typing && edits_text(key, modifiers)) {
            continue;
        }
        let is_pressed =
            |control: &&Control| control.keys.iter().any(|keys| is_match(keys, key, modifiers));
        let found = controls::groups(*mode.get()).into_iter().find_map(|group| {
            Some((group.controls.iter().copied().find(is_pressed)?, group.repeats))
        });
        if let Some((control, repeats)) = found {
            // Any other key hands them back to the board.
            if let Some(widget) = focus.take() {
                ctx.memory_mut(|memory| memory.surrender_focus(widget));
            }
            control.fire(ctx, &mut commands);
            *held = repeats.then_some(Held { key, control, next: now + FIRST_REPEAT });
        }
    }

    held.take_if(|held| !ctx.input(|input| input.focused && input.key_down(held.key)));
    if let Some(held) = &mut *held {
        if now >= held.next {
            held.next = now + REPEAT;
            held.control.fire(ctx, &mut commands);
        }
        ctx.request_repaint();
    }
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowUp | Key::ArrowLeft | Key::ArrowRight | Key::ArrowDown)
}

fn edits_text(key: Key, held: Modifiers) -> bool {
    use Key::{A, Backspace, C, Delete, V, X, Y, Z};
    // AltGr, which types a letter, can arrive as Ctrl and Alt.
    !held.command || held.alt || matches!(key, A | C | V | X | Y | Z | Backspace | Delete)
}

fn is_match(shortcut: &KeyboardShortcut, key: Key, mut held: Modifiers) -> bool {
    // Layouts differ in which signs and digits need Shift.
    if !is_arrow(key)
        && !shortcut.modifiers.shift
        && !key.symbol_or_name().starts_with(char::is_alphabetic)
    {
        held.shift = false;
    }
    key == shortcut.logical_key && held.matches_exact(shortcut.modifiers)
}

fn take_pastes_and_drops(gui: Res<Gui>, mode: Res<State<Mode>>, mut commands: Commands) {
    let typing = gui.ctx.text_edit_focused();
    let (dropped, pasted) = gui.ctx.input(|input| {
        let pasted = input.events.iter().find_map(|event| match event {
            Event::Paste(text) if !typing => Some(text.clone()),
            _ => None,
        });
        (input.raw.dropped_files.first().map(|file| file.path().to_owned()), pasted)
    });
    match (dropped, pasted) {
        (Some(path), _) => commands.trigger(Open::File(path)),
        (None, Some(text)) if *mode.get() == Mode::Design => {
            commands.trigger(Clipboard::Paste(text))
        }
        (None, Some(text)) => commands.trigger(Open::Pasted(text)),
        (None, None) => return,
    }
    gui.ctx.request_repaint();
}
