//! Opening a window on the desktop, with the workarounds that this takes.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    ecs::system::NonSendMarker,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    tasks::block_on,
    window::WindowCreated,
    winit::WINIT_WINDOWS,
};

use crate::{art::Art, launch::NoWindow};

/// Bevy 0.19 panics when there is no display (`WinitPlugin::build`) or no graphics adapter
/// (`initialize_renderer`). This can go when either returns an error.
/// <https://docs.rs/bevy_winit/0.19.1/src/bevy_winit/lib.rs.html>
pub fn app_with_window(engine: PluginGroupBuilder) -> Result<App, NoWindow> {
    // It would keep Ctrl+C waiting for the next frame.
    let engine = engine.disable::<TerminalCtrlCHandlerPlugin>();
    // With shaders compiled in the background, a resting app could be left with an empty picture.
    let engine = engine.set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    let mut app = App::new();
    let report_panics = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let built = panic::catch_unwind(AssertUnwindSafe(|| app.add_plugins(engine).world().id()));
    panic::set_hook(report_panics);
    let Err(payload) = built else {
        app.add_systems(Update, set_window_icon.run_if(on_message::<WindowCreated>));
        return Ok(app);
    };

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
        winit::window::Icon::from_rgba(Art::BABY.draw(SIDE).take_demultiplied(), SIDE, SIDE).ok();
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
