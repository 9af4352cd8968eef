//! Adds up the sounds that are playing and the music.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::Speaker;

/// The music's volume moves by at most this for each sample, so that it never clicks.
const FADE: f32 = 2.0 / Speaker::SAMPLE_RATE as f32;

/// The mixer, as the game and the device both hold it.
#[derive(Clone, Default)]
pub struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An endless source of samples.
#[derive(Default)]
pub struct Mixer {
    /// All that is still to come of the sounds, added up.
    sounds: VecDeque<f32>,
    music: Vec<f32>,
    /// It begins once the present music has faded out.
    next_music: Option<Vec<f32>>,
    place: usize,
    volume: f32,
    wanted_volume: f32,
}

impl Mixer {
    pub fn play(&mut self, samples: Vec<f32>) {
        self.sounds.resize(self.sounds.len().max(samples.len()), 0.0);
        for (sum, sample) in self.sounds.iter_mut().zip(samples) {
            *sum += sample;
        }
    }

    pub fn drop_sounds(&mut self) {
        self.sounds.clear();
    }

    pub fn set_music(&mut self, samples: Vec<f32>) {
        self.next_music = Some(samples);
    }

    pub fn set_music_volume(&mut self, volume: f32) {
        self.wanted_volume = volume;
    }

    pub fn is_silent(&self) -> bool {
        self.sounds.is_empty() && self.volume == 0.0 && self.wanted_volume == 0.0
    }

    pub fn next_sample(&mut self) -> f32 {
        let wanted = if self.next_music.is_some() { 0.0 } else { self.wanted_volume };
        self.volume = wanted.clamp(self.volume - FADE, self.volume + FADE);
        if self.volume == 0.0
            && let Some(next) = self.next_music.take()
        {
            self.music = next;
            self.place = 0;
        }
        let music = self.music.get(self.place).copied().unwrap_or(0.0);
        self.place = if self.place + 1 < self.music.len() { self.place + 1 } else { 0 };
        (self.sounds.pop_front().unwrap_or(0.0) + self.volume * music).clamp(-1.0, 1.0)
    }
}

#[test]
fn sounds_add_up_over_music_that_loops_and_fades_out_before_the_next() {
    let mut mixer = Mixer::default();
    let take =
        |mixer: &mut Mixer, count| (0..count).map(|_| mixer.next_sample()).collect::<Vec<_>>();
    mixer.play(vec![0.25, 0.25]);
    mixer.play(vec![0.5]);
    assert_eq!(take(&mut mixer, 3), [0.75, 0.25, 0.0]);
    assert!(mixer.is_silent());

    mixer.set_music(vec![0.5; 7]);
    mixer.set_music_volume(0.5);
    assert_eq!(take(&mut mixer, 20_000).last(), Some(&0.25));
    mixer.set_music(vec![-0.5]);
    let change = take(&mut mixer, 20_000);
    assert!(change.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.001));
    assert_eq!(change.last(), Some(&-0.25));
    mixer.set_music_volume(0.0);
    take(&mut mixer, 20_000);
    assert!(mixer.is_silent());
}
