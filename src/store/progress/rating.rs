//! Stars for a solution, and their sum over a pack.

use std::iter::Sum;

/// How well a level was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rating {
    /// Solved, with no par to measure against.
    Tick,
    /// From one to [`Self::MOST_STARS`].
    Stars(u8),
}

impl Rating {
    /// The stars for a solution that meets the par.
    pub(crate) const MOST_STARS: u8 = 3;

    /// Three stars within the par, two within one and a half times it, and otherwise one.
    pub(crate) fn of(pushes: usize, par: Option<usize>) -> Self {
        match par {
            None => Self::Tick,
            Some(par) if pushes <= par => Self::Stars(3),
            Some(par) if 2 * pushes <= 3 * par => Self::Stars(2),
            Some(_) => Self::Stars(1),
        }
    }
}

/// How much of some levels the player has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) solved: usize,
    pub(crate) levels: usize,
    pub(crate) stars: usize,
    /// Only a level with a par can earn any.
    pub(crate) possible_stars: usize,
}

impl Tally {
    /// `rating` is `None` for a level that is not solved.
    pub(crate) fn of_level(rating: Option<Rating>, has_par: bool) -> Self {
        Self {
            solved: rating.is_some().into(),
            levels: 1,
            stars: if let Some(Rating::Stars(stars)) = rating { stars.into() } else { 0 },
            possible_stars: if has_par { Rating::MOST_STARS.into() } else { 0 },
        }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, one| Self {
            solved: sum.solved + one.solved,
            levels: sum.levels + one.levels,
            stars: sum.stars + one.stars,
            possible_stars: sum.possible_stars + one.possible_stars,
        })
    }
}
