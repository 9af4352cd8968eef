//! The audio device. On Linux it needs ALSA's headers to build, so there it is the feature `sound`.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

/// Plays samples on the default audio device.
pub struct Speaker(Sender<Vec<f32>>);

impl Speaker {
    pub const IS_BUILT_IN: bool =
        cfg!(any(feature = "sound", all(feature = "gui", not(target_os = "linux"))));
    pub const SAMPLE_RATE: u32 = 44_100;

    pub fn open() -> Self {
        let (sounds, queue) = mpsc::channel();
        thread::spawn(move || play_all(&queue));
        Self(sounds)
    }

    /// With no device, nothing is listening, and the game is simply silent.
    pub fn play(&self, samples: Vec<f32>) {
        let _ = self.0.send(samples);
    }
}

#[cfg(any(feature = "sound", all(feature = "gui", not(target_os = "linux"))))]
fn play_all(queue: &Receiver<Vec<f32>>) {
    use std::{num::NonZero, time::Duration};

    const RATE: NonZero<u32> = NonZero::new(Speaker::SAMPLE_RATE).unwrap();
    const MONO: NonZero<u16> = NonZero::<u16>::MIN;
    // The device is let go in a silence, since an open one keeps the processor busy.
    for first in queue {
        let Ok(mut device) = rodio::DeviceSinkBuilder::open_default_sink() else { return };
        device.log_on_drop(false);
        let mut next = Some(first);
        while let Some(samples) = next {
            device.mixer().add(rodio::buffer::SamplesBuffer::new(MONO, RATE, samples));
            next = queue.recv_timeout(Duration::from_secs(3)).ok();
        }
    }
}

#[cfg(not(any(feature = "sound", all(feature = "gui", not(target_os = "linux")))))]
fn play_all(_queue: &Receiver<Vec<f32>>) {}
