//! Crates that can never be moved, and stand in the way of reaching some position.
//!
//! Each crate that the man can move is taken away, which only makes things easier. Those that are
//! left never move. So they must be where that position has crates, and must not shut him out of it.

use crate::solver::board::Board;
use crate::solver::floor::{Cell, Floor, Way};

pub(in crate::solver) struct Destination {
    pub has_crate: Vec<bool>,
    /// `None` if he may end anywhere.
    man: Option<Cell>,
}

impl Destination {
    pub(crate) fn new(floor: &Floor, crates: &[Cell], man: Option<Cell>) -> Self {
        let mut has_crate = vec![false; floor.len()];
        crates.iter().for_each(|&cell| has_crate[cell] = true);
        Self { has_crate, man }
    }
}

/// It takes the crates away from `board`.
pub(super) fn is_stuck(board: &mut Board, way: Way, end: &Destination, work: &mut usize) -> bool {
    let mut left: Vec<Cell> = board.crates().collect();
    loop {
        let before = left.len();
        left.retain(|&cell| {
            let can_move = board.shifts(way, cell).next().is_some();
            if can_move {
                board.take_away(cell);
            }
            !can_move
        });
        *work += 8 * before;
        if left.len() == before {
            return end.man.is_some_and(|man| !board.reach.has(man))
                || left.iter().any(|&cell| !end.has_crate[cell]);
        }
    }
}
