//! Breadth-first search from the start: how much a player without insight would have to try.

use super::table::Table;
use super::{Distances, State};
use crate::generator::room::Room;

#[derive(Clone, Copy)]
pub(crate) struct Finding {
    /// The fewest pushes, if a solution was found within the limit.
    pub pushes: Option<usize>,
    pub states: usize,
}

/// Prunes nothing but pushes onto squares from which no goal can be reached.
pub(crate) fn search_forward(
    room: Room,
    distances: &Distances,
    start: State,
    limit: usize,
) -> Finding {
    let mut table = Table::new();
    table.add(start, 0);
    let mut next = 0;
    while next < limit
        && let Some((state, pushes)) = table.get(next)
    {
        if state.crates == room.goals {
            return Finding { pushes: Some(pushes), states: next };
        }
        next += 1;
        for push in state.pushes(distances.live) {
            let crates = push.applied(state.crates);
            if table.find(crates, push.from).is_none() {
                table.add(State::new(room.floor, crates, push.from), pushes + 1);
            }
        }
    }
    Finding { pushes: None, states: next }
}
