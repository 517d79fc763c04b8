//! How two versions of one board's progress become one, with no push lost.

use std::sync::Arc;

use super::bests::{keep_better, pushes_first};
use super::level::LevelProgress;
use crate::puzzle::Solution;

impl LevelProgress {
    /// Takes in the other's solutions and kept lines. The labels, the attempts and `hint_seen` stay.
    pub(crate) fn merge_except_attempts(&mut self, other: &Self) {
        let (own_clearing, other_clearing) = (self.lines.cleared_at, other.lines.cleared_at);
        if own_clearing < other_clearing {
            (self.own, self.helped) = Default::default();
        }
        if own_clearing <= other_clearing {
            self.own.merge(&other.own);
            self.helped.merge(&other.helped);
        }
        if let Some(par) = &other.par {
            keep_better(&mut self.par, par, pushes_first);
        }
        if let Some(known) = &other.known {
            self.add_known(known);
        }
        self.fewest_moves = self.fewest_moves.or(other.fewest_moves);
        for imported in &other.imported {
            self.add_imported(imported);
        }
        self.lines.merge(&other.lines);
        self.merge_challenge(other);
        self.receipts.extend(&other.receipts);
        if own_clearing != other_clearing {
            self.find_wins_among_lines();
        }
    }

    /// A copy that had not heard of a clearing may have won since. A best has no date, but its line has.
    fn find_wins_among_lines(&mut self) {
        for kept in self.lines.clone().iter().filter(|kept| !kept.line.start.is_backward()) {
            let directions: Vec<_> = kept.line.moves().map(|made| made.direction).collect();
            if let Some(solution) = Solution::verify(&self.level, &directions) {
                self.add_solution(&Arc::new(solution), kept.line.is_helped());
            }
        }
    }

    /// Takes the place of what is stored. An attempt of that becomes a line, unless it goes on here.
    pub(crate) fn displace(&mut self, stored: &Self) {
        self.merge_except_attempts(stored);
        let played_at = stored.played_at.max(stored.lines.after_deletions());
        for (own, other) in [(&self.attempt, &stored.attempt), (&self.backward, &stored.backward)] {
            let Some(other) = other else { continue };
            if own.as_ref() == Some(other) {
                continue;
            }
            let line = other.line();
            if !own.as_ref().is_some_and(|own| line.leads_into(&own.line())) {
                self.lines.keep_displaced(line, played_at);
            }
        }
    }

    /// For progress that the player brings in, from a file or a backup. It deletes nothing `here`,
    /// and what it holds comes back even if it was deleted.
    pub(super) fn welcomed_by(&self, here: &Self) -> Self {
        let mut welcome = self.clone();
        welcome.lines.make_welcome(&here.lines);
        welcome
    }

    /// Takes in all that an earlier history has. If both have an attempt, that one's is pinned.
    pub(super) fn joined_with(mut self, earlier: &Self) -> Self {
        self.merge_except_attempts(earlier);
        if self.attempt.is_none() && earlier.attempt.is_some() {
            self.hint_seen |= earlier.hint_seen;
        }
        let pairs =
            [(&mut self.attempt, &earlier.attempt), (&mut self.backward, &earlier.backward)];
        for (own, other) in pairs {
            let Some(other) = other else { continue };
            let line = other.line();
            if own.get_or_insert(other.clone()) != other && !line.steps.is_empty() {
                self.lines.pin(line);
            }
        }
        self
    }
}
