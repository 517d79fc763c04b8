//! Steps that are made only to see whether they are legal, and what they cost.

use super::line::{Player, Step};
use crate::solver::budget::Budget;
use crate::solver::floor::{Cell, Floor, WALL};

/// Moves first. Of orders with as many, the one that changes crates least is easiest to follow.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Toil {
    moves: usize,
    changes: usize,
}

pub(super) struct Trial<'a> {
    floor: &'a Floor,
    player: Player<'a>,
    /// The crate that was pushed last before the trial.
    pushed_last: Cell,
    made: Vec<Made>,
}

struct Made {
    step: Step,
    man_before: Cell,
    /// Of this step and those before it.
    toil: Toil,
}

impl<'a> Trial<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        Self { floor, player: Player::new(floor), pushed_last: WALL, made: Vec::new() }
    }

    pub(super) fn player(&self) -> &Player<'a> {
        &self.player
    }

    /// Makes legal steps for good. Later trials begin after them.
    pub(super) fn pass(&mut self, steps: &[Step]) {
        for &step in steps {
            self.player.skip(step);
            self.pushed_last = step.to(self.floor);
        }
    }

    /// False if one of them cannot be made.
    pub(super) fn make(&mut self, steps: &[Step], budget: &mut Budget) -> bool {
        for &step in steps {
            let (man_before, mut toil) = (self.player.man, self.toil());
            let Some(moves) = self.player.make(step, budget) else { return false };
            let last = self.made.last().map_or(self.pushed_last, |made| made.step.to(self.floor));
            toil.moves += moves;
            toil.changes += usize::from(last != step.from);
            self.made.push(Made { step, man_before, toil });
        }
        true
    }

    /// Takes back all but that many.
    pub(super) fn keep(&mut self, steps: usize) {
        for made in self.made.drain(steps..).rev() {
            self.player.take_back(made.step, made.man_before);
        }
    }

    pub(super) fn toil(&self) -> Toil {
        self.made.last().map(|made| made.toil).unwrap_or_default()
    }

    /// After each step that has been made.
    pub(super) fn toils(&self) -> Vec<Toil> {
        self.made.iter().map(|made| made.toil).collect()
    }
}
