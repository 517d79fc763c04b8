//! The few numbers that say how promising a position is.

/// In order of importance. Less is better in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Features {
    /// Crates that the plan would shut in before their turn, or that can reach no target.
    pub stranded: u8,
    /// Stages of the plan still to go; without a plan, crates off their targets.
    pub unpacked: u8,
    pub regions: u8,
    /// For a position, the size of its tangle. For a move, whether it leaves the tangle untouched.
    pub tangled: u8,
    /// Crates in doorways and corridors.
    pub in_the_way: u8,
    /// Crates that shut another off from the goals.
    pub hotspots: u8,
    /// Cells that the man cannot reach.
    pub shut: u16,
    pub distance: u16,
    /// Crates that are not where the aim of a relay wants them.
    pub astray: u8,
}

pub(super) fn small(count: usize) -> u8 {
    count.min(u8::MAX.into()) as u8
}

/// The features by which positions are grouped. Less is better.
pub(super) type GroupKey = [u8; 5];
