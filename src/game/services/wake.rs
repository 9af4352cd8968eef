//! The app sleeps until there is input. Whatever else needs a frame asks for it here.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::Services;
use crate::platform::Workers;

const SETTLING_FRAMES: u32 = 8;

pub fn plugin(app: &mut App) {
    let resting = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let workers = app.world().resource::<Services>().workers.clone();
    app.add_message::<RequestRedraw>()
        .add_message::<WindowEvent>()
        .insert_resource(WinitSettings { focused_mode: resting, unfocused_mode: resting })
        .insert_resource(Waker { proxy, workers, has_woken: default() })
        .add_systems(Last, settle);
}

/// Asks for a frame from any thread.
#[derive(Resource, Clone)]
pub struct Waker {
    proxy: Option<EventLoopProxy<WinitUserEvent>>,
    workers: Arc<dyn Workers>,
    has_woken: Arc<AtomicBool>,
}

impl Waker {
    pub fn wake(&self) {
        self.has_woken.store(true, Relaxed);
        if let Some(proxy) = &self.proxy {
            let _window_is_gone = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }

    pub fn wake_after(&self, delay: Duration) {
        let waker = self.clone();
        self.workers.after(delay, Box::new(move || waker.wake()));
    }
}

/// An action can lead to another in the next frame, and egui takes a frame to size what is new. So
/// a few more are drawn after whatever woke the app.
fn settle(
    mut input: MessageReader<WindowEvent>,
    waker: Res<Waker>,
    mut quiet_frames: Local<u32>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let had_input = input.read().count() > 0;
    let was_woken = waker.has_woken.swap(false, Relaxed);
    if had_input || was_woken {
        *quiet_frames = 0;
    }
    if *quiet_frames < SETTLING_FRAMES {
        *quiet_frames += 1;
        redraw.write(RequestRedraw);
    }
}
