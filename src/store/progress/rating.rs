//! Stars for a solution.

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
