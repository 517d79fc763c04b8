//! What the crates would need if each were alone, and the man could stand anywhere.

use super::{Area, Direction};
use crate::generator::room::Room;

const FAR: u8 = u8::MAX;

pub(crate) struct Distances {
    /// For each goal, the pushes to it from every square.
    to_goals: Vec<[u8; 64]>,
    /// The squares from which a crate can reach a goal.
    pub live: Area,
}

impl Distances {
    pub(crate) fn new(Room { floor, goals }: Room) -> Self {
        let mut live = Area::NONE;
        let measure = |goal| {
            let (mut table, mut seen, mut ring, mut pushes) = ([FAR; 64], Area::NONE, goal, 0);
            while ring != Area::NONE {
                Area::spots(ring).for_each(|spot| table[spot.index()] = pushes);
                (seen, pushes) = (seen | ring, pushes + 1);
                let pulled = |way: Direction| ring.step(way) & floor & floor.step(way.opposite());
                ring = Direction::ALL.into_iter().map(pulled).collect::<Area>() - seen;
            }
            live = live | seen;
            table
        };
        let to_goals = goals.spots().map(measure).collect();
        Self { to_goals, live }
    }

    pub(crate) fn to_nearest_goal(&self, spot: Area) -> u8 {
        self.to_goals.iter().map(|table| table[spot.index()]).min().unwrap_or(FAR)
    }

    /// The pushes of the cheapest pairing of crates with goals.
    pub(crate) fn lower_bound(&self, crates: Area) -> usize {
        let crates: Vec<_> = crates.spots().collect();
        // Indexed by the set of goals that the first crates have taken.
        let mut best = vec![0; 1 << self.to_goals.len()];
        for taken in 1..best.len() {
            let latest = crates[taken.count_ones() as usize - 1].index();
            let goals = self.to_goals.iter().enumerate().filter(|(goal, _)| taken >> goal & 1 == 1);
            let costs = goals.map(|(goal, to)| best[taken ^ 1 << goal] + usize::from(to[latest]));
            best[taken] = costs.min().unwrap_or(0);
        }
        best[best.len() - 1]
    }
}
