//! From a score to a loop.

use crate::instrument::{BASS, Instrument, PAD};
use crate::track::{Track, glide, pitch, rustle};

/// The semitones of a scale's seven degrees.
pub type Scale = [i16; 7];

/// Parts are written a quaver to a letter. `1` to `9` and then `a` to `f` are degrees of the scale, `-`
/// holds the note before, and `.` is a rest. Spaces part the bars.
pub struct Score {
    /// The MIDI note of the tune's degree 1.
    pub key: i16,
    pub scale: Scale,
    pub quavers_a_minute: f32,
    /// How late every second quaver is, as a share of one.
    pub swing: f32,
    /// The second takes the tune when a section comes again.
    pub leads: [Instrument; 2],
    pub accompanist: Instrument,
    /// One bar each, in degrees above the root of the chord.
    pub figure: &'static str,
    pub bass: &'static str,
    /// One bar: `D` is a low drum, `t` a tap, and `s` a brush.
    pub drums: &'static str,
    pub sections: [Section; 2],
    /// `A` and `B` are the sections. In lower case, they have no tune and no drums.
    pub form: &'static str,
    pub echo: f32,
}

pub struct Section {
    /// The degree of each bar's root.
    pub chords: &'static str,
    pub tune: &'static str,
}

struct Note {
    quaver: usize,
    length: usize,
    /// Counted from 0.
    degree: i16,
}

fn notes(part: &str) -> Vec<Note> {
    let mut notes = Vec::<Note>::new();
    for (quaver, letter) in part.chars().filter(|&letter| letter != ' ').enumerate() {
        match (letter.to_digit(16), notes.last_mut()) {
            (Some(degree), _) => notes.push(Note { quaver, length: 1, degree: degree as i16 - 1 }),
            (None, Some(last)) if letter == '-' => last.length += 1,
            _ => {}
        }
    }
    notes
}

impl Score {
    /// Of a degree that is counted from 0.
    pub fn pitch(&self, degree: i16) -> f32 {
        pitch(
            (self.key + 12 * degree.div_euclid(7) + self.scale[degree.rem_euclid(7) as usize])
                as u8,
        )
    }

    pub fn play(&self) -> Track {
        let (bar, mut times_played) = (self.figure.len(), [0; 2]);
        let index = |letter: char| usize::from(letter.eq_ignore_ascii_case(&'b'));
        let bars: usize =
            self.form.chars().map(|letter| self.sections[index(letter)].chords.len()).sum();
        let (mut track, mut first) = (Track::silent(self.time(bars * bar)), 0);
        for letter in self.form.chars() {
            let Section { chords, tune } = self.sections[index(letter)];
            assert!(
                tune.split(' ').map(str::len).eq(chords.chars().map(|_| bar)),
                "the bars of {tune} are uneven"
            );
            if letter.is_uppercase() {
                let lead = self.leads[(times_played[index(letter)] + index(letter)) % 2];
                self.add(&mut track, first, tune, 0, lead, 0.34);
                times_played[index(letter)] += 1;
            }
            for Note { degree, .. } in notes(chords) {
                // Chords on the upper degrees lie below the keynote, so that the parts do not leap.
                let root = if degree > 3 { degree - 7 } else { degree };
                self.add(&mut track, first, self.figure, root - 7, self.accompanist, 0.15);
                self.add(&mut track, first, self.bass, root - 14, BASS, 0.26);
                for third in [0, 2, 4].into_iter().filter(|_| letter != 'A') {
                    self.add(
                        &mut track,
                        first,
                        &format!("1{}", "-".repeat(bar - 1)),
                        root - 7 + third,
                        PAD,
                        0.05,
                    );
                }
                if letter.is_uppercase() {
                    self.drum(&mut track, first);
                }
                first += bar;
            }
        }
        track.add_room(self.echo);
        track
    }

    fn time(&self, quaver: usize) -> f32 {
        (quaver as f32 + self.swing * (quaver % 2) as f32) * 60.0 / self.quavers_a_minute
    }

    fn add(
        &self,
        track: &mut Track,
        first: usize,
        part: &str,
        root: i16,
        instrument: Instrument,
        gain: f32,
    ) {
        for Note { quaver, length, degree } in notes(part) {
            let (start, end) = (self.time(first + quaver), self.time(first + quaver + length));
            // The first beat leads, and no two bars are quite alike.
            let stress = if quaver % self.figure.len() == 0 {
                1.0
            } else {
                0.8 + 0.03 * ((first + quaver) * 7 % 5) as f32
            };
            track.add(
                start,
                instrument.seconds(end - start),
                gain * stress,
                instrument.voice(self.pitch(root + degree)),
            );
        }
    }

    fn drum(&self, track: &mut Track, first: usize) {
        for (quaver, stroke) in self.drums.chars().enumerate() {
            let start = self.time(first + quaver);
            match stroke {
                'D' => track.add(start, 0.35, 0.2, glide(130.0, 70.0, 11.0)),
                't' => track.add(start, 0.1, 0.06, glide(620.0, 420.0, 45.0)),
                's' => track.add(start, 0.14, 0.06, rustle(3800.0, 26.0)),
                _ => {}
            }
        }
    }
}
