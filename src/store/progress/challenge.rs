//! Setting, meeting and merging a friend's challenge. It is kept apart from every best, par and hint.

use std::sync::Arc;

use super::level::{Challenge, LevelProgress};
use crate::puzzle::Solution;
use crate::store::disk;

impl LevelProgress {
    /// It takes the place of an earlier one.
    pub(crate) fn set_challenge(&mut self, solution: Arc<Solution>, is_helped: bool) {
        let changed_at = self.time_of_challenge();
        self.challenge = Some(Challenge { solution, is_helped, is_met: false, changed_at });
    }

    /// The one that is still to be met.
    pub(crate) fn open_challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref().filter(|challenge| !challenge.is_met)
    }

    /// For a win without help. Pushes count first, as they do for stars.
    pub(crate) fn try_challenge(&mut self, win: &Solution) {
        let changed_at = self.time_of_challenge();
        if let Some(challenge) = &mut self.challenge
            && !challenge.is_met
            && super::bests::pushes_first(win) <= super::bests::pushes_first(&challenge.solution)
        {
            (challenge.is_met, challenge.changed_at) = (true, changed_at);
        }
    }

    /// Call it once the lines are merged, since they know when the board was last cleared.
    pub(super) fn merge_challenge(&mut self, other: &Self) {
        let both = other.challenge.iter().chain(&self.challenge);
        let since_clearing = both.filter(|challenge| challenge.changed_at > self.lines.cleared_at);
        self.challenge = since_clearing.max_by_key(|challenge| challenge.changed_at).cloned();
    }

    /// Later than the last change, even within one second.
    fn time_of_challenge(&self) -> u64 {
        let last = self.challenge.as_ref().map_or(0, |challenge| challenge.changed_at);
        disk::now().max(last.max(self.lines.cleared_at).saturating_add(1))
    }
}
