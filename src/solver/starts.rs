//! The positions that a search begins from, when it pushes and when it pulls.

use super::board::{Board, Shift};
use super::floor::{Cell, Floor, Way};
use super::store::{NodeId, Store};

/// A huge board can have thousands of roots, each as large as the board.
const MOST_WORK: usize = 2_000_000;

/// Where searches begin.
pub(super) struct Starts {
    /// The first pushes, if the level starts solved and so needs one.
    openings: Option<Vec<Shift>>,
    /// The regions that the man could end in. Empty if there is no pulling from the solved board.
    endings: Vec<Cell>,
}

impl Starts {
    /// `None` if there are too many to try.
    pub(super) fn new(floor: &Floor) -> Option<Self> {
        let mut board = Board::new(floor);
        board.set_up(&floor.crates, floor.man);
        let openings: Option<Vec<_>> = board
            .is_solved()
            .then(|| board.crates().flat_map(|cell| board.shifts(Way::Push, cell)).collect());
        board.set_up(&floor.goals, floor.man);
        // With spare goals there is no one solved board.
        let endings = if floor.has_spare_goals() { Vec::new() } else { board.regions() };
        let is_affordable = |roots: usize| roots * floor.len() <= MOST_WORK;
        let endings = if is_affordable(endings.len()) { endings } else { Vec::new() };
        is_affordable(openings.as_ref().map_or(1, Vec::len)).then_some(Self { openings, endings })
    }

    /// Stores the roots for one way, and shows each to `look`.
    pub(super) fn add_roots<T>(
        &self,
        way: Way,
        board: &mut Board,
        store: &mut Store,
        mut look: impl FnMut(&Board) -> T,
    ) -> Vec<(NodeId, T)> {
        let floor = board.floor;
        let roots: Vec<(Option<Shift>, Cell)> = match (way, &self.openings) {
            (Way::Pull, _) => self.endings.iter().map(|&man| (None, man)).collect(),
            (Way::Push, Some(openings)) => {
                openings.iter().map(|&shift| (Some(shift), shift.man)).collect()
            }
            (Way::Push, None) => vec![(None, floor.man)],
        };
        let add_roots = |(shift, man): (Option<Shift>, Cell)| {
            board.set_up(floor.targets(way.reversed()), man);
            if let Some(Shift { from, to, .. }) = shift {
                board.swap(from, to);
                board.walk_from(man);
            }
            Some((store.add(board, NodeId::NONE).ok()?, look(board)))
        };
        roots.into_iter().filter_map(add_roots).collect()
    }

    pub(super) fn allow_pulling(&self) -> bool {
        !self.endings.is_empty()
    }
}
