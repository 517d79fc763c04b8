//! Kept lines, and deleted ones, as a progress file has them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::history::{self, StoredAttempt, StoredStart};
use super::lines::KeptLine;
use crate::formats::plain_text;
use crate::puzzle::{Level, Line, Record};

/// Its time has another name than a line's, so that the two are told apart in a broken file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredDeletion {
    start: StoredStart,
    moves: String,
    deleted_at: u64,
}

impl StoredDeletion {
    pub(super) fn of(gone: &KeptLine) -> Self {
        let StoredLine { start, moves, changed_at, .. } = StoredLine::of(gone);
        Self { start, moves, deleted_at: changed_at }
    }

    /// `None` if the rules refuse it.
    pub(super) fn replay(self, level: &Arc<Level>) -> Option<KeptLine> {
        let line = replay(self.start, self.moves, level)?;
        Some(KeptLine { changed_at: self.deleted_at, ..KeptLine::new(line) })
    }
}

fn replay(start: StoredStart, moves: String, level: &Arc<Level>) -> Option<Line> {
    let whole = StoredAttempt { start, done: moves, ..StoredAttempt::default() }.replay(level)?;
    let [line] = whole.history().lines().try_into().ok()?;
    Some(line)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredLine {
    start: StoredStart,
    /// With the marks of an attempt, but no restart.
    moves: String,
    at: usize,
    name: String,
    pinned: bool,
    /// Early files of version 2 have it. The attempts have fields of their own.
    #[serde(default, rename = "current", skip_serializing)]
    _current: bool,
    changed_at: u64,
}

impl StoredLine {
    pub(super) fn of(KeptLine { line, name, is_pinned, changed_at, .. }: &KeptLine) -> Self {
        Self {
            start: StoredStart::of(line.start),
            moves: history::write(line.steps.iter().copied().map(Record::Move)),
            at: line.at,
            name: name.clone(),
            pinned: *is_pinned,
            _current: false,
            changed_at: *changed_at,
        }
    }

    /// `None` if the rules refuse it.
    pub(super) fn replay(self, level: &Arc<Level>) -> Option<KeptLine> {
        let Self { start, moves, at, name, pinned, changed_at, .. } = self;
        let line = replay(start, moves, level)?;
        let kept = (at <= line.at).then(|| KeptLine::new(Line { at, ..line }))?;
        Some(KeptLine { name: plain_text(&name), is_pinned: pinned, changed_at, ..kept })
    }
}
