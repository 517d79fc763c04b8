//! PI-corrals: an area that must be opened, and can only be pushed into.
//!
//! Suppose that every push that could ever be the first to move a crate of the fence goes inwards,
//! and can be made now. Any solution makes one of them, and what it does before touches neither the
//! area nor the fence. So that push can be moved to the front at no cost, and no other need be
//! tried. This keeps the fewest pushes too.

use crate::solver::board::{Board, CellSet, Shift};
use crate::solver::floor::{Cell, Floor, SIDES, WALL, Way, opposite};

pub(super) struct Corrals {
    /// The cells and the crates of the corral under study.
    inside: CellSet,
    tried: CellSet,
    members: Vec<Cell>,
    best: Vec<Cell>,
    /// Not so if there are spare goals, or crates have been taken away.
    must_fill_goals: bool,
}

impl Corrals {
    pub(super) fn new(floor: &Floor) -> Self {
        Self {
            inside: CellSet::new(floor.len()),
            tried: CellSet::new(floor.len()),
            members: Vec::new(),
            best: Vec::new(),
            must_fill_goals: !floor.has_spare_goals(),
        }
    }

    /// For boards from which crates have been taken away.
    pub(super) fn for_some_crates(floor: &Floor) -> Self {
        Self { must_fill_goals: false, ..Self::new(floor) }
    }

    pub(super) fn forced_crates(&mut self, board: &Board) -> Option<&[Cell]> {
        let crates = board.bits.iter().map(|word| word.count_ones() as usize).sum::<usize>();
        if board.area + crates + 1 == board.floor.len() {
            return None;
        }
        self.tried.clear();
        let mut fewest = None;
        // Giving up early is always sound, and keeps a board with thousands of corrals linear.
        let mut budget = 8 * board.floor.len();
        for seed in board.floor.cells() {
            if board.is_blocked[seed] || board.reach.has(seed) || self.tried.has(seed) {
                continue;
            }
            budget = budget.saturating_sub(self.members.len());
            if budget == 0 {
                break;
            }
            if let Some(pushes) = self
                .study(board, seed)
                .filter(|&pushes| fewest.is_none_or(|fewest| pushes < fewest))
            {
                fewest = Some(pushes);
                self.best.clear();
                let can_move = |&&cell: &&Cell| {
                    board.has_crate(cell) && board.shifts(Way::Push, cell).next().is_some()
                };
                self.best.extend(self.members.iter().filter(can_move));
            }
        }
        fewest.map(|_| &self.best[..])
    }

    pub(super) fn list_pushes(&mut self, board: &Board, shifts: &mut Vec<Shift>) {
        match self.forced_crates(board) {
            Some(crates) => board.list_shifts(Way::Push, crates.iter().copied(), shifts),
            None => board.list_shifts(Way::Push, board.crates(), shifts),
        }
    }

    /// Grows the corral until it qualifies, and counts the pushes into it.
    fn study(&mut self, board: &Board, seed: Cell) -> Option<usize> {
        let floor = board.floor;
        self.inside.clear();
        self.members.clear();
        self.include(seed);
        let (mut spread, mut checked) = (0, 0);
        while checked < self.members.len() {
            // Areas are taken whole before any crate is judged.
            if let Some(&cell) = self.members.get(spread) {
                spread += 1;
                if !board.is_blocked[cell] {
                    self.tried.add(cell);
                    floor.around(cell).into_iter().for_each(|next| self.include(next));
                }
                continue;
            }
            let cell = self.members[checked];
            checked += 1;
            if !board.is_blocked[cell] {
                continue;
            }
            for side in SIDES {
                let (stand, to) = (floor.next(cell, opposite(side)), floor.next(cell, side));
                let is_fence = |cell| board.is_blocked[cell] && self.inside.has(cell);
                if stand == WALL
                    || self.inside.has(stand)
                    || !floor.is_live(Way::Push, to)
                    || is_fence(to)
                {
                    continue;
                }
                match (board.reach.has(stand), board.reach.has(to)) {
                    (true, true) => return None,
                    (true, false) => self.include(to),
                    (false, _) => self.include(stand),
                }
            }
        }
        let is_unfinished = |&cell: &Cell| match board.is_blocked[cell] {
            true => !floor.is_goal[cell],
            false => floor.is_goal[cell] && self.must_fill_goals,
        };
        let fence = self.members.iter().filter(|&&cell| board.is_blocked[cell]);
        self.members
            .iter()
            .any(is_unfinished)
            .then(|| fence.map(|&cell| board.shifts(Way::Push, cell).count()).sum())
    }

    fn include(&mut self, cell: Cell) {
        if cell != WALL && self.inside.add(cell) {
            self.members.push(cell);
        }
    }
}
