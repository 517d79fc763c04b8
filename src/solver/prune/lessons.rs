//! Deadlocks that are learned: a few crates that are lost whatever else is on the board.
//!
//! A position is studied by a small search that takes crates away as soon as they are free. Taking
//! a crate away only makes things easier, so if even that search runs out of positions, the real
//! one is lost. So is any other with those crates, and with the man in the same region among them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::{Mutex, PoisonError};

use super::Freeze;
use super::corral::Corrals;
use super::delivery::Deliveries;
use crate::solver::board::{Board, Shift, has_bit};
use crate::solver::budget::Budget;
use crate::solver::floor::{Cell, Floor, Side, Way};
use crate::solver::store::{NodeId, Store};

/// Each position is held against them all.
const MOST_LESSONS: usize = 2000;

/// For each lesson that any search has learned, the words of its crates and of the man's region.
#[derive(Default)]
pub(in crate::solver) struct SharedLessons(Mutex<Vec<u64>>);

pub(in crate::solver) struct Lessons<'a> {
    shared: &'a SharedLessons,
    /// A copy, which is read without a lock and brought up to date at each study.
    words: Vec<u64>,
    board: Board<'a>,
    trial: Board<'a>,
    seen: Store,
    freeze: Freeze,
    corrals: Corrals,
    deliveries: Deliveries,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::solver) enum Finding {
    Lost,
    /// The easier position can be won.
    Open,
    Unknown,
}

impl<'a> Lessons<'a> {
    pub(crate) fn new(floor: &'a Floor, shared: &'a SharedLessons) -> Self {
        let board = Board::new(floor);
        Self {
            shared,
            words: Vec::new(),
            seen: Store::new(&board),
            deliveries: Deliveries::new(&board),
            trial: board.clone(),
            board,
            freeze: Freeze::new(floor),
            corrals: Corrals::for_some_crates(floor),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.words.len() / (2 * self.board.bits.len())
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + self.seen.bytes() + self.deliveries.bytes()
    }

    pub(crate) fn condemn(&self, board: &Board) -> bool {
        let words = board.bits.len();
        self.words.chunks_exact(2 * words).any(|lesson| {
            let (crates, region) = lesson.split_at(words);
            crates.iter().zip(&board.bits).all(|(needed, there)| needed & !there == 0)
                && has_bit(region, board.man)
        })
    }

    /// If the position proves lost, the fewest of its crates that are so become a lesson.
    pub(crate) fn study(
        &mut self,
        real: &Board,
        positions: usize,
        budget: &mut Budget,
    ) -> Option<Finding> {
        self.share(&[]);
        if self.condemn(real) {
            return Some(Finding::Lost);
        }
        self.trial.load(&real.bits, real.man);
        self.clear_free_crates(budget)?;
        let crates: Vec<_> = self.trial.crates().collect();
        let finding = self.judge(&crates, real.man, positions, budget)?;
        if finding == Finding::Lost && self.len() < MOST_LESSONS {
            self.learn(crates, real.man, budget)?;
        }
        Some(finding)
    }

    fn learn(&mut self, mut crates: Vec<Cell>, man: Cell, budget: &mut Budget) -> Option<()> {
        let (floor, enough) = (self.board.floor, 2 * self.seen.len() + 20);
        // Those on goals are the likeliest to have no part in it.
        crates.sort_by_key(|&cell| floor.is_goal[cell]);
        let loose = crates.partition_point(|&cell| !floor.is_goal[cell]);
        if loose < crates.len()
            && self.judge(&crates[..loose], man, enough, budget)? == Finding::Lost
        {
            crates.truncate(loose);
        }
        for at in (0..crates.len()).rev() {
            let spare = crates.remove(at);
            if self.judge(&crates, man, enough, budget)? != Finding::Lost {
                crates.insert(at, spare);
            }
        }
        self.board.set_up(&crates, man);
        let mut region = vec![0; self.board.bits.len()];
        for cell in floor.cells().filter(|&cell| self.board.reach.has(cell)) {
            region[cell / 64] |= 1 << (cell % 64);
        }
        self.share(&[&self.board.bits[..], &region].concat());
        Some(())
    }

    fn share(&mut self, lesson: &[u64]) {
        let mut all = self.shared.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.extend(lesson);
        self.words.extend(&all[self.words.len()..]);
    }

    fn judge(
        &mut self,
        crates: &[Cell],
        man: Cell,
        positions: usize,
        budget: &mut Budget,
    ) -> Option<Finding> {
        self.trial.set_up(crates, man);
        self.seen.clear();
        let (mut waiting, mut shifts) = (BinaryHeap::new(), Vec::new());
        loop {
            if !self.condemn(&self.trial) && self.seen.find(&self.trial).is_none() {
                self.clear_free_crates(budget)?;
                if self.trial.is_solved() {
                    return Some(Finding::Open);
                }
                // The one with the fewest crates goes next, and then the one with the most room.
                let rank = (Reverse(self.trial.crates().count()), self.trial.area);
                waiting.extend(self.seen.add(&self.trial, NodeId::NONE).map(|id| (rank, id)));
            }
            if self.seen.len() > positions {
                return Some(Finding::Unknown);
            }
            while !self.try_next(&mut shifts) {
                let Some((_, id)) = waiting.pop() else { return Some(Finding::Lost) };
                self.seen.load(id, &mut self.board);
                self.corrals.list_pushes(&self.board, &mut shifts);
                budget.work += 3 * self.board.floor.len();
            }
            budget.spend(2 * self.trial.area + self.len())?;
        }
    }

    /// Makes the next push that freezes nothing on the trial board. False if none is left.
    fn try_next(&mut self, shifts: &mut Vec<Shift>) -> bool {
        while let Some(Shift { from, to, man }) = shifts.pop() {
            self.trial.load_crates(&self.board.bits);
            self.trial.swap(from, to);
            if !self.freeze.is_off_goal(&self.trial, to) {
                self.trial.walk_from(man);
                return true;
            }
        }
        false
    }

    /// Takes away each crate that can be pushed along both axes, or off its goal, or straight to one.
    fn clear_free_crates(&mut self, budget: &mut Budget) -> Option<()> {
        let Self { trial, deliveries, .. } = self;
        let floor = trial.floor;
        let is_goal = |cell: Cell| floor.is_goal[cell];
        let mut has_cleared = true;
        while std::mem::take(&mut has_cleared) {
            for cell in trial.crates().collect::<Vec<_>>() {
                let can_go = |side: Side| trial.shift(Way::Push, cell, side).is_some();
                let is_free = match (can_go(0) || can_go(2), can_go(1) || can_go(3)) {
                    (true, true) => true,
                    (false, false) => false,
                    _ if is_goal(cell) => true,
                    _ => deliveries.is_possible(trial, cell, &mut budget.work),
                };
                budget.spend(8)?;
                if is_free {
                    let area = trial.area;
                    trial.take_away(cell);
                    budget.work += 8 + trial.area - area;
                    has_cleared = true;
                }
            }
        }
        Some(())
    }
}
