//! Frozen crates on goals are walls, and may shut the other crates off from the other goals.
//!
//! With them as walls and the rest taken away, every crate must still be able to reach a goal, and
//! (unless there are spare ones) every goal must be reachable by some crate. Taking crates away
//! only makes things easier, so a failure here is a failure in the real position.

use super::Freeze;
use crate::solver::board::Board;
use crate::solver::floor::{Cell, FAR, Way};

pub(super) fn is_lost(board: &Board, freeze: &mut Freeze, walls: &mut Board) -> bool {
    let floor = board.floor;
    let crates: Vec<_> = board.crates().collect();
    walls.set_up(freeze.frozen(board, &crates), board.man);
    let loose = |cells: &[Cell]| {
        cells.iter().copied().filter(|&cell| !walls.is_blocked[cell]).collect::<Vec<_>>()
    };
    let (crates, goals) = (loose(&crates), loose(&floor.goals));
    let is_stranded = |way, from: &[Cell], to: &[Cell]| {
        let distances = floor.distances(way, to, |cell| walls.reach.has(cell));
        from.iter().any(|&cell| distances[cell] == FAR)
    };
    is_stranded(Way::Push, &crates, &goals)
        || (!floor.has_spare_goals() && is_stranded(Way::Pull, &goals, &crates))
}
