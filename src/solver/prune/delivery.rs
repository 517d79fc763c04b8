//! Whether one crate can be pushed to a goal while the others stand still.
//!
//! Studies ask it of the same few boards again and again, so the answers are kept.

use crate::solver::board::Board;
use crate::solver::floor::{Cell, Way};
use crate::solver::macro_moves::MacroMoveFinder;
use crate::solver::store::{NodeId, Store};
use crate::solver::work::Work;

/// All are forgotten when there are this many, so that they stay in the processor's cache.
const MOST_KEPT: usize = 30_000;
/// The work of looking one up.
const LOOK_UP: usize = 30;

pub(super) struct Deliveries {
    finder: MacroMoveFinder,
    asked: Store,
    answers: Vec<bool>,
}

impl Deliveries {
    pub(super) fn new(board: &Board) -> Self {
        let finder = MacroMoveFinder::new(board.floor);
        Self { finder, asked: Store::new(board), answers: Vec::new() }
    }

    pub(super) fn bytes(&self) -> usize {
        self.asked.bytes() + self.answers.len()
    }

    pub(super) fn is_possible(&mut self, board: &Board, from: Cell, work: &mut Work) -> bool {
        *work += LOOK_UP;
        if self.answers.len() == MOST_KEPT {
            self.asked.clear();
            self.answers.clear();
        }
        let floor = board.floor;
        let man_and_crate = board.man * floor.len() + from;
        if let Err(known) = self.asked.add_key(&board.bits, man_and_crate, NodeId::NONE) {
            return self.answers[known.index()];
        }
        *work += self.finder.search_until(board, Way::Push, from, |cell| floor.is_goal[cell]);
        let is_possible = self.finder.moves.last().is_some_and(|last| floor.is_goal[last.to]);
        self.answers.push(is_possible);
        is_possible
    }
}
