//! The app sleeps until there is input. Whatever else needs a frame asks for it here.

use std::{sync::Arc, thread, time::Duration};

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowResized},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

pub fn plugin(app: &mut App) {
    app.add_message::<RequestRedraw>().insert_resource(Waker(Arc::new(|| ())));
}

pub fn window_plugin(app: &mut App) {
    let resting = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // Sending fails only once the window is gone, and then nobody is left to wake.
    let wake = move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or_default();
    app.insert_resource(WinitSettings { focused_mode: resting, unfocused_mode: resting })
        .insert_resource(Waker(Arc::new(wake)))
        .add_systems(Update, settle);
}

/// Asks for a frame from any thread.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        (self.0)();
    }

    pub fn wake_after(&self, delay: Duration) {
        let waker = self.clone();
        thread::spawn(move || {
            thread::sleep(delay);
            waker.wake();
        });
    }
}

/// At the start and after a resize, the camera, the panels, the board and its textures each take
/// their size from the one before, over several frames with no input to ask for them.
fn settle(
    mut resizes: MessageReader<WindowResized>,
    mut frames: Local<u32>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if resizes.read().count() > 0 {
        *frames = 0;
    }
    if *frames < 8 {
        *frames += 1;
        redraw.write(RequestRedraw);
    }
}
