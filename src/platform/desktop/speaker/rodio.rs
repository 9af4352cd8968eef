//! Plays through the system's own audio interface, which on Linux is ALSA.

use std::{num::NonZero, time::Duration};

use rodio::{DeviceSinkBuilder, Source};

use super::{Speaker, mixer::SharedMixer};

/// It plays until what this gives is dropped.
pub fn open(mixer: SharedMixer) -> Option<impl Sized> {
    let mut device = DeviceSinkBuilder::open_default_sink().ok()?;
    device.log_on_drop(false);
    device.mixer().add(Mixed(mixer));
    Some(device)
}

struct Mixed(SharedMixer);

impl Iterator for Mixed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        Some(self.0.lock().next_sample())
    }
}

impl Source for Mixed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> NonZero<u32> {
        const { NonZero::new(Speaker::SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
