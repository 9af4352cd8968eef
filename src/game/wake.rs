//! The app sleeps until there is input. Whatever else needs a frame asks for it here.

use std::{thread, time::Duration};

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowResized},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

pub fn plugin(app: &mut App) {
    let resting = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.add_message::<RequestRedraw>()
        .add_message::<WindowResized>()
        .insert_resource(WinitSettings { focused_mode: resting, unfocused_mode: resting })
        .insert_resource(Waker(proxy))
        .add_systems(Update, settle);
}

/// Asks for a frame from any thread.
#[derive(Resource, Clone)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    pub fn wake(&self) {
        // Sending fails only once the window is gone, and then nobody is left to wake.
        let _ = self.0.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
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
