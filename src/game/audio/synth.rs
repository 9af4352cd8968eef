//! The sounds.

use std::f32::consts::TAU;

use bevy::prelude::Event;

use crate::platform::Speaker;

/// Something that has a sound.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Step,
    Bite,
    Growth,
    Bump,
    Arch,
    Current,
    RivalBite,
    Rock,
    Medal,
    Fanfare,
    Loss,
}

/// When it starts and how long it lasts, in seconds; the pitches that it slides between; its loudness.
struct SynthNote(f32, f32, [f32; 2], f32);

impl Cue {
    fn notes(self) -> Vec<SynthNote> {
        let run = |pitches: &[f32], gap: f32, length: f32| {
            (0u8..)
                .zip(pitches)
                .map(|(place, &pitch)| SynthNote(f32::from(place) * gap, length, [pitch; 2], 0.32))
                .collect()
        };
        match self {
            Self::Step => vec![SynthNote(0.0, 0.07, [300.0, 480.0], 0.16)],
            Self::Bite => {
                vec![
                    SynthNote(0.0, 0.06, [520.0, 180.0], 0.5),
                    SynthNote(0.06, 0.11, [420.0, 900.0], 0.4),
                ]
            }
            Self::Bump => vec![SynthNote(0.0, 0.13, [170.0, 80.0], 0.6)],
            Self::Growth => run(&[392.0, 523.3, 659.3], 0.07, 0.22),
            Self::Arch => run(&[880.0, 1174.7], 0.04, 0.25),
            Self::Current => {
                vec![
                    SynthNote(0.0, 0.22, [220.0, 760.0], 0.16),
                    SynthNote(0.03, 0.2, [335.0, 990.0], 0.1),
                ]
            }
            Self::RivalBite => {
                vec![
                    SynthNote(0.08, 0.09, [260.0, 110.0], 0.5),
                    SynthNote(0.17, 0.16, [190.0, 95.0], 0.45),
                ]
            }
            Self::Rock => {
                vec![
                    SynthNote(0.0, 0.12, [700.0, 240.0], 0.25),
                    SynthNote(0.2, 0.14, [120.0, 70.0], 0.6),
                ]
            }
            Self::Medal => run(&[523.3, 659.3, 784.0], 0.1, 0.5),
            Self::Fanfare => run(&[523.3, 659.3, 784.0, 1046.5, 784.0, 1046.5, 1318.5], 0.11, 0.5),
            Self::Loss => run(&[392.0, 349.2, 293.7], 0.16, 0.35),
        }
    }

    pub fn samples(self, volume: f32) -> Vec<f32> {
        let rate = Speaker::SAMPLE_RATE as f32;
        let mut samples = Vec::new();
        for SynthNote(start, length, [from, to], loudness) in self.notes() {
            let first = (start * rate) as usize;
            let count = (length * rate) as usize;
            samples.resize(samples.len().max(first + count), 0.0);
            for (place, sample) in samples[first..first + count].iter_mut().enumerate() {
                let time = place as f32 / rate;
                let age = place as f32 / count as f32;
                let phase = TAU * time * (from + (to - from) * age / 2.0);
                let envelope = (time / 0.004).min(1.0) * (1.0 - age).powi(2);
                *sample += volume * loudness * envelope * (phase.sin() + 0.2 * (2.0 * phase).sin());
            }
        }
        samples
    }
}

#[test]
fn each_sound_is_audible_and_neither_clips_nor_clicks() {
    use Cue::*;
    for cue in [Step, Bite, Growth, Bump, Arch, Current, RivalBite, Rock, Medal, Fanfare, Loss] {
        let samples = cue.samples(1.0);
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.1..1.0).contains(&peak), "{cue:?}: {peak}");
        assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.001, "{cue:?}");
    }
}
