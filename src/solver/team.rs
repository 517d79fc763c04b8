//! The searches of one strategy: one that pushes, and often one that pulls to meet it.
//!
//! Any that runs out of positions has proved the level unsolvable.

use super::astar::AStar;
use super::budget::Budget;
use super::fess::{Fess, Relay, Restarts};
use super::floor::{Floor, Way};
use super::roam::Roam;
use super::route::pushes_along;
use super::search::{Progress, Search, Shared};
use super::sparse::SparseAStar;
use super::strategy::Strategy;
use crate::puzzle::Push;

/// Work for one turn: a few milliseconds.
const TURN: usize = 300_000;

pub(super) enum Outcome {
    Solved(Vec<Push>),
    Exhausted,
    Unfinished,
}

pub(super) struct Team<'a> {
    strategy: Strategy,
    share: usize,
    /// Its work so far, divided by its share.
    pub served: u64,
    /// Pushing, then pulling. They are built at the first turn, which an easy level never gives.
    searches: Vec<Box<dyn Search + 'a>>,
    work: [u64; 2],
}

impl<'a> Team<'a> {
    pub(super) fn new(strategy: Strategy, share: usize) -> Self {
        Self { strategy, share, served: strategy.delay(), searches: Vec::new(), work: [0; 2] }
    }

    pub(super) fn bytes(&self) -> usize {
        self.searches.iter().map(|search| search.bytes()).sum()
    }

    /// `None` if the budget ran out, or the `room` in memory.
    pub(super) fn take_turn(
        &mut self,
        floor: &'a Floor,
        shared: Option<&'a Shared<'a>>,
        room: usize,
        budget: &mut Budget,
    ) -> Option<Outcome> {
        let before = budget.work;
        // A turn always has room for its usual needs. The check after it decides who drops out.
        budget.room = room.max(2 * TURN);
        if self.searches.is_empty() {
            self.searches = build(self.strategy, floor, shared, room, budget)?;
        }
        let outcome = self.search(floor, budget);
        self.served += (budget.work - before) / self.share as u64;
        outcome
    }

    fn search(&mut self, floor: &Floor, budget: &mut Budget) -> Option<Outcome> {
        let (end, weights) = (budget.work + TURN, self.strategy.weights());
        while budget.work < end {
            let pulls = self.searches.len() > 1 && self.work[1] < self.work[0];
            let (forward, backward) = self.searches.split_at_mut(1);
            let (search, partner) = match (pulls, backward.first_mut()) {
                (true, Some(backward)) => (backward, Some(forward[0].store())),
                (_, backward) => (&mut forward[0], backward.map(|backward| backward.store())),
            };
            let before = budget.work;
            let progress = search.advance(partner, budget)?;
            self.work[usize::from(pulls)] += (budget.work - before) * weights[usize::from(pulls)];
            match progress {
                Progress::Going => {}
                Progress::Exhausted => return Some(Outcome::Exhausted),
                Progress::Solved(pushes) => return Some(Outcome::Solved(pushes)),
                Progress::Reached(own, met) => {
                    let theirs =
                        partner.zip(met).map(|(store, id)| store.lineage(id)).unwrap_or_default();
                    let own = search.store().lineage(own);
                    let (mut path, rest) = if pulls { (theirs, own) } else { (own, theirs) };
                    path.reverse();
                    path.extend(rest.into_iter().skip(1));
                    return pushes_along(floor, &path).map(Outcome::Solved);
                }
            }
        }
        Some(Outcome::Unfinished)
    }
}

fn build<'a>(
    strategy: Strategy,
    floor: &'a Floor,
    shared: Option<&'a Shared<'a>>,
    room: usize,
    budget: &mut Budget,
) -> Option<Vec<Box<dyn Search + 'a>>> {
    let can_pull = shared.is_some_and(|shared| shared.starts.allow_pulling());
    let pulls =
        matches!(strategy, Strategy::BothEnds { .. } | Strategy::Roam | Strategy::Unplanned { .. });
    let search = |way| {
        Some::<Box<dyn Search>>(match strategy {
            Strategy::Exact => Box::new(AStar::new(floor, way, &shared?.starts, 1)),
            Strategy::BothEnds { greed } => {
                Box::new(AStar::new(floor, way, &shared?.starts, greed))
            }
            Strategy::Roam => Box::new(Roam::new(floor, way, &shared?.starts, budget)?),
            Strategy::Sparse { greed } => {
                Box::new(SparseAStar::new(floor, greed, room / 3, budget)?)
            }
            Strategy::Unplanned { .. } => Box::new(Fess::unplanned(shared?, way, budget)?),
            Strategy::Planned => Box::new(Restarts::new(shared?, budget)?),
            Strategy::Relay { seed } => Box::new(Relay::new(shared?, seed)),
        })
    };
    [Way::Push].into_iter().chain((pulls && can_pull).then_some(Way::Pull)).map(search).collect()
}
