//! Ways to see that a position is lost, or that most of its pushes can wait. Each file says why its
//! rule is sound: none may ever reject a position that can be won.

mod corral;
mod delivery;
mod fence;
mod freeze;
mod lessons;
mod pairs;
mod stuck;
mod tangle;
mod walled_in;

pub(super) use freeze::Freeze;
pub(super) use lessons::{Finding, Lessons, SharedLessons};
pub(super) use pairs::Pairs;
pub(super) use stuck::Destination;
pub(super) use tangle::Untangler;

use super::board::{Board, Shift};
use super::floor::{Cell, Floor, Way};

pub(super) struct Pruner<'a> {
    freeze: Freeze,
    corrals: corral::Corrals,
    fences: fence::Fences<'a>,
    spare: Board<'a>,
}

impl<'a> Pruner<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        Self {
            freeze: Freeze::new(floor),
            corrals: corral::Corrals::new(floor),
            fences: fence::Fences::new(floor),
            spare: Board::new(floor),
        }
    }

    /// The quick test, after a crate has come to `moved`. It does not need the man's reach.
    pub(super) fn is_frozen_off_goal(&mut self, board: &Board, moved: Cell) -> bool {
        self.freeze.is_off_goal(board, moved)
    }

    /// The slower tests.
    pub(super) fn is_lost(&mut self, board: &Board, moved: Cell) -> bool {
        let is_new_wall =
            board.floor.is_goal[moved] && !self.freeze.frozen(board, &[moved]).is_empty();
        (is_new_wall && walled_in::is_lost(board, &mut self.freeze, &mut self.spare))
            || self.fences.is_lost(board, moved, &mut self.freeze)
    }

    /// Whether crates that can never move keep a search that goes this way from that position.
    pub(super) fn is_stuck(&mut self, board: &Board, way: Way, end: &Destination) -> bool {
        self.spare.copy_from(board);
        self.fences.work += board.floor.len() - board.area;
        stuck::is_stuck(&mut self.spare, way, end, &mut self.fences.work)
    }

    /// The only crates that need be pushed next, if there are such. If none can be, all is lost.
    pub(super) fn forced_crates(&mut self, board: &Board) -> Option<&[Cell]> {
        self.corrals.forced_crates(board)
    }

    /// Fills the list with the pushes or pulls that need be tried.
    pub(super) fn list_shifts(&mut self, board: &Board, way: Way, shifts: &mut Vec<Shift>) {
        match way {
            Way::Push => self.corrals.list_pushes(board, shifts),
            Way::Pull => board.list_shifts(way, board.crates(), shifts),
        }
    }

    /// The work done on fences since the last call.
    pub(super) fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.fences.work)
    }

    pub(super) fn bytes(&self) -> usize {
        self.fences.bytes()
    }
}
