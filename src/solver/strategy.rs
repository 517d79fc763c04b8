//! Which searches to run on a level, and how to share the time among them.

use super::Options;
use super::fess::Guide;
use super::floor::{Floor, Way};

/// With more cells than this, macro moves cost too much, and so does a flood for every push.
const LARGE: usize = 2500;
/// With this few cells, trying every macro move is within reach.
const CRAMPED: usize = 80;
/// Crates that start nearer to a goal than this, on average, are among the goals already.
const NEAR: usize = 3;
const MOST_PLANNED: usize = 14;

#[derive(Clone, Copy)]
pub(super) enum Strategy {
    /// A* by pushes alone, for the fewest.
    Exact,
    /// A* from both ends.
    BothEnds { greed: u32 },
    /// A* whose cost for each push does not depend on the size of the board.
    Sparse { greed: u32 },
    /// Feature-space search with no packing order, in one long run.
    Unplanned { pushes_for_each_pull: usize },
    /// It starts afresh now and then, with every `stride`th guide from `run` on.
    Planned { run: usize, stride: usize },
}

impl Strategy {
    pub(super) fn guide(self) -> Option<Guide> {
        match self {
            Self::Exact | Self::BothEnds { .. } | Self::Sparse { .. } => None,
            Self::Unplanned { pushes_for_each_pull } => {
                Some(Guide::unplanned(pushes_for_each_pull))
            }
            Self::Planned { run, .. } => Some(Guide::planned(run)),
        }
    }
}

/// A strategy, with its shares of the time: at first, and once the favourite has had its chance.
pub(super) type TimeShare = (Strategy, [usize; 2]);

/// The first strategy for a large board.
pub(super) fn sparse(options: &Options) -> Strategy {
    Strategy::Sparse { greed: if options.fewest_pushes { 1 } else { 4 } }
}

pub(super) fn choose(floor: &Floor, options: &Options) -> Vec<TimeShare> {
    if floor.len() > LARGE {
        // The other A* prunes more, so it may still win where the crates are packed tightly.
        let other =
            if options.fewest_pushes { Strategy::Exact } else { Strategy::BothEnds { greed: 4 } };
        return vec![(sparse(options), [4, 1]), (other, [1, 1])];
    }
    if options.fewest_pushes {
        return vec![(Strategy::Exact, [1, 1])];
    }
    let distance: usize =
        floor.crates.iter().map(|&cell| floor.nearest(Way::Push, cell) as usize).sum();
    let is_mixed = distance < NEAR * floor.crates.len();
    // Where crates and goals are mixed there is no order to plan, and pulling is as good as pushing.
    let [both_ends, planned, unplanned] = match (is_mixed, floor.len() <= CRAMPED) {
        (true, true) => [[7, 7], [2, 2], [2, 2]],
        (true, false) => [[3, 3], [4, 4], [3, 3]],
        (false, true) => [[1, 5], [1, 4], [8, 2]],
        (false, false) => [[1, 1], [14, 14], [1, 1]],
    };
    let pushes_for_each_pull = if is_mixed { 1 } else { 20 };
    let greed = if floor.len() <= CRAMPED { 2 } else { 4 };
    let mut strategies = vec![(Strategy::BothEnds { greed }, both_ends)];
    // Only the planned runs can use any number of threads.
    let stride = if is_mixed { options.threads.saturating_sub(2) } else { options.threads }
        .clamp(1, MOST_PLANNED);
    strategies.extend((0..stride).map(|run| (Strategy::Planned { run, stride }, planned)));
    strategies.push((Strategy::Unplanned { pushes_for_each_pull }, unplanned));
    strategies
}
