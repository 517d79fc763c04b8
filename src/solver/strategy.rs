//! Which searches to run on a level, and how to share the time among them.

use super::Options;
use super::floor::{Floor, Way};
use super::matching::MOST_TARGETS;
use super::prune::Pairs;

/// With more cells than this, macro moves cost too much, and so does a flood for every push.
pub(super) const LARGE: usize = 2500;
/// With this few cells, trying nearly every position is within reach.
const CRAMPED: usize = 80;
/// With more cells than this, single pulls seldom get through.
const ROOMY: usize = 120;
/// Crates that start nearer to a goal than this, on average, are among the goals already.
const NEAR: usize = 3;
/// Crates that start at least this far from one have a long way to go.
const DISTANT: usize = 8;
const MOST_COPIES: usize = 16;
/// A* goes alone for this much work, since it settles most small levels, and with short solutions.
const HEAD_START: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub(super) enum Strategy {
    /// A* by pushes alone, for the fewest.
    Exact,
    /// A* from both ends.
    BothEnds { greed: u32 },
    /// A* whose cost for each push does not depend on the size of the board.
    Sparse { greed: u32 },
    /// Greedy from both ends, with a turn for every cell.
    Roam,
    /// Feature-space search with no packing order, in one long run.
    Unplanned { pushes_for_each_pull: u64 },
    /// Feature-space search along a packing order. It starts afresh now and then.
    Planned,
    /// Feature-space searches from both ends, which head for one another by turns.
    Relay { seed: u64 },
}

impl Strategy {
    /// The work that it counts as having had already.
    pub(super) fn delay(self) -> u64 {
        match self {
            Self::Exact | Self::BothEnds { .. } | Self::Sparse { .. } => 0,
            Self::Unplanned { .. } | Self::Planned | Self::Relay { .. } => HEAD_START,
            // An easy level is solved in less time than its tables take to fill.
            Self::Roam => 2 * HEAD_START,
        }
    }

    /// What work counts for when pushing, and when pulling. The way with the lesser total goes next.
    pub(super) fn weights(self) -> [u64; 2] {
        match self {
            Self::Unplanned { pushes_for_each_pull } => [1, pushes_for_each_pull],
            // Far fewer pulls than pushes lead to a lost position.
            Self::Roam => [12, 1],
            _ => [1, 1],
        }
    }
}

/// A strategy, with its share of the time.
pub(super) type TimeShare = (Strategy, usize);

/// Beside one share for A*. None has much over half, or a second thread could not take its part.
struct Shares {
    roam: usize,
    unplanned: usize,
    planned: usize,
    relay: usize,
}

/// The first strategy for a large board.
pub(super) fn sparse(options: &Options) -> Strategy {
    Strategy::Sparse { greed: if options.fewest_pushes { 1 } else { 4 } }
}

pub(super) fn choose(floor: &Floor, options: &Options) -> Vec<TimeShare> {
    if floor.len() > LARGE {
        // The other A* prunes more, so it may still win where the crates are packed tightly.
        let other =
            if options.fewest_pushes { Strategy::Exact } else { Strategy::BothEnds { greed: 4 } };
        return vec![(sparse(options), 3), (other, 1)];
    }
    if options.fewest_pushes {
        return vec![(Strategy::Exact, 1)];
    }
    let distance: usize =
        floor.crates.iter().map(|&cell| floor.nearest(Way::Push, cell) as usize).sum();
    let is_mixed = distance < NEAR * floor.crates.len();
    let is_cramped = floor.len() <= CRAMPED;
    let mut shares = if is_cramped && distance >= DISTANT * floor.crates.len() {
        // A long way through a cramped level takes a run that never starts afresh.
        Shares { roam: 3, unplanned: 22, planned: 2, relay: 8 }
    } else if is_cramped {
        Shares { roam: 18, unplanned: 0, planned: 2, relay: 10 }
    } else {
        // The more room there is, the less single pulls will do. Where crates and goals are mixed,
        // there is no order to plan.
        let is_roomy = floor.len() > ROOMY;
        let planned = if is_mixed {
            4
        } else if is_roomy {
            20
        } else {
            8
        };
        Shares { roam: if is_roomy { 2 } else { 14 }, unplanned: 0, planned, relay: 22 }
    };
    if floor.has_spare_goals() || floor.crates.len() > MOST_TARGETS {
        (shares.relay, shares.unplanned) = (0, shares.unplanned.max(4));
    }
    if !Pairs::suit(floor) {
        shares.roam = 0;
    }
    // The strategies that start afresh have a team for each thread, and the others only one.
    let copies = options.threads.clamp(1, MOST_COPIES);
    let pushes_for_each_pull = if is_mixed { 1 } else { 20 };
    let mut strategies = vec![
        (Strategy::BothEnds { greed: if is_cramped { 2 } else { 4 } }, copies),
        (Strategy::Roam, shares.roam * copies),
        (Strategy::Unplanned { pushes_for_each_pull }, shares.unplanned * copies),
    ];
    strategies.extend(vec![(Strategy::Planned, shares.planned); copies]);
    strategies.extend((0..copies as u64).map(|seed| (Strategy::Relay { seed }, shares.relay)));
    strategies.retain(|&(_, share)| share > 0);
    strategies
}
