//! Which searches to run on a level, and how to share the time among them.

use super::Options;
use super::floor::{Floor, Way};
use super::matching::MOST_TARGETS;

/// With more cells than this, macro moves cost too much, and so does a flood for every push.
pub(super) const LARGE: usize = 2500;
/// With this few cells, trying every macro move is within reach.
const CRAMPED: usize = 80;
/// Crates that start nearer to a goal than this, on average, are among the goals already.
const NEAR: usize = 3;
/// Each fact that speaks for a strategy multiplies its share by this.
const FAVOURED: usize = 3;
const MOST_COPIES: usize = 16;

#[derive(Clone, Copy)]
pub(super) enum Strategy {
    /// A* by pushes alone, for the fewest.
    Exact,
    /// A* from both ends.
    BothEnds { greed: u32 },
    /// A* whose cost for each push does not depend on the size of the board.
    Sparse { greed: u32 },
    /// Feature-space search with no packing order, in one long run.
    Unplanned { pushes_for_each_pull: u64 },
    /// Feature-space search along a packing order. It starts afresh now and then.
    Planned,
    /// Feature-space searches from both ends, which head for one another by turns.
    Relay { seed: u64 },
}

impl Strategy {
    pub(super) fn makes_macro_moves(self) -> bool {
        matches!(self, Self::Unplanned { .. } | Self::Planned | Self::Relay { .. })
    }

    pub(super) fn pushes_for_each_pull(self) -> u64 {
        match self {
            Self::Unplanned { pushes_for_each_pull } => pushes_for_each_pull,
            _ => 1,
        }
    }
}

/// A strategy, with its share of the time.
pub(super) type TimeShare = (Strategy, usize);

/// The first strategy for a large board.
pub(super) fn sparse(options: &Options) -> Strategy {
    Strategy::Sparse { greed: if options.fewest_pushes { 1 } else { 4 } }
}

pub(super) fn choose(floor: &Floor, options: &Options) -> Vec<TimeShare> {
    if floor.len() > LARGE {
        // The other A* prunes more, so it may still win where the crates are packed tightly.
        let other =
            if options.fewest_pushes { Strategy::Exact } else { Strategy::BothEnds { greed: 4 } };
        return vec![(sparse(options), FAVOURED), (other, 1)];
    }
    if options.fewest_pushes {
        return vec![(Strategy::Exact, 1)];
    }
    let distance: usize =
        floor.crates.iter().map(|&cell| floor.nearest(Way::Push, cell) as usize).sum();
    let is_mixed = distance < NEAR * floor.crates.len();
    let is_cramped = floor.len() <= CRAMPED;
    let favoured = |fact: bool| if fact { FAVOURED } else { 1 };
    // Two searches can hope to meet only where there are few positions.
    let both_ends = favoured(is_cramped);
    // Where crates and goals are mixed there is no order to plan, and pulling is as good as pushing.
    // Where they are apart, the more room there is, the less anything but a plan will do.
    let planned = favoured(!is_mixed) * favoured(!is_mixed && !is_cramped);
    // A long way through a cramped level takes a run that never starts afresh.
    let unplanned = favoured(is_cramped && !is_mixed).pow(2);
    // A relay needs room to park crates in.
    let relay = FAVOURED * favoured(!is_cramped);
    let pushes_for_each_pull = if is_mixed { 1 } else { 20 };
    let greed = if is_cramped { 2 } else { 4 };
    // The strategies that start afresh have a team for each thread, and the others only one.
    let copies = options.threads.clamp(1, MOST_COPIES);
    let mut strategies = vec![
        (Strategy::BothEnds { greed }, both_ends * copies),
        (Strategy::Unplanned { pushes_for_each_pull }, unplanned * copies),
    ];
    strategies.extend(vec![(Strategy::Planned, planned); copies]);
    if !floor.has_spare_goals() && floor.crates.len() <= MOST_TARGETS {
        strategies.extend((0..copies as u64).map(|seed| (Strategy::Relay { seed }, relay)));
    }
    strategies
}
