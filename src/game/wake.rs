//! The app sleeps until there is input. Whatever else needs a frame asks for it here.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

const SETTLING_FRAMES: u32 = 8;

pub fn plugin(app: &mut App) {
    let resting = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.add_message::<RequestRedraw>()
        .add_message::<WindowEvent>()
        .insert_resource(WinitSettings { focused_mode: resting, unfocused_mode: resting })
        .insert_resource(Waker { proxy, has_woken: default() })
        .add_systems(Last, settle);
}

/// Asks for a frame from any thread.
#[derive(Resource, Clone)]
pub struct Waker {
    proxy: Option<EventLoopProxy<WinitUserEvent>>,
    has_woken: Arc<AtomicBool>,
}

impl Waker {
    pub fn wake(&self) {
        self.has_woken.store(true, Relaxed);
        // Sending fails only once the window is gone, and then nobody is left to wake.
        let _ = self.proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    }

    pub fn wake_after(&self, delay: Duration) {
        let waker = self.clone();
        thread::spawn(move || {
            thread::sleep(delay);
            waker.wake();
        });
    }
}

/// A change takes several frames to reach the screen, as the mode, the panels, the board and the
/// textures each follow the one before. So a few more are drawn after whatever woke the app.
fn settle(
    mut input: MessageReader<WindowEvent>,
    waker: Res<Waker>,
    mut quiet_frames: Local<u32>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if (input.read().count() > 0) | waker.has_woken.swap(false, Relaxed) {
        *quiet_frames = 0;
    }
    if *quiet_frames < SETTLING_FRAMES {
        *quiet_frames += 1;
        redraw.write(RequestRedraw);
    }
}
