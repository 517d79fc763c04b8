//! What can be counted about a candidate from its solution.

use super::area::Area;
use super::candidate::{Candidate, Step};
use super::search::{Distances, Push, Solvable, State};
use crate::puzzle::Direction;

#[derive(Clone, Copy, Default)]
pub(super) struct SolutionStats {
    /// Pushes beyond what the crates would need if each were alone.
    pub detour: usize,
    /// How often a crate is left off the goals, to be fetched later.
    pub waits: usize,
    /// Pushes along the way that near a goal and look safe, but lose the level.
    pub traps: usize,
    /// Pushes that were made before, from the same square in the same direction.
    pub repeats: usize,
    /// Steps between the pushes.
    pub walking: usize,
    /// Crates that never move.
    pub idle: usize,
}

impl SolutionStats {
    /// `solvable` may be of a room with more floor: what is lost there is lost here too.
    pub(super) fn of(candidate: &Candidate, solvable: &Solvable, distances: &Distances) -> Self {
        let Candidate { room, start, line } = candidate;
        let mut stats = Self::default();
        let mut traps = Vec::new();
        for (index, Step { crates, man, push }) in candidate.steps().enumerate() {
            stats.walking += man.steps_to(push.stand(), room.floor - crates);
            stats.repeats += usize::from(line[..index].contains(&push));
            let is_left = line.get(index + 1).is_some_and(|next| next.from != push.to());
            stats.waits += usize::from(is_left && !room.goals.meets(push.to()));

            for other in State::new(room.floor, crates, man).pushes(distances.live) {
                let after = other.applied(crates);
                if !traps.contains(&other)
                    && is_tempting(other, distances)
                    && !is_jammed(after - room.goals, room.floor - after)
                    && solvable.find(after, other.from).is_none()
                {
                    traps.push(other);
                }
            }
        }
        let moved: Area = line.iter().map(|push| push.from).collect();
        Self {
            detour: line.len() - distances.lower_bound(start.state.crates),
            traps: traps.len(),
            idle: (start.state.crates - moved).len(),
            ..stats
        }
    }
}

fn is_tempting(push: Push, distances: &Distances) -> bool {
    distances.to_nearest_goal(push.to()) <= distances.to_nearest_goal(push.from)
}

/// Whether one of `crates` is in a two-by-two block without a free square, which anyone can see.
fn is_jammed(crates: Area, free: Area) -> bool {
    [Direction::Left, Direction::Right].into_iter().any(|across| {
        let pairs = free | free.step(across);
        across.sides().into_iter().any(|along| !(crates - pairs - pairs.step(along)).is_empty())
    })
}
