//! A* over single pushes or pulls. Alone, pushing and not greedy, it finds the fewest pushes: the
//! bound never falls by more than one a push, so each position is expanded at its least depth.

use std::collections::BTreeMap;

use super::board::Shift;
use super::budget::Budget;
use super::floor::{Floor, Way};
use super::matching::Matcher;
use super::search::{Progress, Search};
use super::starts::Starts;
use super::stepper::Stepper;
use super::store::{NodeId, Store};

const EXPANDED: u32 = 0;

pub(super) struct AStar<'a> {
    stepper: Stepper<'a>,
    matcher: Matcher<'a>,
    /// One more than each node's depth, until it is expanded.
    depths: Vec<u32>,
    /// By depth plus `greed` times the bound. The last in is the first out, which dives.
    buckets: BTreeMap<u32, Vec<NodeId>>,
    waiting: usize,
    shifts: Vec<Shift>,
    /// Above 1, it gives up the fewest pushes for a quicker answer.
    greed: u32,
}

impl<'a> AStar<'a> {
    pub(super) fn new(floor: &'a Floor, way: Way, starts: &Starts, greed: u32) -> Self {
        let (mut stepper, mut matcher) = (Stepper::new(floor, way), Matcher::new(floor, way));
        let roots = starts.add_roots(way, &mut stepper.board, &mut stepper.store, |board| {
            matcher.assign(board.crates())
        });
        let depths = vec![1; stepper.store.len()];
        let mut search = Self {
            stepper,
            matcher,
            depths,
            buckets: BTreeMap::new(),
            waiting: 0,
            shifts: Vec::new(),
            greed,
        };
        for (id, bound) in roots {
            bound.into_iter().for_each(|bound| search.enqueue(id, bound * greed));
        }
        search
    }

    fn enqueue(&mut self, id: NodeId, total: u32) {
        self.buckets.entry(total).or_default().push(id);
        self.waiting += 1;
    }

    fn dequeue(&mut self) -> Option<NodeId> {
        loop {
            let mut lowest = self.buckets.first_entry()?;
            match lowest.get_mut().pop() {
                Some(id) if self.depths[id.index()] != EXPANDED => return Some(id),
                Some(_) => {}
                None => _ = lowest.remove(),
            }
        }
    }
}

impl Search for AStar<'_> {
    fn advance(&mut self, partner: Option<&Store>, budget: &mut Budget) -> Option<Progress> {
        let Some(id) = self.dequeue() else { return Some(Progress::Exhausted) };
        let depth = std::mem::replace(&mut self.depths[id.index()], EXPANDED);
        self.stepper.load(id);
        if self.stepper.is_won() {
            return Some(Progress::Reached(id, None));
        }
        let mut shifts = std::mem::take(&mut self.shifts);
        self.stepper.list_shifts(&mut shifts, budget)?;

        let mut is_assigned = false;
        for &Shift { from, to, man } in &shifts {
            self.stepper.board.swap(from, to);
            if self.stepper.settle(to, man, budget) {
                budget.store(8 * self.stepper.board.bits.len())?;
                let child = match self.stepper.store.add(&self.stepper.board, id) {
                    Ok(child) => {
                        self.depths.push(EXPANDED);
                        Some(child)
                    }
                    Err(known) => Some(known)
                        .filter(|known| self.greed == 1 && self.depths[known.index()] > depth + 1),
                };
                if let Some(child) = child {
                    if let Some(met) = partner.and_then(|partner| partner.find(&self.stepper.board))
                    {
                        return Some(Progress::Reached(child, Some(met)));
                    }
                    if !std::mem::replace(&mut is_assigned, true) {
                        self.matcher.assign(
                            self.stepper
                                .board
                                .crates()
                                .map(|cell| if cell == to { from } else { cell }),
                        );
                        budget.work += 2 * self.matcher.work();
                    }
                    budget.work += self.matcher.work() + 30;
                    if let Some(bound) = self.matcher.after(from, to) {
                        self.stepper.store.set_parent(child, id);
                        self.depths[child.index()] = depth + 1;
                        self.enqueue(child, depth + bound * self.greed);
                    }
                }
            }
            self.stepper.board.swap(from, to);
        }
        self.shifts = shifts;
        Some(Progress::Going)
    }

    fn store(&self) -> &Store {
        &self.stepper.store
    }

    fn bytes(&self) -> usize {
        self.stepper.store.bytes() + 4 * (self.depths.len() + self.waiting)
    }
}
