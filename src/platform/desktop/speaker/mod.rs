//! The audio device. A thread mixes the sounds and the music, and lets the device go in a silence,
//! since an open one keeps the processor busy.

#[cfg(all(target_os = "linux", not(feature = "sound")))]
#[path = "pulse.rs"]
mod device;
#[cfg(not(all(target_os = "linux", not(feature = "sound"))))]
#[path = "rodio.rs"]
mod device;
mod mixer;

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use mixer::SharedMixer;

const SILENCE: Duration = Duration::from_secs(3);

/// Plays samples on the default audio device. With no device, the game is simply silent.
pub struct Speaker {
    mixer: SharedMixer,
    wake: Sender<()>,
}

impl Speaker {
    pub const SAMPLE_RATE: u32 = 22_050;

    pub fn open() -> Self {
        let (wake, wakings) = mpsc::channel();
        let mixer = SharedMixer::default();
        let heard = mixer.clone();
        thread::spawn(move || keep_device(&heard, &wakings));
        Self { mixer, wake }
    }

    pub fn play(&self, samples: Vec<f32>) {
        self.mixer.lock().play(samples);
        self.wake();
    }

    /// It is played round and round, in place of any other.
    pub fn set_music(&self, samples: Vec<f32>) {
        self.mixer.lock().set_music(samples);
        self.wake();
    }

    pub fn set_music_volume(&self, volume: f32) {
        self.mixer.lock().set_music_volume(volume);
        self.wake();
    }

    fn wake(&self) {
        let _thread_is_gone = self.wake.send(());
    }
}

fn keep_device(mixer: &SharedMixer, wakings: &Receiver<()>) {
    while wakings.recv().is_ok() {
        if mixer.lock().is_silent() {
            continue;
        }
        let Some(_device) = device::open(mixer.clone()) else {
            mixer.lock().drop_sounds();
            continue;
        };
        loop {
            match wakings.recv_timeout(SILENCE) {
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) if mixer.lock().is_silent() => break,
                _ => {}
            }
        }
    }
}
