//! Seeds, and the only source of chance in the generator.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use super::area::Area;

/// Seeds that the program picks have at most nine digits, so that a player can pass one on.
const SHORT_SEEDS: u64 = 1_000_000_000;

/// The number that decides every random choice for one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seed(u64);

impl Seed {
    /// A different one each time.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn fresh() -> Self {
        use std::hash::{BuildHasher, RandomState};
        Self::from_noise(RandomState::new().hash_one(()))
    }

    /// Makes a short seed of any random number.
    pub(crate) fn from_noise(noise: u64) -> Self {
        Self(noise % SHORT_SEEDS)
    }

    /// The seed of the level after this one. It leaps, so that the runs from seeds 1 and 2 differ,
    /// and its constants meet the Hull-Dobell conditions, so it visits every short seed in turn.
    pub(crate) fn next(self) -> Self {
        Self((self.0 % SHORT_SEEDS * 618_033_981 + 271_828_183) % SHORT_SEEDS)
    }
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Draws in 32 bits, whatever the size of the machine's word.
pub(super) struct Dice(Rand32);

impl Dice {
    /// Each `stream` rolls differently from the same seed.
    pub(super) fn new(seed: Seed, stream: u8) -> Self {
        Self(Rand32::new_inc(seed.0, stream.into()))
    }

    /// From 0 up to, but not including, `limit`. 0 if that leaves nothing.
    pub(super) fn below(&mut self, limit: usize) -> usize {
        self.0.rand_range(0..limit.max(1) as u32) as usize
    }

    pub(super) fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.below(N)]
    }

    /// One spot of the area, if it has any.
    pub(super) fn spot(&mut self, area: Area) -> Area {
        area.spots().nth(self.below(area.len())).unwrap_or_default()
    }
}
