//! Instruments, as sums of partials.

use crate::track::sine;

/// A multiple of the note's pitch, its level, and how fast it dies, per second.
type Partial = (f32, f32, f32);

#[derive(Clone, Copy)]
pub struct Instrument {
    partials: &'static [Partial],
    /// In seconds. A note that is struck has none, and rings on past its length.
    swell: f32,
    /// In radians.
    vibrato: f32,
}

const fn struck(partials: &'static [Partial]) -> Instrument {
    Instrument { partials, swell: 0.0, vibrato: 0.0 }
}

const fn held(partials: &'static [Partial], swell: f32, vibrato: f32) -> Instrument {
    Instrument { partials, swell, vibrato }
}

pub const MARIMBA: Instrument = struck(&[(1.0, 1.0, 2.6), (2.0, 0.12, 4.5), (4.0, 0.14, 11.0)]);
pub const ELECTRIC_PIANO: Instrument =
    struck(&[(1.0, 1.0, 1.3), (2.0, 0.3, 2.2), (3.0, 0.08, 3.5), (7.0, 0.03, 12.0)]);
pub const GUITAR: Instrument = struck(&[
    (1.0, 1.0, 2.4),
    (2.0, 0.55, 3.4),
    (3.0, 0.3, 5.0),
    (4.0, 0.12, 7.0),
    (6.0, 0.05, 11.0),
]);
pub const BANJO: Instrument = struck(&[
    (1.0, 0.7, 5.5),
    (2.0, 0.6, 6.0),
    (3.0, 0.45, 8.0),
    (5.0, 0.2, 11.0),
    (7.0, 0.08, 15.0),
]);
pub const OUD: Instrument = struck(&[
    (1.0, 0.7, 3.0),
    (1.004, 0.4, 3.2),
    (2.0, 0.5, 4.2),
    (3.01, 0.36, 6.5),
    (5.0, 0.1, 12.0),
]);
pub const HARP: Instrument = struck(&[(1.0, 1.0, 1.5), (2.0, 0.22, 2.8), (3.0, 0.1, 5.0)]);
pub const HARPSICHORD: Instrument = struck(&[
    (1.0, 0.7, 2.4),
    (2.002, 0.5, 2.8),
    (3.0, 0.25, 3.6),
    (4.004, 0.25, 4.4),
    (6.0, 0.1, 6.0),
]);
pub const CELESTA: Instrument = struck(&[(1.0, 1.0, 1.4), (2.0, 0.08, 2.0), (4.07, 0.12, 5.0)]);
pub const BELL: Instrument = struck(&[(1.0, 1.0, 1.1), (2.76, 0.2, 2.4), (5.4, 0.05, 5.0)]);
pub const KALIMBA: Instrument = struck(&[(1.0, 1.0, 3.2), (3.0, 0.06, 6.0), (5.9, 0.12, 18.0)]);
pub const STEEL_PAN: Instrument = struck(&[(1.0, 1.0, 1.8), (2.003, 0.5, 1.6), (3.0, 0.16, 2.6)]);
pub const VIBRAPHONE: Instrument = struck(&[(1.0, 0.7, 1.1), (1.009, 0.3, 1.1), (4.0, 0.16, 4.0)]);
pub const BASS: Instrument = struck(&[(1.0, 1.0, 1.8), (2.0, 0.45, 2.8), (3.0, 0.14, 5.0)]);
pub const FLUTE: Instrument =
    held(&[(1.0, 0.75, 0.3), (2.0, 0.14, 0.4), (3.0, 0.04, 0.5)], 0.06, 0.35);
pub const ACCORDION: Instrument = held(
    &[
        (0.998, 0.35, 0.2),
        (1.003, 0.35, 0.2),
        (2.0, 0.25, 0.2),
        (3.004, 0.14, 0.3),
        (4.0, 0.06, 0.4),
    ],
    0.05,
    0.0,
);
pub const REED: Instrument =
    held(&[(1.0, 0.6, 0.25), (3.0, 0.2, 0.35), (5.0, 0.05, 0.5)], 0.08, 0.4);
pub const HARMONICA: Instrument =
    held(&[(1.0, 0.5, 0.5), (2.0, 0.34, 0.5), (3.0, 0.2, 0.7), (4.0, 0.1, 0.9)], 0.05, 0.25);
pub const VIOLIN: Instrument = held(
    &[(1.0, 0.55, 0.2), (2.0, 0.24, 0.2), (3.0, 0.14, 0.3), (4.0, 0.07, 0.3), (5.0, 0.04, 0.4)],
    0.12,
    0.5,
);
pub const HORN: Instrument = held(&[(1.0, 0.6, 0.3), (2.0, 0.33, 0.4), (3.0, 0.1, 0.6)], 0.1, 0.08);
pub const PAD: Instrument =
    held(&[(0.9985, 0.5, 0.1), (1.0015, 0.5, 0.1), (2.0, 0.08, 0.1)], 0.9, 0.0);

impl Instrument {
    /// How long a note of that length sounds.
    pub fn seconds(self, length: f32) -> f32 {
        if self.swell > 0.0 { length * 1.1 + self.swell } else { 4.5 / self.partials[0].2 }
    }

    pub fn voice(self, hertz: f32) -> impl Fn(f32) -> f32 {
        move |time| {
            let waver = self.vibrato * time.min(0.6) / 0.6 * sine(5.2, time)
                / (std::f32::consts::TAU * 440.0);
            let partial = |&(ratio, level, decay): &Partial| {
                level * sine(hertz * ratio, time + waver) * (-decay * time).exp()
            };
            self.partials.iter().map(partial).sum::<f32>() * (time / self.swell.max(0.004)).min(1.0)
        }
    }
}
