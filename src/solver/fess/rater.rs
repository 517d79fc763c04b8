//! What tells a search how promising a position is.

use super::features::Features;
use crate::solver::board::Board;
use crate::solver::floor::{Cell, Floor};
use crate::solver::prune::Destination;
use crate::solver::work::Work;

/// A position is rated, and then each of its moves: a crate is lifted, and tried on cell after cell.
/// `plain` holds the features that are the same for any rater.
pub(super) trait Rater: Send {
    fn rate(&mut self, board: &Board, plain: Features, work: &mut Work) -> Features;
    fn lift(&mut self, from: Cell, work: &mut Work);
    fn put_down(&mut self, to: Cell, plain: Features) -> Features;

    /// For the position rated last: the cell to fill next, and the crate that will be shut in first.
    fn troubles(&self) -> [Option<Cell>; 2] {
        [None; 2]
    }

    /// The position that it heads for, if that is not an end of the level.
    fn destination(&self) -> Option<&Destination> {
        None
    }
}

/// Into how many pieces a crate on `cell` parts the floor next to it: 0 in the open, 1 against a
/// wall, 2 in a doorway. Each piece beyond the first breaks a loop that the man could have walked.
pub(super) fn contacts(floor: &Floor, cell: Cell, is_free: impl Fn(Cell) -> bool) -> u32 {
    let around = floor.around(cell);
    let free = around.map(&is_free);
    let is_joined = |side: usize| {
        free[side] && free[(side + 1) % 4] && is_free(floor.next(around[side], (side + 1) % 4))
    };
    (0..4).map(|side| u32::from(free[side] && !is_joined(side))).sum()
}
