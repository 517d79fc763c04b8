//! Short and soft, since each is heard thousands of times.

use crate::instrument::{Instrument, MARIMBA};
use crate::track::{Track, glide, pitch, rustle};
use crate::worlds::World;

/// The end of its file's name, its peak level, and the sound.
type Effect = (&'static str, f32, Track);

/// What is stepped on, or pushed.
#[derive(Clone, Copy)]
pub struct Surface {
    /// It falls from the one pitch to the other.
    pub thud: [f32; 2],
    pub decay: f32,
    /// How much noise goes with that, and up to what pitch.
    pub grit: f32,
    pub brightness: f32,
}

/// Those of every world.
pub fn common() -> [Effect; 4] {
    let wall = Surface { thud: [150.0, 75.0], decay: 30.0, grit: 0.6, brightness: 1400.0 };
    [
        ("bump", 0.28, knock(0.13, wall)),
        ("undo", 0.16, undo()),
        ("menu", 0.12, notes(0.07, 0.0, 55.0, MARIMBA, &[pitch(81)])),
        ("confirm", 0.2, notes(0.26, 0.05, 16.0, MARIMBA, &[76, 84].map(pitch))),
    ]
}

/// The notes are in the key of its music.
pub fn of_world(World { score, floor, crates, chime, .. }: &World) -> [Effect; 4] {
    let mut push = knock(0.17, *crates);
    push.add(0.015, 0.15, 2.6, rustle(crates.brightness, 11.0));
    let mut win = notes(1.7, 0.085, 3.0, *chime, &[-3, 0, 2, 4].map(|degree| score.pitch(degree)));
    for degree in [-7, 2, 4, 7] {
        win.add(0.4, 1.3, 0.6, damped(*chime, score.pitch(degree), 1.0));
    }
    let stored = notes(0.55, 0.06, 5.5, *chime, &[0, 4].map(|degree| score.pitch(degree)));
    [
        ("step", 0.14, knock(0.08, *floor)),
        ("push", 0.32, push),
        ("stored", 0.3, stored),
        ("win", 0.42, win),
    ]
}

fn knock(seconds: f32, Surface { thud: [from, to], decay, grit, brightness }: Surface) -> Track {
    let mut track = Track::silent(seconds);
    track.add(0.0, seconds, 1.0, glide(from, to, decay));
    track.add(0.0, seconds, grit, rustle(brightness, decay * 1.5));
    track
}

/// It rises where a step falls.
fn undo() -> Track {
    let mut track = Track::silent(0.1);
    track.add(0.0, 0.1, 1.0, glide(300.0, 620.0, 26.0));
    track
}

fn damped(instrument: Instrument, hertz: f32, decay: f32) -> impl Fn(f32) -> f32 {
    let voice = instrument.voice(hertz);
    move |time| voice(time) * (-decay * time).exp()
}

fn notes(seconds: f32, apart: f32, decay: f32, instrument: Instrument, pitches: &[f32]) -> Track {
    let mut track = Track::silent(seconds);
    for (&hertz, order) in pitches.iter().zip(0_u8..) {
        let start = f32::from(order) * apart;
        track.add(start, seconds - start, 1.0, damped(instrument, hertz, decay));
    }
    track
}
