//! One board's progress.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::bests::{Bests, keep_better, pushes_first};
use super::history::SavedAttempt;
use super::lines::KeptLines;
use crate::formats::Pack;
use crate::letslogic::Receipt;
use crate::puzzle::{Attempt, History, Line};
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
    /// No solution has fewer moves, as the solver has proved.
    pub(crate) fewest_moves: Option<usize>,
    /// Other people's solutions that no stored pack holds.
    pub(crate) imported: Vec<ImportedSolution>,
    /// The player has had help since the last win, even if no move has been made with it.
    pub(crate) hint_seen: bool,
    /// The play to resume.
    pub(crate) attempt: Option<SavedAttempt>,
    /// Likewise, from the other end.
    pub(crate) backward: Option<SavedAttempt>,
    /// The backward attempt is the one on the board.
    pub(crate) is_turned: bool,
    /// When the game last saved the board, in seconds since 1970, or 0 if that is not known.
    pub(super) played_at: u64,
    pub(crate) lines: KeptLines,
    /// The latest that a friend has sent.
    pub(crate) challenge: Option<Challenge>,
    /// For what has been sent to LetsLogic, the oldest first.
    pub(super) receipts: BTreeSet<Receipt>,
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

/// A friend's solution that the player is to beat.
#[derive(Clone, Debug)]
pub(crate) struct Challenge {
    pub(crate) solution: Arc<Solution>,
    pub(crate) is_helped: bool,
    /// The player has equalled or beaten it, without help, since it came.
    pub(crate) is_met: bool,
    /// In seconds since 1970. Of two versions, the later counts.
    pub(super) changed_at: u64,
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
            fewest_moves: None,
            imported: Vec::new(),
            hint_seen: false,
            attempt: None,
            backward: None,
            is_turned: false,
            played_at: 0,
            lines: KeptLines::default(),
            challenge: None,
            receipts: BTreeSet::new(),
        }
    }

    /// The bests with or without help. The player's own wins a tie.
    pub(crate) fn bests(&self) -> Bests {
        let mut bests = self.own.clone();
        bests.merge(&self.helped);
        bests
    }

    /// The one with the fewest pushes that the player found alone, or else with help, and which it is.
    pub(crate) fn best_to_show(&self) -> Option<(Arc<Solution>, bool)> {
        let own = self.own.by_pushes.clone().map(|best| (best, false));
        own.or_else(|| self.helped.by_pushes.clone().map(|best| (best, true)))
    }

    /// With or without help.
    pub(crate) fn is_solved(&self) -> bool {
        !self.own.is_empty() || !self.helped.is_empty()
    }

    /// It has been solved, but never without help.
    pub(crate) fn is_only_helped(&self) -> bool {
        self.own.is_empty() && !self.helped.is_empty()
    }

    /// Whether either attempt stands at least one move from its start.
    pub(crate) fn is_in_progress(&self) -> bool {
        self.attempts().any(|attempt| attempt.moves().next().is_some())
    }

    pub(super) fn attempts(&self) -> impl Iterator<Item = &SavedAttempt> {
        self.attempt.iter().chain(&self.backward)
    }

    /// False if all that is stored is what others found.
    pub(crate) fn is_played(&self) -> bool {
        self.is_solved()
            || self.attempts().next().is_some()
            || self.lines.iter().any(|kept| !kept.line.is_helped())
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

    /// Deletes all that the player has done on the board. What others found stays.
    pub(crate) fn clear(&mut self) {
        (self.own, self.helped) = Default::default();
        (self.attempt, self.backward) = (None, None);
        (self.hint_seen, self.is_turned) = (false, false);
        let challenged_at = self.challenge.take().map_or(0, |challenge| challenge.changed_at);
        self.lines.clear();
        self.lines.cleared_at = self.lines.cleared_at.max(challenged_at);
    }

    /// Makes a line the attempt in its direction, and keeps the one that was. A solution stops one
    /// move short, so that the player makes the win.
    pub(crate) fn switch_to(&mut self, line: &Line) {
        self.is_turned = line.start.is_backward();
        let old = self.attempt_mut(self.is_turned).take();
        // Going elsewhere on the same line keeps the restarts that can be undone.
        let same =
            old.as_ref().filter(|old| old.line().steps == line.steps && old.0.start == line.start);
        let history = same.map_or_else(|| History::of(line), |same| (*same.0).clone());
        if same.is_none()
            && let Some(old) = &old
        {
            self.lines.keep(old.line());
        }
        let Some(mut attempt) = Attempt::restore(&self.level, &history) else { return };
        attempt.seek(line.at);
        while attempt.position().is_solved() {
            attempt.seek(attempt.position().moves() - 1);
        }
        *self.attempt_mut(self.is_turned) = SavedAttempt::of(&attempt);
    }

    /// The one on the board, in either direction.
    pub(crate) fn set_attempt(&mut self, attempt: &Attempt) {
        self.is_turned = attempt.level().is_backward();
        *self.attempt_mut(self.is_turned) = SavedAttempt::of(attempt);
    }

    /// The one in the direction that is not on the board.
    pub(crate) fn set_opposite_attempt(&mut self, attempt: Option<&Attempt>) {
        *self.attempt_mut(!self.is_turned) = attempt.and_then(SavedAttempt::of);
    }

    fn attempt_mut(&mut self, is_backward: bool) -> &mut Option<SavedAttempt> {
        if is_backward { &mut self.backward } else { &mut self.attempt }
    }
}
