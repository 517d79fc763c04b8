//! A greedy search over single pushes or pulls, which gives every cell of the floor its turn.
//!
//! A position waits at the cell that its last crate was moved to, and each cell in turn offers the
//! position that looks nearest to the end. A search that only took the best of all would stay in one
//! corner of a dense level, and shuffle the crates there.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::board::Shift;
use super::budget::Budget;
use super::floor::{Cell, Floor, WALL, Way};
use super::prune::Pairs;
use super::search::{Progress, Search};
use super::starts::Starts;
use super::stepper::Stepper;
use super::store::{NodeId, Store};

pub(super) struct Roam<'a> {
    stepper: Stepper<'a>,
    pairs: Pairs,
    /// For each cell. Among equal estimates the newest is first, which dives.
    waiting: Vec<BinaryHeap<(Reverse<u32>, NodeId)>>,
    /// The cells at which positions wait.
    turns: VecDeque<Cell>,
    shifts: Vec<Shift>,
}

impl<'a> Roam<'a> {
    pub(super) fn new(
        floor: &'a Floor,
        way: Way,
        starts: &Starts,
        budget: &mut Budget,
    ) -> Option<Self> {
        let mut stepper = Stepper::new(floor, way);
        let roots = starts.add_roots(way, &mut stepper.board, &mut stepper.store, |_| ());
        let mut search = Self {
            stepper,
            pairs: Pairs::new(floor, way, budget)?,
            waiting: vec![BinaryHeap::new(); floor.len()],
            turns: VecDeque::new(),
            shifts: Vec::new(),
        };
        roots.into_iter().for_each(|(id, ())| search.enqueue(id, WALL, 0));
        Some(search)
    }

    /// Leaves out the shifts that freeze a crate, and makes the man of each stand for his region.
    fn prepare(&mut self, shifts: &mut Vec<Shift>, budget: &mut Budget) {
        let stepper = &mut self.stepper;
        shifts.retain_mut(|shift| {
            stepper.board.swap(shift.from, shift.to);
            let is_kept = stepper.settle(shift.to, shift.man, budget);
            shift.man = stepper.board.man;
            stepper.board.swap(shift.from, shift.to);
            is_kept
        });
        let Stepper { board, store, .. } = stepper;
        for &Shift { from, to, man } in &*shifts {
            board.swap(from, to);
            store.fetch_ahead(&board.bits, man);
            board.swap(from, to);
        }
    }

    /// In half steps. Each crate off a target adds a step. `None` if the position is lost.
    fn estimate(&mut self) -> Option<u32> {
        let (floor, way) = (self.stepper.board.floor, self.stepper.way);
        let astray = self.stepper.board.crates().filter(|&cell| floor.nearest(way, cell) > 0);
        Some(self.pairs.estimate(&self.stepper.board)? + 2 * astray.count() as u32)
    }

    fn enqueue(&mut self, id: NodeId, cell: Cell, estimate: u32) {
        if self.waiting[cell].is_empty() {
            self.turns.push_back(cell);
        }
        self.waiting[cell].push((Reverse(estimate), id));
    }

    fn dequeue(&mut self) -> Option<NodeId> {
        let cell = self.turns.pop_front()?;
        let (_, id) = self.waiting[cell].pop()?;
        if !self.waiting[cell].is_empty() {
            self.turns.push_back(cell);
        }
        Some(id)
    }
}

impl Search for Roam<'_> {
    fn advance(&mut self, partner: Option<&Store>, budget: &mut Budget) -> Option<Progress> {
        let Some(id) = self.dequeue() else { return Some(Progress::Exhausted) };
        self.stepper.load(id);
        if self.stepper.is_won() {
            return Some(Progress::Reached(id, None));
        }
        let mut shifts = std::mem::take(&mut self.shifts);
        self.stepper.list_shifts(&mut shifts, budget)?;

        self.prepare(&mut shifts, budget);
        for &Shift { from, to, man } in &shifts {
            budget.store(8 * self.stepper.board.bits.len())?;
            self.stepper.board.swap(from, to);
            self.stepper.board.man = man;
            if self.stepper.store.find(&self.stepper.board).is_none() {
                budget.work += self.pairs.work();
                if let Some(estimate) = self.estimate()
                    && let Ok(child) = self.stepper.store.add(&self.stepper.board, id)
                {
                    if let Some(met) = partner.and_then(|partner| partner.find(&self.stepper.board))
                    {
                        return Some(Progress::Reached(child, Some(met)));
                    }
                    self.enqueue(child, to, estimate);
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
        let waiting: usize = self.waiting.iter().map(BinaryHeap::capacity).sum();
        self.stepper.store.bytes() + self.pairs.bytes() + 8 * waiting
    }
}
