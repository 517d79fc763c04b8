//! Sixteen slow bars in C: soft chords, a bass note, and a sparse tune on mallets.

use crate::track::{Track, mallet, pitch, sine};

const BEAT: f32 = 60.0 / 64.0;
const BAR: f32 = 4.0 * BEAT;
const REST: u8 = 0;

/// A bass note and three above it, for each bar of a half.
const CHORDS: [[u8; 4]; 8] = [
    [48, 55, 59, 64],
    [45, 55, 60, 64],
    [41, 57, 60, 64],
    [43, 55, 59, 62],
    [40, 55, 59, 62],
    [45, 55, 60, 64],
    [38, 53, 57, 60],
    [43, 55, 60, 62],
];

/// Quavers.
#[rustfmt::skip]
const TUNE: [[u8; 8]; 16] = [
    [REST, REST, 76, REST, 79, REST, REST, 74], [72, REST, REST, REST, REST, REST, REST, REST],
    [REST, REST, 69, 72, 76, REST, REST, REST], [74, REST, REST, REST, REST, REST, 67, REST],
    [REST, REST, 71, REST, 74, REST, 79, REST], [76, REST, REST, 72, REST, REST, REST, REST],
    [REST, REST, 69, REST, 72, REST, 76, REST], [74, REST, REST, REST, REST, REST, REST, REST],
    [REST, 79, REST, 76, 83, REST, REST, REST], [81, REST, REST, REST, 76, REST, REST, REST],
    [REST, REST, 79, 76, 72, REST, 69, REST],   [71, REST, REST, 74, REST, REST, REST, REST],
    [REST, REST, REST, 67, 71, REST, 76, REST], [72, REST, REST, REST, REST, REST, 69, REST],
    [65, REST, REST, 69, REST, REST, 74, REST], [72, REST, REST, REST, REST, REST, REST, REST],
];

pub fn piece() -> Track {
    let mut track = Track::silent(BAR * TUNE.len() as f32);
    for ((tune, &[bass, ref chord @ ..]), bar) in TUNE.iter().zip(CHORDS.iter().cycle()).zip(0_u8..)
    {
        let start = f32::from(bar) * BAR;
        track.add(start, BAR, 0.5, mallet(pitch(bass), 1.1));
        for (&note, order) in chord.iter().zip(1_u8..) {
            track.add(start, BAR * 1.4, 0.11, pad(pitch(note), BAR * 1.4));
            track.add(start + f32::from(order) * BEAT / 2.0, 2.5, 0.16, mallet(pitch(note), 2.2));
        }
        for (&note, quaver) in tune.iter().zip(0_u8..).filter(|&(&note, _)| note != REST) {
            track.add(start + f32::from(quaver) * BEAT / 2.0, 3.0, 0.3, mallet(pitch(note), 1.9));
        }
    }
    track.add_room(0.3);
    track
}

/// Two tones a little out of tune, which swell and fade.
fn pad(hertz: f32, seconds: f32) -> impl Fn(f32) -> f32 {
    move |time| {
        let swell = sine(0.5 / seconds, time).powi(2);
        swell
            * (sine(hertz * 0.9985, time)
                + sine(hertz * 1.0015, time)
                + 0.15 * sine(hertz * 2.0, time))
    }
}
