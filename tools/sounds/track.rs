use std::error::Error;
use std::f32::consts::TAU;
use std::fs::File;
use std::num::{NonZeroU8, NonZeroU32};
use std::path::Path;

use vorbis_rs::VorbisEncoderBuilder;

pub const RATE: u32 = 32_000;

/// Mono samples. Whatever runs past the end wraps to the start, so a loop has no seam.
pub struct Track(Vec<f32>);

impl Track {
    pub fn silent(seconds: f32) -> Self {
        Self(vec![0.0; samples(seconds)])
    }

    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 / RATE as f32
    }

    /// Mixes in a voice, which is given the time since its start. It fades at both ends.
    pub fn add(&mut self, start: f32, seconds: f32, gain: f32, mut voice: impl FnMut(f32) -> f32) {
        let length = self.0.len();
        for at in 0..samples(seconds) {
            let time = at as f32 / RATE as f32;
            let edges = (time / 0.003).min((seconds - time) / (seconds * 0.2)).min(1.0);
            self.0[(samples(start) + at) % length] += gain * edges * voice(time);
        }
    }

    /// Adds fading, ever duller echoes, as of a room.
    pub fn add_room(&mut self, gain: f32) {
        let (dry, length) = (self.0.clone(), self.0.len());
        let mut dull = LowPass::new(1500.0);
        // The first pass only brings the filter to the state that it has at the seam.
        let wet: Vec<_> =
            dry.iter().chain(&dry).map(|&sample| dull.next(sample)).skip(length).collect();
        for echo in 1..=14_u8 {
            let number = f32::from(echo);
            let (delay, level) = (
                samples(0.071 * number.powf(1.23)),
                gain * (-0.24 * number).exp() * if echo % 2 == 0 { -1.0 } else { 1.0 },
            );
            for (at, sample) in wet.iter().enumerate() {
                self.0[(at + delay) % length] += sample * level;
            }
        }
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(f32::MIN_POSITIVE, |loudest, sample| sample.abs().max(loudest))
    }

    pub fn amplify(&mut self, gain: f32) {
        self.0.iter_mut().for_each(|sample| *sample *= gain);
    }

    pub fn set_loudness(&mut self, lufs: f64) -> Result<(), ebur128::Error> {
        let mut meter = ebur128::EbuR128::new(1, RATE, ebur128::Mode::I)?;
        meter.add_frames_f32(&self.0)?;
        self.amplify(10_f64.powf((lufs - meter.loudness_global()?) / 20.0) as f32);
        Ok(())
    }

    pub fn save(&self, path: &Path, target_quality: f32) -> Result<(), Box<dyn Error>> {
        let rate = NonZeroU32::new(RATE).ok_or("no sample rate")?;
        let mut encoder =
            VorbisEncoderBuilder::new_with_serial(rate, NonZeroU8::MIN, File::create(path)?, 1)
                .bitrate_management_strategy(
                    vorbis_rs::VorbisBitrateManagementStrategy::QualityVbr { target_quality },
                )
                .build()?;
        for block in self.0.chunks(1024) {
            encoder.encode_audio_block([block])?;
        }
        encoder.finish()?;
        Ok(())
    }
}

fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

/// The pitch of a MIDI note, in hertz.
pub fn pitch(note: u8) -> f32 {
    440.0 * ((f32::from(note) - 69.0) / 12.0).exp2()
}

pub fn sine(hertz: f32, time: f32) -> f32 {
    (TAU * hertz * time).sin()
}

/// A tone that slides from one pitch towards another as it dies.
pub fn glide(from: f32, to: f32, decay: f32) -> impl FnMut(f32) -> f32 {
    let mut phase = 0.0;
    move |time| {
        let left = (-decay * time).exp();
        phase += TAU * (to + (from - to) * left) / RATE as f32;
        phase.sin() * left
    }
}

/// Noise with nothing much above `cutoff`.
pub fn rustle(cutoff: f32, decay: f32) -> impl FnMut(f32) -> f32 {
    let (mut state, mut filters) = (0x2545_f491_u32, [LowPass::new(cutoff), LowPass::new(cutoff)]);
    move |time| {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        let white = state as f32 / u32::MAX as f32 * 2.0 - 1.0;
        filters.iter_mut().fold(white, |sample, filter| filter.next(sample)) * (-decay * time).exp()
    }
}

struct LowPass {
    share: f32,
    last: f32,
}

impl LowPass {
    fn new(cutoff: f32) -> Self {
        Self { share: 1.0 - (-TAU * cutoff / RATE as f32).exp(), last: 0.0 }
    }

    fn next(&mut self, sample: f32) -> f32 {
        self.last += self.share * (sample - self.last);
        self.last
    }
}
