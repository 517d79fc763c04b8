//! The floor of a level, and what crates would need there if each were alone.

use std::collections::VecDeque;
use std::ops::Deref;

use crate::puzzle::numbering::{Numbering, Spot, WALL};
use crate::puzzle::{Direction, Level, Tile};

const FAR: usize = 1 << 20;
/// With more goals than this, pairing them with crates takes too long.
const MOST_PAIRED: usize = 12;

pub(super) struct Floor {
    numbering: Numbering,
    pub goals: Vec<Spot>,

    to_nearest_goal: Vec<usize>,
}

impl Deref for Floor {
    type Target = Numbering;

    fn deref(&self) -> &Numbering {
        &self.numbering
    }
}

impl Floor {
    pub(super) fn new(level: &Level) -> Self {
        let numbering = Numbering::new(level);
        let goals = (0..numbering.len())
            .filter(|&spot| level.tile(numbering.square(spot)) == Tile::Goal)
            .collect();
        let mut floor = Self { numbering, goals, to_nearest_goal: Vec::new() };
        floor.to_nearest_goal = floor.pushes_to(&floor.goals);
        floor
    }

    pub(super) fn step(&self, spot: Spot, direction: Direction) -> Spot {
        self.next(spot, direction as usize)
    }

    /// Whether a crate can get from there to a goal.
    pub(super) fn is_live(&self, spot: Spot) -> bool {
        self.to_nearest_goal[spot] < FAR
    }

    /// The pushes that would take each crate to its nearest goal.
    pub(super) fn rough_bound(&self, crates: &[Spot]) -> usize {
        crates.iter().map(|&spot| self.to_nearest_goal[spot]).sum()
    }

    /// The pushes of the cheapest pairing of crates with goals.
    pub(super) fn lower_bound(&self, crates: &[Spot]) -> usize {
        if self.goals.len() > MOST_PAIRED {
            return self.rough_bound(crates);
        }
        let to_goals: Vec<_> = self.goals.iter().map(|&goal| self.pushes_to(&[goal])).collect();
        // Indexed by the set of goals that the first crates have taken.
        let (mut best, mut least) = (vec![0; 1 << to_goals.len()], FAR);
        for taken in 1..best.len() {
            let count = taken.count_ones() as usize;
            let Some(&latest) = crates.get(count - 1) else { continue };
            let goals = (0..to_goals.len()).filter(|goal| taken >> goal & 1 == 1);
            let costs = goals.map(|goal| best[taken ^ 1 << goal] + to_goals[goal][latest]);
            best[taken] = costs.min().unwrap_or(FAR);
            if count == crates.len() {
                least = least.min(best[taken]);
            }
        }
        least
    }

    fn pushes_to(&self, goals: &[Spot]) -> Vec<usize> {
        let mut pushes = vec![FAR; self.len()];
        goals.iter().for_each(|&goal| pushes[goal] = 0);
        let mut waiting = VecDeque::from_iter(goals.iter().copied());
        while let Some(spot) = waiting.pop_front() {
            for direction in Direction::ALL {
                let from = self.step(spot, direction);
                if self.step(from, direction) != WALL && pushes[from] == FAR {
                    pushes[from] = pushes[spot] + 1;
                    waiting.push_back(from);
                }
            }
        }
        pushes
    }
}
