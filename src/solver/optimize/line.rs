//! A solution as its pushes alone. The walks between them are always the shortest.

use super::cost::{Cost, Measure};
use crate::puzzle::{Direction, Push, Score};
use crate::solver::board::CellSet;
use crate::solver::budget::Budget;
use crate::solver::floor::{Cell, Floor, Side, WALL, opposite};

/// One push. Afterwards the man stands on `from`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step {
    pub from: Cell,
    pub side: Side,
}

impl Step {
    pub(super) fn to(self, floor: &Floor) -> Cell {
        floor.next(self.from, self.side)
    }

    /// The pushes must be legal on that floor.
    pub(super) fn all_of(floor: &Floor, pushes: &[Push]) -> Vec<Self> {
        let step = |push: &Push| Self { from: floor.spot(push.from), side: push.direction as Side };
        pushes.iter().map(step).collect()
    }

    pub(super) fn push(self, floor: &Floor) -> Push {
        Push { from: floor.square(self.from), direction: Direction::ALL[self.side] }
    }
}

#[derive(Clone)]
pub(super) struct Line {
    pub steps: Vec<Step>,
    /// The moves made before each step, its walk not counted; and then the moves in all.
    moves: Vec<usize>,
}

impl Line {
    /// `None` if a step cannot be made, or the budget runs out.
    pub(super) fn new(floor: &Floor, steps: Vec<Step>, budget: &mut Budget) -> Option<Self> {
        let (mut player, mut moves) = (Player::new(floor), vec![0]);
        for &step in &steps {
            moves.push(moves[moves.len() - 1] + player.make(step, budget)?);
        }
        Some(Self { steps, moves })
    }

    pub(super) fn score(&self) -> Score {
        Score { moves: self.moves[self.steps.len()], pushes: self.steps.len() }
    }

    /// Of the first `steps` steps.
    pub(super) fn cost_of(&self, steps: usize, measure: Measure) -> Cost {
        measure.cost(Score { moves: self.moves[steps], pushes: steps })
    }

    pub(super) fn cost(&self, measure: Measure) -> Cost {
        measure.cost(self.score())
    }
}

/// Each stretch in which one crate is pushed on and on.
pub(super) fn runs<'a>(floor: &Floor, steps: &'a [Step]) -> impl Iterator<Item = &'a [Step]> {
    steps.chunk_by(|step, next| step.to(floor) == next.from)
}

/// Makes steps from the start, and counts the moves that they take.
pub(super) struct Player<'a> {
    floor: &'a Floor,
    /// Crates, and the wall.
    pub is_blocked: Vec<bool>,
    pub man: Cell,
    seen: CellSet,
    waiting: Vec<(Cell, usize)>,
}

impl<'a> Player<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        let mut is_blocked = vec![false; floor.len()];
        floor.crates.iter().chain(&[WALL]).for_each(|&cell| is_blocked[cell] = true);
        Self { floor, is_blocked, man: floor.man, seen: CellSet::new(floor.len()), waiting: vec![] }
    }

    /// Returns the moves, the push included. If it cannot be made, nothing changes.
    pub(super) fn make(&mut self, step: Step, budget: &mut Budget) -> Option<usize> {
        let stand = self.floor.next(step.from, opposite(step.side));
        if !self.is_blocked[step.from]
            || self.is_blocked[step.to(self.floor)]
            || self.is_blocked[stand]
        {
            return None;
        }
        let walk = self.distance_to(stand);
        budget.spend(4 + 2 * self.waiting.len())?;
        let moves = walk? + 1;
        self.skip(step);
        Some(moves)
    }

    /// Makes a step that is known to be legal.
    pub(super) fn skip(&mut self, step: Step) {
        self.is_blocked.swap(step.from, step.to(self.floor));
        self.man = step.from;
    }

    /// Takes back the step, which began with the man on that cell.
    pub(super) fn take_back(&mut self, step: Step, man: Cell) {
        self.skip(step);
        self.man = man;
    }

    fn distance_to(&mut self, target: Cell) -> Option<usize> {
        self.seen.clear();
        self.seen.add(self.man);
        self.waiting.clear();
        self.waiting.push((self.man, 0));
        for done in 0.. {
            let &(cell, steps) = self.waiting.get(done)?;
            if cell == target {
                return Some(steps);
            }
            for next in self.floor.around(cell) {
                if !self.is_blocked[next] && self.seen.add(next) {
                    self.waiting.push((next, steps + 1));
                }
            }
        }
        None
    }
}
