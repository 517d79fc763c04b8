//! What steers one run of the search. Which choices suit a level cannot be told beforehand, and a
//! run that suits usually ends quickly, so each run draws its own.

use oorandom::Rand32;

use super::features::{Features, GroupKey};

/// Which crate the plan takes off the solved board first, and so packs last.
#[derive(Clone, Copy)]
pub(super) enum Unpacking {
    /// One in a doorway; then the one with the shortest macro move.
    Doorways,
    /// The one that can reach the most start cells.
    Freest,
    /// The one with the fewest crates and walls round it.
    Outermost,
}

/// How to find a packing order.
#[derive(Clone, Copy)]
pub(super) struct Planning {
    pub unpacking: Unpacking,
    /// Every crate comes from the largest group of start cells, and not each from a cell of its own.
    pub has_one_source: bool,
    /// Breaks ties.
    pub seed: u64,
}

/// What a move costs if no advisor has named it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Costs {
    /// Nothing, so there is no need for advisors. Each group tries its best move first.
    Free,
    Flat,
    /// More, the further down its position's list it is.
    Graded,
}

/// A further feature to group positions by.
#[derive(Clone, Copy)]
enum Grouping {
    Plain,
    InTheWay,
    Hotspots,
    /// This takes the place of the crates unpacked.
    Astray,
}

#[derive(Clone, Copy)]
pub(super) struct Guide {
    /// `None` counts crates on targets, in any order.
    pub plan: Option<Planning>,
    /// A position that is no better than an ancestor stays in the ancestor's group.
    pub keeps_group: bool,
    /// A new group goes next, and every second turn goes to the best.
    pub favours_best: bool,
    /// Worth its cost where crates block one another in corridors.
    pub untangles: bool,
    pub costs: Costs,
    /// Crates are in the way by every wall and crate that they touch, and not only in doorways.
    pub counts_contacts: bool,
    /// Other things being equal, crates keep away from the goals, and so from their entrance.
    pub keeps_clear: bool,
    /// Crates are hauled away from where the next one must go.
    pub makes_room: bool,
    /// The run will be cut short, so it puts off repeats and studies where it stalls. In a run that
    /// goes on until it has tried nearly everything, both only cost time.
    pub is_brief: bool,
    /// A position is grouped by the cell that its last crate came to, as in `roam.rs`, and not by
    /// its features. Every part of the board is then worked on.
    pub groups_by_cell: bool,
    grouping: Grouping,
}

impl Guide {
    /// For levels with no packing order to speak of.
    pub(super) fn unplanned() -> Self {
        Self {
            plan: None,
            keeps_group: true,
            favours_best: false,
            untangles: false,
            costs: Costs::Graded,
            counts_contacts: false,
            keeps_clear: false,
            makes_room: false,
            is_brief: false,
            groups_by_cell: false,
            grouping: Grouping::Plain,
        }
    }

    /// A choice that wins more often than it loses is taken three times in four. Any other is a toss.
    pub(super) fn planned(run: usize) -> Self {
        use {Grouping::*, Unpacking::*};
        let mut dice = Rand32::new(run as u64);
        let mut roll = |sides| dice.rand_range(0..sides) as usize;
        let unpacking = [Outermost, Doorways, Freest][roll(3)];
        Self {
            plan: Some(Planning { unpacking, has_one_source: roll(2) == 0, seed: run as u64 }),
            keeps_group: roll(4) > 0,
            favours_best: true,
            untangles: roll(4) == 0,
            costs: if roll(4) > 0 { Costs::Graded } else { Costs::Flat },
            counts_contacts: roll(2) == 0,
            keeps_clear: roll(2) == 0,
            makes_room: roll(4) > 0,
            is_brief: true,
            groups_by_cell: false,
            grouping: [InTheWay, Hotspots, Plain][roll(3)],
        }
    }

    /// For a leg of a relay.
    pub(super) fn aimed(dice: &mut Rand32) -> Self {
        let mut toss = || dice.rand_range(0..2) == 0;
        Self {
            keeps_group: toss(),
            favours_best: toss(),
            costs: if toss() { Costs::Free } else { Costs::Graded },
            counts_contacts: true,
            is_brief: true,
            groups_by_cell: toss() || toss(),
            grouping: Grouping::Astray,
            ..Self::unplanned()
        }
    }

    pub(super) fn group(&self, features: Features) -> GroupKey {
        let further = match self.grouping {
            Grouping::Plain => 0,
            Grouping::InTheWay => features.in_the_way,
            Grouping::Hotspots => features.hotspots,
            Grouping::Astray => {
                return [features.stranded, 0, 0, features.regions, features.astray];
            }
        };
        [features.stranded, features.tangled, features.unpacked, features.regions, further]
    }
}
