//! A small search that proves an area can never be opened.
//!
//! It keeps only the crates round the area, and takes away any that is pushed clear of it. Both
//! only make things easier. If even then the area never opens and those crates never all reach
//! goals, the real position is lost. Running out of budget proves nothing.

use super::Freeze;
use crate::solver::board::{Board, CellSet, Shift};
use crate::solver::floor::{Cell, Floor, WALL, Way};
use crate::solver::store::{NodeId, Store};

/// Small, because a shut area has few positions, and most areas that are tried do open.
const MOST_POSITIONS: usize = 16;
const MOST_CRATES: usize = 14;

pub(super) struct Fences<'a> {
    inside: CellSet,
    members: Vec<Cell>,
    board: Board<'a>,
    seen: Store,
    /// Fences met before, with their verdicts.
    known: Store,
    verdicts: Vec<bool>,
    pub work: usize,
}

impl<'a> Fences<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        let board = Board::new(floor);
        let (seen, known) = (Store::new(&board), Store::new(&board));
        Self {
            inside: CellSet::new(floor.len()),
            members: Vec::new(),
            board,
            seen,
            known,
            verdicts: Vec::new(),
            work: 0,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.known.bytes() + self.verdicts.len()
    }

    /// Looks at the areas that the crate on `moved` helps to close.
    pub(super) fn is_lost(&mut self, real: &Board, moved: Cell, freeze: &mut Freeze) -> bool {
        let floor = real.floor;
        let is_shut = |cell: Cell| !real.is_blocked[cell] && !real.reach.has(cell);
        if !floor.around(moved).into_iter().any(|next| {
            is_shut(next) || (real.has_crate(next) && floor.around(next).into_iter().any(is_shut))
        }) {
            return false;
        }
        // First all that hangs together with the crate; and if that is too much, only the nearest.
        [usize::MAX, 2]
            .into_iter()
            .any(|depth| self.gather(real, moved, depth) && self.judge(real, freeze))
    }

    /// Spreads over what the man cannot reach, through at most `depth` crates.
    fn gather(&mut self, real: &Board, moved: Cell, depth: usize) -> bool {
        self.inside.clear();
        self.inside.add(WALL);
        self.inside.add(moved);
        self.members.clear();
        let mut layer = vec![moved];
        for crossed in 0.. {
            self.members.extend(&layer);
            if layer.is_empty() || crossed == depth {
                break;
            }
            let mut open = std::mem::take(&mut layer);
            while let Some(cell) = open.pop() {
                for next in real.floor.around(cell) {
                    if !real.reach.has(next) && self.inside.add(next) {
                        if real.is_blocked[next] { &mut layer } else { &mut open }.push(next);
                    }
                }
            }
        }
        self.work += real.floor.len();
        self.members.len() <= MOST_CRATES
    }

    fn judge(&mut self, real: &Board, freeze: &mut Freeze) -> bool {
        self.board.set_up(&self.members, real.man);
        match self.known.add(&self.board, NodeId::NONE) {
            Err(known) => self.verdicts[known.index()],
            Ok(_) => {
                let is_lost = self.never_opens(freeze);
                self.verdicts.push(is_lost);
                is_lost
            }
        }
    }

    fn never_opens(&mut self, freeze: &mut Freeze) -> bool {
        let Self { board, seen, inside, work, .. } = self;
        let floor = board.floor;
        let is_open = |board: &Board| {
            board.area + board.crates().count() + 1 == floor.len() || board.is_solved()
        };
        seen.clear();
        let mut waiting = Vec::from_iter(seen.add(board, NodeId::NONE));
        if is_open(board) {
            return false;
        }
        let mut shifts: Vec<Shift> = Vec::new();
        while let Some(id) = waiting.pop() {
            seen.load(id, board);
            board.list_shifts(Way::Push, board.crates(), &mut shifts);
            // Those that take a crate away are tried first.
            shifts.sort_by_key(|shift| !inside.has(shift.to));
            for &Shift { from, to, man } in &shifts {
                board.swap(from, to);
                let is_frozen = freeze.is_off_goal(board, to);
                let is_clear = !is_frozen
                    && !floor
                        .around(to)
                        .into_iter()
                        .any(|next| next != WALL && next != from && inside.has(next))
                    && !inside.has(to);
                if is_clear {
                    board.toggle(to);
                }
                if !is_frozen {
                    board.walk_from(man);
                    *work += floor.len();
                    if is_open(board) || seen.len() > MOST_POSITIONS {
                        return false;
                    }
                    waiting.extend(seen.add(board, id));
                }
                if is_clear { board.toggle(from) } else { board.swap(from, to) }
            }
        }
        true
    }
}
