//! What the searches over single pushes or pulls share, whichever position they take next.

use super::board::{Board, Shift};
use super::budget::Budget;
use super::floor::{Cell, Floor, Way};
use super::prune::Pruner;
use super::store::{NodeId, Store};

pub(super) struct Stepper<'a> {
    pub way: Way,
    pub board: Board<'a>,
    pub store: Store,
    pruner: Pruner<'a>,
}

impl<'a> Stepper<'a> {
    pub(super) fn new(floor: &'a Floor, way: Way) -> Self {
        let board = Board::new(floor);
        Self { way, store: Store::new(&board), board, pruner: Pruner::new(floor) }
    }

    pub(super) fn load(&mut self, id: NodeId) {
        self.store.load(id, &mut self.board);
    }

    /// A search that pulls ends only by meeting its partner.
    pub(super) fn is_won(&self) -> bool {
        self.way == Way::Push && self.board.is_solved()
    }

    /// Fills the list with the pushes or pulls that need be tried. `None` if the budget ran out.
    pub(super) fn list_shifts(
        &mut self,
        shifts: &mut Vec<Shift>,
        budget: &mut Budget,
    ) -> Option<()> {
        self.pruner.list_shifts(&self.board, self.way, shifts);
        budget.spend(2 * self.board.floor.len())
    }

    /// After a crate has been moved to `to`: lets the man walk from `man`, unless it is frozen off
    /// its goal. Says whether he has.
    pub(super) fn settle(&mut self, to: Cell, man: Cell, budget: &mut Budget) -> bool {
        if self.way == Way::Push && self.pruner.is_frozen_off_goal(&self.board, to) {
            return false;
        }
        self.board.walk_from(man);
        budget.work += self.board.area + 20;
        true
    }
}
