//! Crates that can never move again.
//!
//! Take the largest set of crates in which each is stopped along both axes: by a wall, by another
//! of the set, or by dead cells on both sides. Whichever moved first would have to move along a
//! stopped axis, so none ever does in a solution. If one is off its goal, the position is lost.

use crate::solver::board::{Board, CellSet};
use crate::solver::floor::{Cell, Floor, WALL, Way};

pub(in crate::solver) struct Freeze {
    held: CellSet,
    crates: Vec<Cell>,
    doubted: Vec<Cell>,
}

impl Freeze {
    pub(crate) fn new(floor: &Floor) -> Self {
        Self { held: CellSet::new(floor.len()), crates: Vec::new(), doubted: Vec::new() }
    }

    pub(crate) fn is_off_goal(&mut self, board: &Board, moved: Cell) -> bool {
        is_stopped(board.floor, moved, |cell| board.is_blocked[cell])
            && self.frozen(board, &[moved]).iter().any(|&cell| !board.floor.is_goal[cell])
    }

    /// The frozen crates among `suspects` and the crates that hold them.
    pub(crate) fn frozen(&mut self, board: &Board, suspects: &[Cell]) -> &[Cell] {
        self.frozen_among(board.floor, |cell| board.is_blocked[cell], suspects)
    }

    /// `is_blocked` is true of crates and of the wall.
    pub(crate) fn frozen_among(
        &mut self,
        floor: &Floor,
        is_blocked: impl Fn(Cell) -> bool,
        suspects: &[Cell],
    ) -> &[Cell] {
        let Self { held, crates, doubted } = self;
        held.clear();
        held.add(WALL);
        crates.clear();
        doubted.extend(suspects);
        while let Some(cell) = doubted.pop() {
            if is_blocked(cell) && !held.has(cell) && is_stopped(floor, cell, &is_blocked) {
                held.add(cell);
                crates.push(cell);
                doubted.extend(floor.around(cell));
            }
        }
        doubted.extend(crates.iter());
        while let Some(cell) = doubted.pop() {
            if cell != WALL && held.has(cell) && !is_stopped(floor, cell, |cell| held.has(cell)) {
                held.remove(cell);
                doubted.extend(floor.around(cell));
            }
        }
        crates.retain(|&cell| held.has(cell));
        crates
    }
}

fn is_stopped(floor: &Floor, cell: Cell, is_fixed: impl Fn(Cell) -> bool) -> bool {
    let [left, up, right, down] = floor.around(cell);
    let stops = |one, other| {
        is_fixed(one)
            || is_fixed(other)
            || !(floor.is_live(Way::Push, one) || floor.is_live(Way::Push, other))
    };
    stops(left, right) && stops(up, down)
}
