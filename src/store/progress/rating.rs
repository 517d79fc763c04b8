/// How well a level was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rating {
    /// Solved, with no par to measure against.
    Tick,
    Stars(u8),
}

impl Rating {
    pub(crate) const MOST_STARS: u8 = 3;

    pub(crate) fn of(pushes: usize, par: Option<usize>) -> Self {
        match par {
            None => Self::Tick,
            Some(par) if pushes <= par => Self::Stars(3),
            Some(par) if 2 * pushes <= 3 * par => Self::Stars(2),
            Some(_) => Self::Stars(1),
        }
    }
}
