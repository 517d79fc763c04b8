//! Short and soft, since each is heard thousands of times. The notes are in C, as the music is.

use crate::track::{Track, glide, mallet, pitch, rustle};

/// Each effect, with its file's name and its peak level.
pub fn all() -> [(&'static str, f32, Track); 8] {
    [
        ("step", 0.14, knock(0.07, [260.0, 150.0], 60.0, 1.6)),
        ("push", 0.32, push()),
        ("bump", 0.28, knock(0.13, [150.0, 75.0], 30.0, 0.6)),
        ("stored", 0.3, notes(0.55, 0.06, 8.0, &[72, 79])),
        ("undo", 0.16, undo()),
        ("menu", 0.12, notes(0.07, 0.0, 55.0, &[81])),
        ("confirm", 0.2, notes(0.26, 0.05, 18.0, &[76, 84])),
        ("win", 0.42, win()),
    ]
}

fn knock(seconds: f32, [from, to]: [f32; 2], decay: f32, grit: f32) -> Track {
    let mut track = Track::silent(seconds);
    track.add(0.0, seconds, 1.0, glide(from, to, decay));
    track.add(0.0, seconds, grit, rustle(1400.0, decay * 1.5));
    track
}

/// A knock on wood, and a scrape along the floor.
fn push() -> Track {
    let mut track = knock(0.17, [190.0, 105.0], 32.0, 0.8);
    track.add(0.015, 0.15, 2.6, rustle(750.0, 11.0));
    track
}

/// It rises where a step falls.
fn undo() -> Track {
    let mut track = Track::silent(0.1);
    track.add(0.0, 0.1, 1.0, glide(300.0, 620.0, 26.0));
    track
}

fn notes(seconds: f32, apart: f32, decay: f32, notes: &[u8]) -> Track {
    let mut track = Track::silent(seconds);
    for (&note, order) in notes.iter().zip(0_u8..) {
        let start = f32::from(order) * apart;
        track.add(start, seconds - start, 1.0, mallet(pitch(note), decay));
    }
    track
}

fn win() -> Track {
    let mut track = notes(1.7, 0.085, 5.5, &[67, 72, 76, 79]);
    for note in [60, 76, 79, 84] {
        track.add(0.4, 1.3, 0.6, mallet(pitch(note), 3.0));
    }
    track
}
