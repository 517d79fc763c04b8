//! The crates that are left when every crate that can be pushed straight to a goal is taken away.
//!
//! How many there are says how knotted a position is. And if no pushes at all can bring even one of
//! them to a goal, the position is lost: taking the others away only made things easier.

use super::Freeze;
use crate::solver::board::{Board, Shift};
use crate::solver::floor::{Cell, Floor, Way};
use crate::solver::macro_moves::MacroMoveFinder;
use crate::solver::store::{NodeId, Store};
use crate::solver::work::Work;

const MOST_POSITIONS: usize = 200;
/// The cache is emptied when it holds this many boards.
const MOST_KNOWN: usize = 400_000;

#[derive(Clone, Copy)]
pub(in crate::solver) struct Tangle {
    pub size: u8,
    pub is_lost: bool,
    /// The board that holds only those crates.
    knot: NodeId,
}

pub(in crate::solver) struct Untangler<'a> {
    board: Board<'a>,
    finder: MacroMoveFinder,
    freeze: Freeze,
    seen: Store,
    /// Boards met on the way, since neighbouring positions soon come to the same ones.
    known: Store,
    tangles: Vec<Tangle>,
    crates: Vec<Cell>,
}

impl<'a> Untangler<'a> {
    pub(crate) fn new(floor: &'a Floor) -> Self {
        let board = Board::new(floor);
        let (seen, known) = (Store::new(&board), Store::new(&board));
        Self {
            board,
            finder: MacroMoveFinder::new(floor),
            freeze: Freeze::new(floor),
            seen,
            known,
            tangles: Vec::new(),
            crates: Vec::new(),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.known.bytes() + self.tangles.len() * size_of::<Tangle>()
    }

    /// The crates of the tangle found last.
    pub(crate) fn crates(&self, tangle: Tangle) -> &[u64] {
        self.known.bits(tangle.knot)
    }

    pub(crate) fn untangle(&mut self, real: &Board, work: &mut Work) -> Tangle {
        if self.known.len() > MOST_KNOWN {
            self.known.clear();
            self.tangles.clear();
        }
        let floor = real.floor;
        self.crates.clear();
        self.crates.extend(real.crates().filter(|&cell| !floor.is_goal[cell]));
        self.crates.sort_unstable_by_key(|&cell| floor.nearest(Way::Push, cell));
        self.board.set_up(&self.crates, real.man);
        let mut next = 0;
        let tangle = loop {
            *work += floor.len();
            let knot = match self.known.add(&self.board, NodeId::NONE) {
                Ok(new) => new,
                Err(known) => break self.tangles[known.index()],
            };
            let Self { board, finder, crates, .. } = self;
            let is_free = |&at: &usize| {
                *work +=
                    finder.search_until(board, Way::Push, crates[at], |cell| floor.is_goal[cell]);
                finder.moves.last().is_some_and(|macro_move| floor.is_goal[macro_move.to])
            };
            let Some(at) = (next..crates.len()).chain(0..next).find(is_free) else {
                let size = crates.len().min(u8::MAX.into()) as u8;
                break Tangle { size, is_lost: size > 0 && self.never_delivers(work), knot };
            };
            board.take_away(crates.remove(at));
            next = at;
        };
        self.tangles.resize(self.known.len(), tangle);
        tangle
    }

    fn never_delivers(&mut self, work: &mut Work) -> bool {
        let Self { board, seen, freeze, .. } = self;
        let floor = board.floor;
        seen.clear();
        let (mut waiting, mut shifts) = (Vec::from_iter(seen.add(board, NodeId::NONE)), Vec::new());
        while let Some(id) = waiting.pop() {
            seen.load(id, board);
            board.list_shifts(Way::Push, board.crates(), &mut shifts);
            shifts.sort_by_key(|shift| std::cmp::Reverse(floor.nearest(Way::Push, shift.to)));
            for &Shift { from, to, man } in &shifts {
                if floor.is_goal[to] || seen.len() > MOST_POSITIONS {
                    return false;
                }
                board.swap(from, to);
                if !freeze.is_off_goal(board, to) {
                    board.walk_from(man);
                    *work += floor.len();
                    waiting.extend(seen.add(board, id));
                }
                board.swap(from, to);
            }
        }
        true
    }
}
