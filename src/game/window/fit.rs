//! Keeps the first window within its monitor, whose size is known only once the window is open.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};

/// For its frame and title, and a task bar or a dock, in logical pixels.
const SURROUND: Vec2 = Vec2::new(32.0, 110.0);
/// With less height to spare, the place that the system picks may leave its foot off the screen.
const LEEWAY: f32 = 200.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fit_to_monitor.run_if(on_message::<WindowCreated>));
}

/// It asks winit, because Bevy's `OnMonitor` comes only at the end of a frame.
fn fit_to_monitor(window: Single<(Entity, &mut Window)>, _main_thread: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    let monitor = WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.current_monitor());
    let Some(monitor) = monitor else { return };
    let scale = monitor.scale_factor() as f32;
    let pixels = UVec2::new(monitor.size().width, monitor.size().height);
    let room = pixels.as_vec2() / scale - SURROUND;
    // A virtual monitor may claim to have no size.
    if room.min_element() <= 0.0 {
        return;
    }
    let size = window.size().min(room);
    if size != window.size() {
        window.resolution.set(size.x, size.y);
    }
    let spare = room - size;
    if spare.y < LEEWAY {
        let corner = (spare + SURROUND.with_y(0.0)) / 2.0 * scale;
        let origin = IVec2::new(monitor.position().x, monitor.position().y);
        window.position.set(origin + corner.as_ivec2());
    }
}
