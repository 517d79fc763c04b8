//! Lines of play other than the attempt.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::history::{self, SavedAttempt};
use crate::puzzle::{Attempt, Direction, Level, Record};

/// One branch of a board's history, all the way from the start.
///
/// Lines that begin alike make a tree, yet none refers to another. So damage to one costs only
/// that one, and two histories merge by putting their lines together.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct KeptLine {
    start: Start,
    /// With the marks of an attempt, but no restart.
    moves: Arc<str>,
    /// How many of the moves are made. The rest lie ahead.
    at: usize,
    name: String,
    pinned: bool,
    /// Play in this line's direction resumes on it.
    current: bool,
    /// In seconds since 1970.
    changed_at: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Start {
    Forward,
    /// The crates start on the goals, the man jumps by these steps, and a capital is a pull.
    Backward {
        jump: String,
    },
}

impl KeptLine {
    /// The attempt since its last restart.
    pub(super) fn of(attempt: &SavedAttempt, changed_at: u64) -> Self {
        let (done, _) = attempt.to_text();
        Self {
            start: Start::Forward,
            moves: done.rsplit(history::RESTART).next().unwrap_or_default().into(),
            at: attempt.moves().count(),
            name: String::new(),
            pinned: true,
            current: false,
            changed_at,
        }
    }

    /// The moves that are made, and whether any had help. `None` for a backward line.
    #[cfg(feature = "gui")]
    pub(super) fn forward_moves(&self) -> Option<(Vec<crate::puzzle::Move>, bool)> {
        let records = history::read(&self.moves).filter(|_| self.start == Start::Forward)?;
        let moves = records.iter().take(self.at).filter_map(|record| record.as_move());
        Some((moves.collect(), self.moves.contains(history::HELPED)))
    }

    /// Forward moves are replayed. Of backward ones, only the letters are checked.
    pub(super) fn is_sound(&self, level: &Arc<Level>) -> bool {
        let Some(records) = history::read(&self.moves) else { return false };
        if self.at > records.len() || records.contains(&Record::Restart) {
            return false;
        }
        match &self.start {
            Start::Forward => Attempt::restore(level.clone(), &records, &[]).is_some(),
            Start::Backward { jump } => jump.chars().all(|c| Direction::from_letter(c).is_some()),
        }
    }

    /// Of two lines with the same moves, the one changed later stays.
    pub(super) fn add_to(&self, lines: &mut Vec<Self>) {
        match lines.iter_mut().find(|line| line.start == self.start && line.moves == self.moves) {
            Some(same) if same.changed_at < self.changed_at => same.clone_from(self),
            Some(_) => {}
            None => lines.push(self.clone()),
        }
    }
}
