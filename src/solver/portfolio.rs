//! Runs several teams by turns, since no one of them is good at every kind of level.
//!
//! A thread that is free takes the team that has had the least of its share. So two threads do in
//! any time what one does in twice that.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Options;
use super::budget::Budget;
use super::floor::Floor;
use super::search::Shared;
use super::strategy::TimeShare;
use super::team::{Outcome, Team};
use super::threads::on_threads;

/// What a search needs for each cell, before it has stored any position.
const BYTES_A_CELL: usize = 120;
/// The meeting's hashes may take one part in this many of the memory.
const MEETING_SHARE: usize = 6;

pub(super) fn run(
    floor: &Floor,
    strategies: &[TimeShare],
    budget: &mut Budget,
    options: &Options,
) -> Outcome {
    let Some(memory) = options.memory_limit.checked_sub(floor.len() * BYTES_A_CELL) else {
        return Outcome::Unfinished;
    };
    let shared = Shared::new(floor, memory / MEETING_SHARE);
    let waiting = strategies.iter().map(|&(strategy, share)| Team::new(strategy, share)).collect();
    let bench = Mutex::new(Bench { waiting, teams: strategies.len(), used: 0 });
    let portfolio = Portfolio { floor, shared: shared.as_ref(), bench, memory };
    // Extra threads could only change which of the shortest solutions is found.
    let threads = if options.fewest_pushes { 1 } else { options.threads.min(strategies.len()) };
    let outcomes = on_threads(threads, |_| {
        let mut budget = budget.clone();
        (portfolio.run(&mut budget), budget.work)
    });
    budget.work = outcomes.iter().map(|&(_, work)| work).max().unwrap_or_default();
    let mut outcomes = outcomes.into_iter().map(|(outcome, _)| outcome);
    outcomes.find(|outcome| !matches!(outcome, Outcome::Unfinished)).unwrap_or(Outcome::Unfinished)
}

struct Portfolio<'a> {
    floor: &'a Floor,
    shared: Option<&'a Shared<'a>>,
    bench: Mutex<Bench<'a>>,
    memory: usize,
}

struct Bench<'a> {
    waiting: Vec<Team<'a>>,
    /// Those that are having a turn too.
    teams: usize,
    used: usize,
}

impl<'a> Portfolio<'a> {
    fn bench(&self) -> MutexGuard<'_, Bench<'a>> {
        self.bench.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, budget: &mut Budget) -> Outcome {
        let mut memory = self.memory;
        loop {
            let mut bench = self.bench();
            let next = (0..bench.waiting.len()).min_by_key(|&at| bench.waiting[at].served);
            let Some(mut team) = next.map(|at| bench.waiting.remove(at)) else {
                return Outcome::Unfinished;
            };
            let (room, before) = (memory.saturating_sub(bench.used), team.bytes());
            drop(bench);
            let can_go_on = match team.take_turn(self.floor, self.shared, room, budget) {
                Some(Outcome::Unfinished) => true,
                Some(outcome) => {
                    budget.answered.stop();
                    return outcome;
                }
                None if budget.is_over => return Outcome::Unfinished,
                None => false,
            };
            let in_common = self.shared.map_or(0, |shared| shared.meeting.bytes());
            memory = self.memory.saturating_sub(in_common);
            let (mut bench, bytes) = (self.bench(), team.bytes());
            bench.used -= before;
            // When memory runs out, a team with more than its share drops out, and frees it.
            if can_go_on && (bench.used + bytes <= memory || bytes * bench.teams < memory) {
                bench.used += bytes;
                bench.waiting.push(team);
            } else {
                bench.teams -= 1;
            }
        }
    }
}
