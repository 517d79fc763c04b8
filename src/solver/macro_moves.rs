//! Macro moves: everywhere that one crate can be pushed or pulled while the others stand still.

use super::board::{Board, CellSet};
use super::floor::{Cell, Floor, SIDES, Side, Way, opposite};
use crate::puzzle::Components;

/// Where a crate ends up.
#[derive(Clone, Copy)]
pub(super) struct MacroMove {
    pub to: Cell,
    pub man: Cell,
    pub steps: u32,
    /// The macro move that is one step shorter, as an index.
    pub before: Option<u32>,
    side: Side,
}

pub(super) struct MacroMoveFinder {
    components: Components,
    found: CellSet,
    pub moves: Vec<MacroMove>,
}

impl MacroMoveFinder {
    pub(super) fn new(floor: &Floor) -> Self {
        let len = floor.len();
        Self { components: Components::new(len), found: CellSet::new(4 * len), moves: Vec::new() }
    }

    /// Finds every macro move of the crate on `from`, shortest first. Returns the work done.
    pub(super) fn search(&mut self, board: &Board, way: Way, from: Cell) -> usize {
        self.search_until(board, way, from, |_| false)
    }

    /// Likewise, but ends with the first macro move to a cell that is wanted.
    pub(super) fn search_until(
        &mut self,
        board: &Board,
        way: Way,
        from: Cell,
        is_wanted: impl Fn(Cell) -> bool,
    ) -> usize {
        self.moves.clear();
        if board.shifts(way, from).next().is_none() {
            return 1;
        }
        let floor = board.floor;
        let is_free = |cell: Cell| !board.is_blocked[cell] || cell == from;
        self.components.find(from, |cell| floor.around(cell), &board.is_blocked);
        self.found.clear();

        let mut at = floor
            .around(from)
            .iter()
            .position(|&cell| board.reach.has(cell))
            .map(|side| (from, side, 0, None));
        let mut done = 0;
        'search: while let Some((cell, man_side, steps, before)) = at {
            let component = self.components.of_step(cell, floor.next(cell, man_side));
            for stand in SIDES {
                let beside = floor.next(cell, stand);
                let (to, man) = match way {
                    Way::Push => (floor.next(cell, opposite(stand)), cell),
                    Way::Pull => (beside, floor.next(beside, stand)),
                };
                if is_free(beside)
                    && is_free(to)
                    && is_free(man)
                    && floor.is_live(way, to)
                    && self.components.of_step(cell, beside) == component
                {
                    self.arrive(
                        floor,
                        MacroMove { to, man, steps: steps + 1, before, side: stand },
                        is_free,
                    );
                    if is_wanted(to) {
                        break 'search;
                    }
                }
            }
            at = self.moves.get(done).map(|macro_move| {
                (macro_move.to, macro_move.side, macro_move.steps, Some(done as u32))
            });
            done += 1;
        }
        3 * self.components.cell_count() + 4 * self.moves.len()
    }

    /// Arrivals that leave the man in the same region are one position.
    fn arrive(&mut self, floor: &Floor, macro_move: MacroMove, is_free: impl Fn(Cell) -> bool) {
        if self.found.has(4 * macro_move.to + macro_move.side) {
            return;
        }
        let component = self.components.of_step(macro_move.to, macro_move.man);
        for (side, beside) in floor.around(macro_move.to).into_iter().enumerate() {
            if is_free(beside) && self.components.of_step(macro_move.to, beside) == component {
                self.found.add(4 * macro_move.to + side);
            }
        }
        self.moves.push(macro_move);
    }

    /// How many regions of floor would touch the crate on that cell.
    pub(super) fn pieces(&self, cell: Cell) -> u32 {
        self.components.regions_around(cell)
    }

    /// How many cells the man could reach after the macro move.
    pub(super) fn area(&self, macro_move: &MacroMove) -> u32 {
        self.components.area_beside(macro_move.to, macro_move.man)
    }
}
