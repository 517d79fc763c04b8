//! How hard a generated level should be.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// From 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Difficulty(u8);

/// The number or text is not a difficulty.
#[derive(Debug, Error)]
#[error("expected a difficulty from 1 to 5")]
pub struct NoSuchDifficulty;

impl Difficulty {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// How many positions a breadth-first search should need.
    pub(super) fn states(self) -> usize {
        self.select([100, 500, 2_500, 10_000, 50_000])
    }

    /// The one whose [`Self::states`] is nearest, by ratio.
    pub(crate) fn of_states(states: usize) -> Self {
        let is_nearer =
            |pair: &&[Self]| states.saturating_mul(states) < pair[0].states() * pair[1].states();
        Self::ALL.windows(2).find(is_nearer).map_or(Self::ALL[4], |pair| pair[0])
    }

    /// Takes this difficulty's entry from a table that has one for each.
    pub fn select<T: Clone>(self, table: [T; 5]) -> T {
        table[usize::from(self.0 - 1)].clone()
    }
}

impl TryFrom<u8> for Difficulty {
    type Error = NoSuchDifficulty;

    fn try_from(number: u8) -> Result<Self, NoSuchDifficulty> {
        Self::ALL.into_iter().find(|known| known.0 == number).ok_or(NoSuchDifficulty)
    }
}

impl From<Difficulty> for u8 {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.0
    }
}

impl FromStr for Difficulty {
    type Err = NoSuchDifficulty;

    fn from_str(text: &str) -> Result<Self, NoSuchDifficulty> {
        text.parse::<u8>().map_err(|_| NoSuchDifficulty)?.try_into()
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
