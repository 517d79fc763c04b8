//! Exhaustive searches, by pushes, in one small room.
//!
//! They only propose: a level leaves the generator once [`crate::puzzle`] has replayed its solution.

mod backward;
mod distances;
mod forward;
mod par;
mod table;

pub(super) use backward::{Solvable, Start};
pub(super) use distances::Distances;
pub(super) use forward::search_forward;
pub(super) use par::shortest_of_best;

use super::area::Area;
use crate::puzzle::Direction;

/// Where the crates stand, and everywhere that the man can walk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State {
    pub crates: Area,
    pub reach: Area,
}

impl State {
    pub(super) fn new(floor: Area, crates: Area, man: Area) -> Self {
        Self { crates, reach: man.flood(floor - crates) }
    }

    /// The pushes that can be made now and end on one of `allowed`.
    pub(super) fn pushes(self, allowed: Area) -> impl Iterator<Item = Push> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            let has_room = (allowed - self.crates).step(direction.opposite());
            let movable = self.crates & self.reach.step(direction) & has_room;
            movable.spots().map(move |from| Push { from, direction })
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Push {
    pub from: Area,
    pub direction: Direction,
}

impl Push {
    pub(super) fn to(self) -> Area {
        self.from.step(self.direction)
    }

    /// Where the man stands to make it.
    pub(super) fn stand(self) -> Area {
        self.from.step(self.direction.opposite())
    }

    pub(super) fn applied(self, crates: Area) -> Area {
        (crates - self.from) | self.to()
    }
}
