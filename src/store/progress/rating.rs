//! Stars for a solution, and their sum over a pack.

use std::iter::Sum;

/// How well a level was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rating {
    /// Solved, with no par to measure against.
    Tick,
    /// Up to [`Self::MOST_STARS`] together.
    Stars { own: u8, helped: u8 },
}

impl Rating {
    /// The stars for a solution that meets the par.
    pub(crate) const MOST_STARS: u8 = 3;

    /// All the stars, and none with help.
    pub(crate) const FULL: Self = Self::Stars { own: Self::MOST_STARS, helped: 0 };

    /// From the fewest pushes of all, and the fewest without help.
    pub(crate) fn of(pushes: usize, own_pushes: Option<usize>, par: Option<usize>) -> Self {
        let Some(par) = par else { return Self::Tick };
        let own = own_pushes.map_or(0, |pushes| stars(pushes, par));
        Self::Stars { own, helped: stars(pushes, par).saturating_sub(own) }
    }
}

/// Three within the par, two within one and a half times it, and otherwise one.
fn stars(pushes: usize, par: usize) -> u8 {
    1 + u8::from(2 * pushes <= 3 * par) + u8::from(pushes <= par)
}

/// How much of some levels the player has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) solved: usize,
    pub(crate) levels: usize,
    /// Of those that are not solved.
    pub(crate) lessons_left: usize,
    pub(crate) own_stars: usize,
    pub(crate) helped_stars: usize,
    /// Only a level with a par can earn any.
    pub(crate) possible_stars: usize,
}

impl Tally {
    /// `rating` is `None` for a level that is not solved.
    pub(crate) fn of_level(rating: Option<Rating>, has_par: bool, is_lesson: bool) -> Self {
        let (own, helped) =
            if let Some(Rating::Stars { own, helped }) = rating { (own, helped) } else { (0, 0) };
        Self {
            solved: rating.is_some().into(),
            levels: 1,
            lessons_left: (is_lesson && rating.is_none()).into(),
            own_stars: own.into(),
            helped_stars: helped.into(),
            possible_stars: if has_par { Rating::MOST_STARS.into() } else { 0 },
        }
    }

    /// The levels that must still be solved to finish. Lessons are not among them, so that adding one
    /// takes nothing from a player who had finished.
    pub(crate) fn left(self) -> usize {
        self.levels - self.solved - self.lessons_left
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, one| Self {
            solved: sum.solved + one.solved,
            levels: sum.levels + one.levels,
            lessons_left: sum.lessons_left + one.lessons_left,
            own_stars: sum.own_stars + one.own_stars,
            helped_stars: sum.helped_stars + one.helped_stars,
            possible_stars: sum.possible_stars + one.possible_stars,
        })
    }
}
