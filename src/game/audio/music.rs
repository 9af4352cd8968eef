//! Each chapter's music: a short tune on a bell, over slow chords. It is played twice, the second
//! time with the chords broken beneath it, and its end rings on into its beginning.

use std::f32::consts::TAU;

use crate::{level::catalogue::SeaTheme, platform::Speaker};

const RATE: f32 = Speaker::SAMPLE_RATE as f32;
const BEATS_A_BAR: usize = 8;
const PEAK: f32 = 0.6;

// The semitones of each degree.
const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const LYDIAN: [i32; 7] = [0, 2, 4, 6, 7, 9, 11];
const MIXOLYDIAN: [i32; 7] = [0, 2, 4, 5, 7, 9, 10];
const DORIAN: [i32; 7] = [0, 2, 3, 5, 7, 9, 10];
const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];
const PHRYGIAN: [i32; 7] = [0, 1, 3, 5, 7, 8, 10];

struct Score {
    /// In hertz.
    tonic: f32,
    scale: [i32; 7],
    /// In seconds.
    beat: f32,
    /// The degree that each bar's chord is built on, from 1.
    chords: [i32; 4],
    /// A degree or a rest for each beat, bar by bar.
    tune: &'static str,
}

impl Score {
    fn of(theme: SeaTheme) -> Self {
        let (tonic, scale, beat, chords, tune) = match theme {
            SeaTheme::Open => {
                (293.7, MAJOR, 0.5, [1, 6, 4, 5], "3...5.2. 1.....3. 6...8.6. 5.....2.")
            }
            SeaTheme::Lagoon => {
                (349.2, MAJOR, 0.42, [1, 4, 6, 5], "5.3..58. 6..4..1. 3.6..87. 5..2....")
            }
            SeaTheme::Ruins => {
                (293.7, DORIAN, 0.55, [1, 4, 7, 1], "5..3.1.. 6...4.5. 7..4.2.. 3.2.1...")
            }
            SeaTheme::Rapids => {
                (392.0, MIXOLYDIAN, 0.32, [1, 7, 4, 1], "135.853. 247.9.4. 468.641. 5.3.1...")
            }
            SeaTheme::Kelp => {
                (329.6, DORIAN, 0.5, [1, 3, 4, 1], "1.3.5... 7..5.3.. 4.6.8.6. 5.......")
            }
            SeaTheme::Dusk => {
                (277.2, MINOR, 0.44, [1, 6, 4, 5], "5..8.7.5 6..3.... 4..6.8.6 7.5.2...")
            }
            SeaTheme::Meadow => {
                (392.0, MAJOR, 0.46, [1, 2, 4, 1], "3.5.3.1. 2..46... 8.6.4.6. 5..3....")
            }
            SeaTheme::Wreck => {
                (261.6, MINOR, 0.52, [1, 7, 6, 7], "1..35..3 2..47... 8..63..1 2.......")
            }
            SeaTheme::Ice => {
                (440.0, LYDIAN, 0.58, [1, 2, 6, 5], "8...5.7. 9...4... 8...6.3. 7...5...")
            }
            SeaTheme::Vents => {
                (246.9, PHRYGIAN, 0.46, [1, 2, 7, 1], "5.1...3. 6.2...4. 7.4...2. 1.......")
            }
            SeaTheme::Abyss => {
                (220.0, MINOR, 0.66, [1, 6, 3, 7], "5.....8. 6....... 7...5.3. 2.......")
            }
        };
        Self { tonic, scale, beat, chords, tune }
    }

    /// The tonic is degree 1, and its octave 8.
    fn pitch(&self, degree: i32) -> f32 {
        let semitones =
            12 * (degree - 1).div_euclid(7) + self.scale[(degree - 1).rem_euclid(7) as usize];
        self.tonic * (semitones as f32 / 12.0).exp2()
    }
}

/// Samples that go round.
struct Track(Vec<f32>);

impl Track {
    /// A sine that swells for `attack` and has died away after `length`. Times are in seconds.
    fn add(&mut self, start: f32, [attack, length]: [f32; 2], pitch: f32, loudness: f32) {
        // A point that is turned a little for each sample costs far less than a sine.
        let (sine, cosine) = (TAU * pitch / RATE).sin_cos();
        let mut point = (loudness, 0.0);
        let (earlier, later) = self.0.split_at_mut((start * RATE) as usize);
        let count = (length * RATE) as usize;
        let [rise, fall] = [1.0 / (attack * RATE), 1.0 / count as f32];
        for (place, sample) in later.iter_mut().chain(earlier).take(count).enumerate() {
            let left = 1.0 - place as f32 * fall;
            *sample += point.1 * (place as f32 * rise).min(1.0) * left * left;
            point = (point.0 * cosine - point.1 * sine, point.0 * sine + point.1 * cosine);
        }
    }

    fn bell(&mut self, start: f32, pitch: f32, loudness: f32) {
        self.add(start, [0.008, 1.8], pitch, loudness);
        self.add(start, [0.004, 0.6], 2.0 * pitch, 0.3 * loudness);
        self.add(start, [0.002, 0.15], 4.0 * pitch, 0.12 * loudness);
    }

    fn echo(&mut self, delay: f32) {
        let mut echo = self.0.clone();
        echo.rotate_right((delay * RATE) as usize);
        for (sample, earlier) in self.0.iter_mut().zip(echo) {
            *sample += 0.3 * earlier;
        }
    }
}

pub fn samples(theme: SeaTheme) -> Vec<f32> {
    let score = Score::of(theme);
    let bar_length = BEATS_A_BAR as f32 * score.beat;
    let bars: Vec<_> = score.tune.split(' ').zip(score.chords).collect();
    let mut track = Track(vec![0.0; (2.0 * bars.len() as f32 * bar_length * RATE) as usize]);
    for (number, &(tune, root)) in bars.iter().chain(&bars).enumerate() {
        let start = number as f32 * bar_length;
        // High roots go down an octave, so that the bass moves by small steps.
        let bass = if root > 4 { root - 14 } else { root - 7 };
        for above in [0, 4, 9] {
            track.add(start, [0.4 * bar_length, 1.6 * bar_length], score.pitch(bass + above), 0.3);
        }
        for (beat, note) in tune.chars().enumerate() {
            let time = start + beat as f32 * score.beat;
            if let Some(degree) = note.to_digit(10) {
                track.bell(time, score.pitch(degree as i32), 0.4);
            } else if number >= bars.len() {
                track.bell(time, score.pitch(bass + [0, 4, 7, 9][beat % 4]), 0.16);
            }
        }
    }
    track.echo(1.5 * score.beat);
    let loudest = track.0.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest));
    track.0.iter().map(|sample| sample * PEAK / loudest).collect()
}

#[test]
fn each_chapter_has_its_own_tune_which_goes_round_without_a_click() {
    let mut tunes = std::collections::HashMap::new();
    for theme in crate::level::catalogue::chapters().iter().map(|chapter| chapter.sea_theme) {
        let tune = Score::of(theme).tune;
        assert!(tune.split(' ').all(|bar| bar.len() == BEATS_A_BAR), "{theme:?}");
        assert_eq!(*tunes.entry(tune).or_insert(theme), theme);
        let samples = samples(theme);
        assert!(samples.iter().all(|sample| sample.abs() <= PEAK + 0.001), "{theme:?}");
        assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.05, "{theme:?}");
    }
}
