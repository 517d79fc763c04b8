//! One board's progress, and how two versions of it merge.

use std::sync::Arc;

use super::bests::{Bests, keep_better, pushes_first};
use super::history::SavedAttempt;
use super::lines::KeptLine;
use crate::formats::Pack;
use crate::puzzle::{Level, Solution};

/// What the player has done on one board, and the solutions that are known for it.
#[derive(Clone, Debug)]
pub struct LevelProgress {
    /// The board.
    pub(crate) level: Arc<Level>,
    /// The pack where the board was last met. It only labels the board in lists.
    pub(crate) pack: String,
    /// Its number there, from 1.
    pub(crate) number: usize,
    /// Its title there.
    pub(crate) title: String,
    /// What the player found alone.
    pub(crate) own: Bests,
    /// What the player reached with a hint, a paste or someone else's solution.
    pub(crate) helped: Bests,
    /// The fewest pushes, as the solver proved them.
    pub(crate) par: Option<Arc<Solution>>,
    /// The solution with the fewest pushes that has been met in any pack.
    pub(crate) known: Option<Arc<Solution>>,
    /// Other people's solutions that no stored pack holds.
    pub(crate) imported: Vec<ImportedSolution>,
    /// A hint was seen during the attempt, even if no move has been made in it.
    pub(crate) hint_seen: bool,
    /// The play to resume.
    pub(crate) attempt: Option<SavedAttempt>,
    /// When the game last saved the board, in seconds since 1970, or 0 if that is not known.
    pub(super) played_at: u64,
    pub(super) lines: Vec<KeptLine>,
}

/// A solution that came with another copy of a pack that the player already had.
#[derive(Clone, Debug)]
pub(crate) struct ImportedSolution {
    /// The title that it had in its file.
    pub(crate) title: String,
    /// The notes that it had in its file.
    pub(crate) notes: String,
    /// The moves, which have been replayed.
    pub(crate) solution: Arc<Solution>,
}

impl LevelProgress {
    /// No progress yet. `None` if that entry of the pack is not playable.
    pub fn new(pack: &Pack, index: usize) -> Option<Self> {
        let entry = pack.entries.get(index)?;
        Some(Self {
            pack: pack.label().to_owned(),
            number: index + 1,
            title: entry.title.clone(),
            ..Self::unlabelled(entry.level.clone().ok()?)
        })
    }

    /// No progress yet, and no word of where the board was met.
    pub(crate) fn unlabelled(level: Arc<Level>) -> Self {
        Self {
            level,
            pack: String::new(),
            number: 1,
            title: String::new(),
            own: Bests::default(),
            helped: Bests::default(),
            par: None,
            known: None,
            imported: Vec::new(),
            hint_seen: false,
            attempt: None,
            played_at: 0,
            lines: Vec::new(),
        }
    }

    /// The bests with or without help. The player's own wins a tie.
    pub(crate) fn bests(&self) -> Bests {
        let mut bests = self.own.clone();
        bests.merge(&self.helped);
        bests
    }

    /// With or without help.
    pub(crate) fn is_solved(&self) -> bool {
        !self.own.is_empty() || !self.helped.is_empty()
    }

    /// It has been solved, but never without help.
    pub(crate) fn is_only_helped(&self) -> bool {
        self.own.is_empty() && !self.helped.is_empty()
    }

    /// Whether the attempt stands at least one move from the start.
    pub(crate) fn is_in_progress(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.moves().next().is_some())
    }

    /// False if all that is stored is what others found.
    pub(crate) fn is_played(&self) -> bool {
        self.is_solved() || self.attempt.is_some()
    }

    /// Keeps the solution wherever it beats a best of its kind.
    pub fn add_solution(&mut self, solution: &Arc<Solution>, helped: bool) {
        let bests = if helped { &mut self.helped } else { &mut self.own };
        bests.add(solution);
    }

    /// Takes a solution from a pack. True if it is the best so far, and so is kept.
    pub(crate) fn add_known(&mut self, solution: &Arc<Solution>) -> bool {
        keep_better(&mut self.known, solution, pushes_first)
    }

    /// True if it is new.
    pub(super) fn add_imported(&mut self, imported: &ImportedSolution) -> bool {
        let is_new = self.imported.iter().all(|old| old.solution != imported.solution);
        if is_new {
            self.add_known(&imported.solution);
            self.imported.push(imported.clone());
        }
        is_new
    }

    /// The solver's solution or a pack's, whichever has fewer pushes.
    pub(crate) fn best_par(&self) -> Option<&Arc<Solution>> {
        self.par.iter().chain(&self.known).min_by_key(|solution| pushes_first(solution))
    }

    /// Takes in the other's solutions and kept lines. The labels, the attempt and `hint_seen` stay.
    pub(crate) fn merge_bests(&mut self, other: &Self) {
        self.own.merge(&other.own);
        self.helped.merge(&other.helped);
        if let Some(par) = &other.par {
            keep_better(&mut self.par, par, pushes_first);
        }
        if let Some(known) = &other.known {
            self.add_known(known);
        }
        for imported in &other.imported {
            self.add_imported(imported);
        }
        for line in &other.lines {
            line.add_to(&mut self.lines);
        }
    }

    /// Takes in all that an earlier history has. If both have an attempt, its own is kept as a line.
    pub(super) fn joined_with(mut self, earlier: &Self) -> Self {
        self.merge_bests(earlier);
        match (&self.attempt, &earlier.attempt) {
            (None, Some(_)) => {
                self.attempt.clone_from(&earlier.attempt);
                self.hint_seen |= earlier.hint_seen;
            }
            (Some(own), Some(other)) if own != other && earlier.is_in_progress() => {
                KeptLine::of(other, earlier.played_at).add_to(&mut self.lines);
            }
            _ => {}
        }
        self
    }

    /// The attempts that were kept beside the present one: their moves, and whether any had help.
    #[cfg(feature = "gui")]
    pub(crate) fn other_attempts(&self) -> impl Iterator<Item = (Vec<crate::puzzle::Move>, bool)> {
        self.lines.iter().filter_map(KeptLine::forward_moves)
    }
}
