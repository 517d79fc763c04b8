//! The effort that a search has spent, in squares visited.

use std::ops::{Add, AddAssign, Sub};

/// It has 64 bits everywhere. A browser's `usize` has 32, which a search fills within a minute.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Work(pub u64);

impl Work {
    pub(super) const ENDLESS: Self = Self(u64::MAX);
}

impl Add<usize> for Work {
    type Output = Self;

    fn add(self, more: usize) -> Self {
        Self(self.0 + more as u64)
    }
}

impl AddAssign<usize> for Work {
    fn add_assign(&mut self, more: usize) {
        *self = *self + more;
    }
}

/// What was done in between.
impl Sub for Work {
    type Output = u64;

    fn sub(self, earlier: Self) -> u64 {
        self.0 - earlier.0
    }
}
