//! Planned runs, one after another, each with a guide of its own.

use std::sync::atomic::Ordering::Relaxed;

use super::{Fess, Guide};
use crate::solver::budget::Budget;
use crate::solver::floor::Way;
use crate::solver::search::{Progress, Search, Shared};
use crate::solver::store::Store;

/// The work of the shortest runs, about a fifth of a second.
const SHORTEST_RUN: u64 = 25_000_000;

pub(in crate::solver) struct Restarts<'a> {
    run: Fess<'a>,
    work_left: u64,
}

/// Luby's sequence, 1 1 2 1 1 2 4 1 1 2 …, from number 1. Runs of each length get the same time in
/// all, which is near the best when nothing is known of how long a run needs.
pub(super) fn luby(number: usize) -> usize {
    let half = 1 << number.ilog2();
    if number == 2 * half - 1 { half } else { luby(number - half + 1) }
}

impl<'a> Restarts<'a> {
    pub(crate) fn new(shared: &'a Shared<'a>, budget: &mut Budget) -> Option<Self> {
        let number = shared.planned_runs.fetch_add(1, Relaxed);
        let run = Fess::packing(shared, Way::Push, Guide::planned(number), budget)?;
        Some(Self { run, work_left: SHORTEST_RUN * luby(number + 1) as u64 })
    }
}

impl Search for Restarts<'_> {
    fn advance(&mut self, _: Option<&Store>, budget: &mut Budget) -> Option<Progress> {
        if self.work_left == 0 {
            let Self { run, work_left } = Self::new(self.run.shared, budget)?;
            self.run.give_way_to(run);
            self.work_left = work_left;
        }
        let before = budget.work;
        let progress = self.run.advance(None, budget);
        self.work_left = self.work_left.saturating_sub(budget.work - before);
        progress
    }

    fn store(&self) -> &Store {
        self.run.store()
    }

    fn bytes(&self) -> usize {
        self.run.bytes()
    }
}
