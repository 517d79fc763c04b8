//! What steers one run of the search. Which choices suit a level cannot be told beforehand, and a
//! run that suits usually ends quickly, so many are tried in turn.

use super::features::Features;

/// Which crate the plan takes off the solved board first, and so packs last.
#[derive(Clone, Copy)]
pub(in crate::solver) enum Unpacking {
    /// One in a doorway; then the one with the shortest macro move.
    Doorways,
    /// The one that can reach the most start cells.
    Freest,
    /// The one with the fewest crates and walls round it.
    Outermost,
}

/// A further feature to group positions by.
#[derive(Clone, Copy)]
enum Grouping {
    Plain,
    InTheWay,
    Hotspots,
}

#[derive(Clone, Copy)]
pub(in crate::solver) struct Guide {
    /// `None` counts crates on targets, in any order.
    pub plan: Option<Unpacking>,
    /// Breaks ties in the plan.
    pub seed: u64,
    /// A position that is no better than an ancestor stays in the ancestor's group.
    pub keeps_group: bool,
    /// Worth its cost where crates block one another in corridors.
    pub untangles: bool,
    /// A move costs more the further down its position's list it is.
    pub grades_costs: bool,
    /// Crates are in the way by every wall and crate that they touch, and not only in doorways.
    pub counts_contacts: bool,
    pub pushes_for_each_pull: usize,
    grouping: Grouping,
}

impl Guide {
    /// For levels with no packing order to speak of.
    pub(crate) fn unplanned(pushes_for_each_pull: usize) -> Self {
        Self {
            plan: None,
            seed: 0,
            keeps_group: false,
            untangles: false,
            grades_costs: true,
            counts_contacts: false,
            pushes_for_each_pull,
            grouping: Grouping::Plain,
        }
    }

    /// The cycles have different lengths, so their choices meet in ever new combinations.
    pub(crate) fn planned(run: usize) -> Self {
        fn cycle<T: Copy, const N: usize>(run: usize, choices: [T; N]) -> T {
            choices[run % N]
        }
        use {Grouping::*, Unpacking::*};
        Self {
            plan: Some(cycle(run, [Outermost, Doorways, Outermost, Doorways, Freest])),
            seed: run as u64,
            keeps_group: cycle(run, [true, true, true, false, true, true, false]),
            untangles: cycle(
                run,
                [
                    false, false, true, true, false, false, false, true, false, true, false, false,
                    true,
                ],
            ),
            grades_costs: cycle(
                run,
                [true, true, true, false, true, false, true, true, false, true, true],
            ),
            counts_contacts: cycle(run, [false, true]),
            pushes_for_each_pull: 24,
            grouping: cycle(run, [InTheWay, Hotspots, Plain]),
        }
    }

    /// Less is better.
    pub(super) fn group(&self, features: Features) -> [u8; 5] {
        let further = match self.grouping {
            Grouping::Plain => 0,
            Grouping::InTheWay => features.in_the_way,
            Grouping::Hotspots => features.hotspots,
        };
        [features.stranded, features.tangled, features.unpacked, features.regions, further]
    }
}
