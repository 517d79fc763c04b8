//! Pulls crates from the solved board, and so meets every state that can be solved.

use super::table::Table;
use super::{Area, Direction, Push, State};
use crate::generator::room::Room;

/// What the solutions with the fewest pushes need, from one state. Each count is the least over all
/// of them, so that a level earns nothing for a flourish that the player could skip.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pushes {
    pub count: u16,
    /// How often the man turns to another crate.
    pub changes: u16,
    /// How often a crate leaves a goal.
    pub departures: u16,
    /// The crates to begin with for so few changes.
    openers: Area,
}

#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub state: State,
    pub pushes: Pushes,
}

/// Every state of a room from which it can be solved.
pub(crate) struct Solvable {
    room: Room,
    table: Table<Pushes>,
}

impl Solvable {
    /// `None` if there are more than `limit`.
    pub(crate) fn explore(room: Room, limit: usize) -> Option<Self> {
        let mut table = Table::new();
        for reach in (room.floor - room.goals).parts() {
            table.add(State { crates: room.goals, reach }, Pushes::default());
        }
        let mut next = 0;
        while let Some((state, after)) = table.get(next) {
            next += 1;
            for direction in Direction::ALL {
                let stands = state.reach & state.reach.step(direction);
                for to in (state.crates & stands.step(direction)).spots() {
                    let push = Push { from: to.step(direction.opposite()), direction };
                    let (crates, man) = ((state.crates - to) | push.from, push.stand());
                    let pushes = Pushes {
                        count: after.count + 1,
                        changes: after.changes + u16::from(!after.openers.meets(to)),
                        departures: after.departures + u16::from(room.goals.meets(push.from)),
                        openers: push.from,
                    };
                    match table.find_mut(crates, man) {
                        Some(known) => known.merge(pushes),
                        None => table.add(State::new(room.floor, crates, man), pushes),
                    }
                }
            }
            if table.len() > limit {
                return None;
            }
        }
        Some(Self { room, table })
    }

    pub(crate) fn len(&self) -> usize {
        self.table.len()
    }

    pub(crate) fn starts(&self) -> impl Iterator<Item = Start> {
        self.table.iter().map(|(state, pushes)| Start { state, pushes })
    }

    pub(crate) fn find(&self, crates: Area, man: Area) -> Option<Start> {
        self.table.find(crates, man).map(|(state, pushes)| Start { state, pushes })
    }

    /// The pushes that bring the solution one nearer, and where each leads.
    pub(crate) fn best_pushes(&self, from: Start) -> impl Iterator<Item = (Push, Start)> {
        from.state.pushes(self.room.floor).filter_map(move |push| {
            let next = self.find(push.applied(from.state.crates), push.from)?;
            (next.pushes.count + 1 == from.pushes.count).then_some((push, next))
        })
    }

    /// A solution with the fewest pushes, which keeps to one crate for as long as it can.
    pub(crate) fn line(&self, mut start: Start) -> Vec<Push> {
        let mut line = Vec::<Push>::with_capacity(start.pushes.count.into());
        loop {
            let held = line.last().map_or(Area::NONE, |last| last.to());
            let changes = |(push, next): &(Push, Start)| {
                let goes_on = next.pushes.openers.meets(push.to());
                next.pushes.changes + u16::from(!goes_on) + u16::from(push.from != held)
            };
            let Some((push, next)) = self.best_pushes(start).min_by_key(changes) else {
                return line;
            };
            line.push(push);
            start = next;
        }
    }
}

impl Pushes {
    fn merge(&mut self, other: Self) {
        if other.count != self.count {
            return;
        }
        self.departures = self.departures.min(other.departures);
        if other.changes < self.changes {
            (self.changes, self.openers) = (other.changes, other.openers);
        } else if other.changes == self.changes {
            self.openers = self.openers | other.openers;
        }
    }
}
