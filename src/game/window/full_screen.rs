//! A presentation takes the whole screen.

use bevy::{prelude::*, window::WindowMode};

use crate::{game::presentation::ViewMode, platform};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, follow_the_view.run_if(resource_changed::<ViewMode>));
}

fn follow_the_view(view: Res<ViewMode>, mut window: Single<&mut Window>) {
    let is_full = *view == ViewMode::Presenting;
    if platform::IS_BROWSER {
        // winit would enlarge the canvas alone, without the elements that lie over it.
        platform::set_full_screen(is_full);
    } else if is_full {
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    } else {
        window.mode = WindowMode::Windowed;
    }
}
