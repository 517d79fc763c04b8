//! Which of two solutions is the better.

use std::sync::Arc;

use crate::puzzle::Solution;

/// The best solution by each measure. The other measure breaks a tie.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bests {
    /// The solution with the fewest moves.
    pub(crate) by_moves: Option<Arc<Solution>>,
    /// The solution with the fewest pushes.
    pub(crate) by_pushes: Option<Arc<Solution>>,
}

impl Bests {
    /// True until a solution is added, which fills both places.
    pub(crate) fn is_empty(&self) -> bool {
        self.by_moves.is_none()
    }

    /// The fewest moves and the fewest pushes, which may be of two different solutions.
    pub(crate) fn least(&self) -> Option<crate::puzzle::Score> {
        let (moves, pushes) = (self.by_moves.as_ref()?, self.by_pushes.as_ref()?);
        Some(crate::puzzle::Score { moves: moves.score().moves, pushes: pushes.score().pushes })
    }

    /// Keeps the solution wherever it beats a best.
    pub(crate) fn add(&mut self, solution: &Arc<Solution>) {
        keep_better(&mut self.by_moves, solution, moves_first);
        keep_better(&mut self.by_pushes, solution, pushes_first);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for solution in other.by_moves.iter().chain(&other.by_pushes) {
            self.add(solution);
        }
    }
}

fn moves_first(solution: &Solution) -> (usize, usize) {
    (solution.score().moves, solution.score().pushes)
}

/// Orders solutions by their pushes, and then by their moves.
pub(in crate::store) fn pushes_first(solution: &Solution) -> (usize, usize) {
    (solution.score().pushes, solution.score().moves)
}

/// True if `new` has taken the place of `best`.
pub(super) fn keep_better(
    best: &mut Option<Arc<Solution>>,
    new: &Arc<Solution>,
    rank: fn(&Solution) -> (usize, usize),
) -> bool {
    let is_better = best.as_ref().is_none_or(|best| rank(new) < rank(best));
    if is_better {
        *best = Some(new.clone());
    }
    is_better
}
