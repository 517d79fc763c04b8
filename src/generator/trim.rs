//! Takes away every square and crate that does not matter.

use super::area::Area;
use super::candidate::Candidate;
use super::room::Room;
use super::search::{Distances, Push, Solvable, State, search_forward};

/// A square matters if the level would take more pushes without it. A crate matters if the others
/// would need less of a detour without it. `None` if that leaves no level.
pub(super) fn trimmed(mut candidate: Candidate, limit: usize) -> Option<(Candidate, Solvable)> {
    loop {
        let Candidate { room, start, .. } = candidate;
        let (room, state) = match without_a_square(&candidate, limit) {
            Some(smaller) => smaller,
            None => without_a_crate(&candidate, limit).unwrap_or((room, start.state)),
        };
        let solvable = Solvable::explore(room, limit)?;
        let start = solvable.find(state.crates, state.reach)?;
        let is_done = room == candidate.room;
        candidate = Candidate { room, start, line: solvable.line(start) };
        if is_done {
            return Some((candidate, solvable));
        }
    }
}

fn without_a_square(candidate: &Candidate, limit: usize) -> Option<(Room, State)> {
    let Candidate { room, start, line } = candidate;
    let crates = start.state.crates;
    (room.floor - room.goals - crates).spots().find_map(|spot| {
        let room = Room { floor: room.floor - spot, ..*room };
        let solvable = Solvable::explore(room, limit)?;
        // The wall may split the man's part of the room, and he may start on either side.
        let as_short = (start.state.reach - spot)
            .parts()
            .filter_map(|man| solvable.find(crates, man))
            .find(|start| usize::from(start.pushes.count) == line.len())?;
        Some((room, as_short.state))
    })
}

fn without_a_crate(candidate: &Candidate, limit: usize) -> Option<(Room, State)> {
    let Candidate { room, start, line } = candidate;
    let detour = line.len() - Distances::new(*room).lower_bound(start.state.crates);
    start.state.crates.spots().find_map(|spot| {
        let follow = |at: Area, push: &Push| if push.from == at { push.to() } else { at };
        let room = Room { goals: room.goals - line.iter().fold(spot, follow), ..*room };
        let state = State::new(room.floor, start.state.crates - spot, start.state.reach);
        let distances = Distances::new(room);
        let pushes = search_forward(room, &distances, state, limit).pushes?;
        (pushes > 0 && pushes - distances.lower_bound(state.crates) >= detour)
            .then_some((room, state))
    })
}
