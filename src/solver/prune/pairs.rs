//! What every two crates need to reach targets, were they alone on the board.
//!
//! Unlike a matching, this knows how crates hinder one another and the man. Taking the other crates
//! away only makes things easier, so a position is lost if any pair of its crates is.

use std::collections::VecDeque;

use crate::solver::board::{Board, Shift};
use crate::solver::budget::Budget;
use crate::solver::floor::{Cell, Floor, Way};

/// The table grows as the cube of the cells, to 8 MiB.
const MOST_CELLS: usize = 256;
const LOST: u8 = u8::MAX;

pub(in crate::solver) struct Pairs {
    cells: usize,
    /// For each cell of the man's, and each pair of cells, the fewest pushes or pulls.
    steps: Vec<u8>,
    crates: Vec<Cell>,
}

/// Numbers the pairs from 0, with no gaps.
fn number(low: Cell, high: Cell) -> usize {
    high * (high - 1) / 2 + low
}

impl Pairs {
    pub(crate) fn suit(floor: &Floor) -> bool {
        floor.len() <= MOST_CELLS && floor.crates.len() >= 2
    }

    /// For a search that goes this way, on a floor that they suit. `None` if the budget runs out.
    pub(crate) fn new(floor: &Floor, way: Way, budget: &mut Budget) -> Option<Self> {
        let (cells, targets) = (floor.len(), floor.targets(way));
        let count = number(0, cells);
        budget.store(cells * count)?;
        let mut steps = vec![LOST; cells * count];
        let (mut board, mut waiting) = (Board::new(floor), VecDeque::new());
        for (at, &high) in targets.iter().enumerate() {
            for &low in &targets[..at] {
                board.set_up(&[low, high], floor.man);
                let men = if way == Way::Push { board.regions() } else { vec![floor.man] };
                waiting.extend(men.into_iter().map(|man| ([low, high], man, 0)));
                budget.spend(2 * cells)?;
            }
        }
        // It goes the other way from every pair of targets, breadth first.
        while let Some(([one, other], man, made)) = waiting.pop_front() {
            let pair = number(one.min(other), one.max(other));
            if steps[man * count + pair] != LOST {
                continue;
            }
            board.set_up(&[one, other], man);
            budget.spend(2 * cells)?;
            for cell in floor.cells().filter(|&cell| board.reach.has(cell)) {
                steps[cell * count + pair] = made;
            }
            for (moved, still) in [(one, other), (other, one)] {
                for Shift { to, man, .. } in board.shifts(way.reversed(), moved) {
                    waiting.push_back(([to, still], man, (made + 1).min(LOST - 1)));
                }
            }
        }
        Some(Self { cells, steps, crates: Vec::new() })
    }

    pub(crate) fn bytes(&self) -> usize {
        self.steps.len()
    }

    /// What the last estimate cost, in squares visited.
    pub(crate) fn work(&self) -> usize {
        self.crates.len().pow(2) / 8
    }

    /// About twice the steps that are left, or `None` if the position is lost.
    pub(crate) fn estimate(&mut self, board: &Board) -> Option<u32> {
        let steps = &self.steps[board.man * number(0, self.cells)..];
        let (mut sum, mut most) = (0, 0);
        self.crates.clear();
        for high in board.crates() {
            let steps = &steps[number(0, high)..];
            for &low in &self.crates {
                (sum, most) = (sum + u32::from(steps[low]), most.max(steps[low]));
            }
            self.crates.push(high);
        }
        // Each crate is in a pair with every other.
        (most != LOST).then(|| 2 * sum / (self.crates.len() as u32 - 1))
    }
}
