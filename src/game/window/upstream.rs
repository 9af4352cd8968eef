//! Workarounds for our dependencies. Each says when it can go.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::PluginGroupBuilder,
    ecs::system::NonSendMarker,
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    tasks::block_on,
    window::WindowCreated,
    winit::WINIT_WINDOWS,
};
use bevy_egui::{
    EguiClipboard, EguiContext, EguiGlobalSettings, EguiInput, EguiPreUpdateSet, egui,
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
    input::ModifierKeysState,
};

use crate::{launch::NoWindow, picture::Art};

pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.add_systems(Update, set_window_icon.run_if(on_message::<WindowCreated>));
    app.add_systems(
        PreUpdate,
        (drop_unchanged_modifiers, forward_keys)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// Bevy 0.19 panics when there is no display (`WinitPlugin::build`) or no graphics adapter
/// (`initialize_renderer`). This can go when either returns an error.
/// <https://docs.rs/bevy_winit/0.19.1/src/bevy_winit/lib.rs.html>
pub fn app_with_window(engine: PluginGroupBuilder) -> Result<App, NoWindow> {
    // With shaders compiled in the background, a resting app could be left with an empty picture.
    let engine = engine.set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    let mut app = App::new();
    let report_panics = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let built = panic::catch_unwind(AssertUnwindSafe(|| app.add_plugins(engine).world().id()));
    panic::set_hook(report_panics);
    let Err(payload) = built else { return Ok(app) };

    let message = payload.downcast_ref::<String>().map_or("", String::as_str);
    let library = message.split_whitespace().find(|word| word.contains(".so"));
    let has_display = app.world().contains_resource::<bevy::winit::EventLoopProxyWrapper>();
    Err(match library {
        Some(name) => NoWindow::MissingLibrary(name.to_owned()),
        None if !has_display => NoWindow::NoDisplay,
        None if !has_adapter() => NoWindow::NoAdapter,
        None => panic!("{message}"),
    })
}

/// Bevy 0.19's `Window` has no icon, so this goes to winit. It can go when `Window` has one.
fn set_window_icon(_main_thread: NonSendMarker) {
    const SIDE: u32 = 64;
    let icon =
        winit::window::Icon::from_rgba(Art::Shark.draw(SIDE).take_demultiplied(), SIDE, SIDE).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

fn has_adapter() -> bool {
    let backends = WgpuSettings::default().backends.unwrap_or_default();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    block_on(instance.request_adapter(&default())).is_ok()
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
        // The physical key stands in where the layout has no Latin letters, as with Hangul.
        let physical_key = bevy_to_egui_physical_key(&event.key_code);
        let Some(key) = bevy_to_egui_key(&event.logical_key).or(physical_key) else { continue };
        let modifiers = held.to_egui_modifiers();
        input.events.push(egui::Event::Key {
            key,
            physical_key,
            pressed,
            repeat: false,
            modifiers,
        });
        input.events.extend(match key {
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
