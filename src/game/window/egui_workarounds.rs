//! Workarounds for bevy_egui. Each says when it can go.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{
    EguiClipboard, EguiContext, EguiGlobalSettings, EguiInput, EguiPreUpdateSet, egui,
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
    input::ModifierKeysState,
};

use crate::platform;

pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.add_systems(
        PreUpdate,
        (drop_unchanged_modifiers, forward_keys, notice_a_mac)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// bevy_egui 0.42 reports the modifiers as changed on every frame, so egui never stops asking for
/// the next one. This can go when `write_egui_input_system` compares them first.
/// <https://docs.rs/bevy_egui/0.42.0/src/bevy_egui/input.rs.html>
fn drop_unchanged_modifiers(contexts: Query<(&mut EguiInput, &mut EguiContext)>) {
    for (mut input, mut context) in contexts {
        let known = context.get_mut().input(|input| input.modifiers);
        input.events.retain(|event| *event != egui::Event::ModifiersChanged(known));
    }
}

/// In a browser bevy_egui 0.42 takes Cmd for the command key, and does not tell egui, which names
/// the keys. This can go when it calls `set_os`.
fn notice_a_mac(mut context: Single<&mut EguiContext, Added<EguiContext>>) {
    let mut held = ModifierKeysState::default();
    held.win = true;
    if held.to_egui_modifiers().mac_cmd {
        context.get_mut().set_os(egui::os::OperatingSystem::Mac);
    }
}

/// bevy_egui 0.42 gives every key of a frame the modifiers held at its end, so that on a slow
/// frame a quick Ctrl+Z arrives as Z, and it delivers a paste as typed text. This can go when
/// `write_keyboard_input_messages_system`, in the same file, does neither.
fn forward_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut input: Single<&mut EguiInput>,
    mut clipboard: ResMut<EguiClipboard>,
    mut held: Local<ModifierKeysState>,
) {
    for event in keys.read() {
        let pressed = event.state.is_pressed();
        match event.logical_key {
            Key::Shift => held.shift = pressed,
            Key::Control => held.ctrl = pressed,
            Key::Alt => held.alt = pressed,
            Key::Super | Key::Meta => held.win = pressed,
            _ => {}
        }
        let typed = event.text.as_ref().filter(|text| !text.contains(char::is_control));
        if let Some(text) = typed.filter(|_| pressed && held.text_input_is_allowed()) {
            input.events.push(egui::Event::Text(text.to_string()));
        }
        let Some(key) = key_of(event) else { continue };
        let physical_key = bevy_to_egui_physical_key(&event.key_code);
        let modifiers = held.to_egui_modifiers();
        input.events.push(egui::Event::Key {
            key,
            physical_key,
            pressed,
            repeat: false,
            modifiers,
        });
        input.events.extend(match key {
            // A browser has events of its own for these.
            _ if platform::IS_BROWSER => None,
            _ if !(pressed && modifiers.command) => None,
            egui::Key::C => Some(egui::Event::Copy),
            egui::Key::X => Some(egui::Event::Cut),
            egui::Key::V => clipboard.get_text().map(egui::Event::Paste),
            _ => None,
        });
    }
    if focus_lost.read().count() > 0 {
        *held = default();
    }
}

fn key_of(event: &KeyboardInput) -> Option<egui::Key> {
    // An input method has used it. Its release still counts, so that no key stays down.
    if event.logical_key == Key::Process && event.state.is_pressed() {
        return None;
    }
    // The physical key stands in where the layout has no Latin letters, as with Hangul.
    bevy_to_egui_key(&event.logical_key).or(bevy_to_egui_physical_key(&event.key_code))
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState::{self, Pressed, Released};

    use super::*;

    fn key(key_code: KeyCode, logical_key: Key, state: ButtonState) -> Option<egui::Key> {
        let window = Entity::PLACEHOLDER;
        key_of(&KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window })
    }

    #[test]
    fn a_key_that_an_input_method_used_does_not_act_again() {
        assert_eq!(key(KeyCode::Enter, Key::Process, Pressed), None);
        assert_eq!(key(KeyCode::Backspace, Key::Process, Pressed), None);
        assert_eq!(key(KeyCode::Enter, Key::Process, Released), Some(egui::Key::Enter));
        assert_eq!(key(KeyCode::Enter, Key::Enter, Pressed), Some(egui::Key::Enter));
        assert_eq!(key(KeyCode::KeyZ, Key::Character("ㅋ".into()), Pressed), Some(egui::Key::Z));
    }
}
