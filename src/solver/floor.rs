//! The level as the solver sees it: numbered cells, and what never changes about them.

use std::collections::VecDeque;
use std::ops::Deref;

use crate::puzzle::numbering::Numbering;
pub(super) use crate::puzzle::numbering::{Spot as Cell, WALL};
use crate::puzzle::{Level, Position, Tile};

/// An index into `Direction::ALL`, in which opposites are two apart.
pub(super) type Side = usize;
pub(super) const SIDES: std::ops::Range<Side> = 0..4;
pub(super) const FAR: u32 = 1 << 20;

pub(super) fn opposite(side: Side) -> Side {
    side ^ 2
}

/// A search pushes from the start, or pulls from the solved board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Push,
    Pull,
}

impl Way {
    pub(super) fn reversed(self) -> Self {
        if self == Self::Push { Self::Pull } else { Self::Push }
    }
}

pub(super) struct Floor {
    numbering: Numbering,
    pub is_goal: Vec<bool>,
    pub goals: Vec<Cell>,
    pub crates: Vec<Cell>,
    pub man: Cell,
    /// For each way, the fewest steps from a cell to any of that way's targets.
    nearest: [Vec<u32>; 2],
}

impl Deref for Floor {
    type Target = Numbering;

    fn deref(&self) -> &Numbering {
        &self.numbering
    }
}

impl Floor {
    pub(super) fn new(level: &Level, position: &Position) -> Self {
        let numbering = Numbering::new(level);
        let cells = 0..numbering.len();
        let is_goal: Vec<_> =
            cells.clone().map(|cell| level.tile(numbering.square(cell)) == Tile::Goal).collect();
        let mut floor = Self {
            goals: cells.filter(|&cell| is_goal[cell]).collect(),
            crates: position.crates().iter().map(|&square| numbering.spot(square)).collect(),
            man: numbering.spot(position.man()),
            nearest: Default::default(),
            numbering,
            is_goal,
        };
        floor.crates.sort_unstable();
        floor.nearest =
            [Way::Push, Way::Pull].map(|way| floor.distances(way, floor.targets(way), |_| true));
        floor
    }

    pub(super) fn cells(&self) -> std::ops::Range<Cell> {
        1..self.len()
    }

    pub(super) fn has_spare_goals(&self) -> bool {
        self.goals.len() > self.crates.len()
    }

    /// Where a search that goes this way must bring the crates.
    pub(super) fn targets(&self, way: Way) -> &[Cell] {
        if way == Way::Push { &self.goals } else { &self.crates }
    }

    pub(super) fn nearest(&self, way: Way, cell: Cell) -> u32 {
        self.nearest[way as usize][cell]
    }

    /// A crate on any other cell could reach no target, even alone on the board.
    pub(super) fn is_live(&self, way: Way, cell: Cell) -> bool {
        self.nearest(way, cell) < FAR
    }

    /// How far each cell is from that one, were there no crates.
    pub(super) fn walks_from(&self, start: Cell) -> Vec<u32> {
        let mut steps = vec![FAR; self.len()];
        steps[start] = 0;
        let mut waiting = VecDeque::from([start]);
        while let Some(cell) = waiting.pop_front() {
            for next in self.around(cell) {
                if next != WALL && steps[next] == FAR {
                    steps[next] = steps[cell] + 1;
                    waiting.push_back(next);
                }
            }
        }
        steps
    }

    /// The fewest steps that bring a lone crate to any of `targets`, were the man always where he
    /// is needed. So it is a lower bound.
    pub(super) fn distances(
        &self,
        way: Way,
        targets: &[Cell],
        is_open: impl Fn(Cell) -> bool,
    ) -> Vec<u32> {
        let mut distances = vec![FAR; self.len()];
        targets.iter().for_each(|&target| distances[target] = 0);
        let mut waiting = VecDeque::from(targets.to_vec());
        while let Some(cell) = waiting.pop_front() {
            for side in SIDES {
                let from = self.next(cell, side);
                let man = if way == Way::Push {
                    self.next(from, side)
                } else {
                    self.next(cell, opposite(side))
                };
                if from != WALL
                    && man != WALL
                    && distances[from] == FAR
                    && is_open(from)
                    && is_open(man)
                {
                    distances[from] = distances[cell] + 1;
                    waiting.push_back(from);
                }
            }
        }
        distances
    }
}
