use std::sync::Arc;

use super::SavedAttempt;
use crate::formats::Pack;
use crate::puzzle::{Level, Score, Solution};

/// What the player has done on one board.
#[derive(Clone, Debug)]
pub struct LevelProgress {
    pub(crate) level: Arc<Level>,
    /// Where the board was last met. These three only label it in lists.
    pub(crate) pack: String,
    pub(crate) number: usize,
    pub(crate) title: String,
    pub(crate) best_moves: Option<Arc<Solution>>,
    pub(crate) best_pushes: Option<Arc<Solution>>,
    /// It has been solved, but never without help.
    pub(crate) helped: bool,
    /// The fewest pushes, as the solver found them, for a level whose pack has no solution.
    pub(crate) par: Option<Arc<Solution>>,
    pub(crate) attempt: Option<SavedAttempt>,
}

impl LevelProgress {
    /// No progress yet. `None` if that entry of the pack is not playable.
    pub fn new(pack: &Pack, index: usize) -> Option<Self> {
        let entry = pack.entries.get(index)?;
        Some(Self {
            level: entry.level.clone().ok()?,
            pack: pack.label().to_owned(),
            number: index + 1,
            title: entry.title.clone(),
            best_moves: None,
            best_pushes: None,
            helped: false,
            par: None,
            attempt: None,
        })
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.best_moves.is_some()
    }

    pub(crate) fn is_in_progress(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.moves().next().is_some())
    }

    /// Keeps the solution wherever it beats a best. The other measure breaks a tie.
    pub fn add_solution(&mut self, solution: &Arc<Solution>, helped: bool) {
        self.helped = helped && (self.helped || !self.is_solved());
        keep_better(&mut self.best_moves, solution, |score| (score.moves, score.pushes));
        keep_better(&mut self.best_pushes, solution, |score| (score.pushes, score.moves));
    }

    pub(crate) fn merge_bests(&mut self, other: &Self) {
        self.par = self.par.take().or_else(|| other.par.clone());
        for solution in other.best_moves.iter().chain(&other.best_pushes) {
            self.add_solution(solution, other.helped);
        }
    }
}

fn keep_better<Rank: Ord>(
    best: &mut Option<Arc<Solution>>,
    new: &Arc<Solution>,
    rank: impl Fn(Score) -> Rank,
) {
    if best.as_ref().is_none_or(|best| rank(new.score()) < rank(best.score())) {
        *best = Some(new.clone());
    }
}
