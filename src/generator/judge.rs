//! Scores rooms, and keeps the best levels that it finds in them.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::candidate::Candidate;
use super::recipe::Recipe;
use super::room::Room;
use super::score::{merit, mismatch, promise};
use super::search::{Distances, Solvable, Start, search_forward};
use super::stats::SolutionStats;

/// What judging a room costs apart from its searches, in states.
const OVERHEAD: usize = 150;
/// How many of the farthest starts are weighed for their detour.
const SHORTLIST: usize = 4;

pub(super) struct Judge<'a> {
    pub recipe: &'a Recipe,
    /// The states searched so far.
    pub work: usize,
    /// Each level that was the best so far, the very best last.
    pub records: Vec<Candidate>,
    best: i32,
    known: HashMap<Room, Verdict, FixedState>,
}

#[derive(Clone, Copy)]
enum Verdict {
    Scored(i32),
    /// Judging stopped once it was clear that the room would not do.
    AtMost(i32),
    Useless,
}

impl<'a> Judge<'a> {
    pub(super) fn new(recipe: &'a Recipe) -> Self {
        Self { recipe, work: 0, records: Vec::new(), best: i32::MIN, known: HashMap::default() }
    }

    /// The score of the best level in the room, unless that is less than `to_beat`.
    pub(super) fn score(&mut self, room: Room, to_beat: i32) -> Option<i32> {
        let known = self.known.get(&room).copied();
        let verdict = known
            .filter(|&verdict| !matches!(verdict, Verdict::AtMost(most) if most >= to_beat))
            .unwrap_or_else(|| self.examine(room, to_beat).unwrap_or(Verdict::Useless));
        self.known.insert(room, verdict);
        match verdict {
            Verdict::Scored(score) if score >= to_beat => Some(score),
            _ => None,
        }
    }

    fn examine(&mut self, room: Room, to_beat: i32) -> Option<Verdict> {
        let recipe = self.recipe;
        let limit = recipe.states + 1_000;
        let solvable = Solvable::explore(room, limit);
        self.work += OVERHEAD + solvable.as_ref().map_or(limit, Solvable::len);
        let solvable = solvable?;

        // Spare floor stays in the room, where it may come in useful, but earns the level nothing.
        let candidate = best_candidate(room, &solvable, recipe)?.tightened();
        let spare = (room.floor - candidate.room.floor).len() as i32;
        let distances = Distances::new(candidate.room);
        let merit =
            merit(&candidate, &SolutionStats::of(&candidate, &solvable, &distances), recipe)
                - spare;
        if merit < to_beat {
            return Some(Verdict::AtMost(merit));
        }

        let limit = 3 * recipe.states;
        let finding = search_forward(candidate.room, &distances, candidate.start.state, limit);
        self.work += finding.states;
        finding.pushes?;
        let score = merit - mismatch(finding.states, recipe);
        if score > self.best {
            self.best = score;
            self.records.push(candidate);
        }
        Some(Verdict::Scored(score))
    }
}

/// The most promising start in the room, if any crate can be pulled at all.
fn best_candidate(room: Room, solvable: &Solvable, recipe: &Recipe) -> Option<Candidate> {
    let mut shortlist: Vec<(i32, Start)> = Vec::with_capacity(SHORTLIST + 1);
    for start in solvable.starts().filter(|start| start.pushes.count > 0) {
        // A guess, as the true detour costs too much to work out for every state.
        let detour = usize::from(start.pushes.count).saturating_sub(3 * recipe.crates);
        let points = promise(room, start, detour, recipe);
        let place = shortlist.partition_point(|&(better, _)| better >= points);
        if place < SHORTLIST {
            shortlist.insert(place, (points, start));
            shortlist.truncate(SHORTLIST);
        }
    }
    let distances = Distances::new(room);
    let start = shortlist.into_iter().map(|(_, start)| start).max_by_key(|&start| {
        let bound = distances.lower_bound(start.state.crates);
        promise(room, start, usize::from(start.pushes.count) - bound, recipe)
    })?;
    Some(Candidate { room, start, line: solvable.line(start) })
}
