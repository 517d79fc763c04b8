//! What makes one solution shorter than another.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use crate::puzzle::Score;

/// The count that matters first. The other one breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// The fewest moves, and of those the fewest pushes.
    Moves,
    /// The fewest pushes, and of those the fewest moves.
    Pushes,
}

impl Measure {
    /// Whether `score` is shorter than `other`.
    pub fn prefers(self, score: Score, other: Score) -> bool {
        self.cost(score) < self.cost(other)
    }

    pub(super) fn cost(self, Score { moves, pushes }: Score) -> Cost {
        let (first, second) = if self == Self::Moves { (moves, pushes) } else { (pushes, moves) };
        Cost((first as u64) << 32 | second as u64)
    }

    pub(super) fn of_walk(self, steps: usize) -> Cost {
        self.cost(Score { moves: steps, pushes: 0 })
    }

    pub(super) fn of_pushes(self, pushes: usize) -> Cost {
        self.cost(Score { moves: pushes, pushes })
    }
}

/// Both counts in one number, with the one that matters first in its upper half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost(u64);

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
