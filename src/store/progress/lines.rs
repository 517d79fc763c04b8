//! The branches of a board's history, other than the attempts.
//!
//! Lines that begin alike make a tree, yet none refers to another. So damage to one costs only that
//! one, and two histories merge by putting their lines together.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::history::{self, StoredAttempt, StoredStart};
use crate::formats::plain_text;
use crate::puzzle::{Level, Line, LineId, Record};
use crate::store::disk;

/// Beyond this many on one board, the oldest go.
pub(crate) const MOST_UNPINNED: usize = 100;

#[derive(Clone, Debug)]
pub(crate) struct KeptLine {
    pub id: LineId,
    pub line: Line,
    pub name: String,
    pub is_pinned: bool,
    /// In seconds since 1970, or 0 for one that came from a pack.
    changed_at: u64,
}

impl KeptLine {
    pub(crate) fn new(line: Line) -> Self {
        Self { id: line.id(), line, name: String::new(), is_pinned: false, changed_at: 0 }
    }

    pub(super) fn pinned(line: Line, changed_at: u64) -> Self {
        Self { is_pinned: true, changed_at, ..Self::new(line) }
    }

    /// The player has not marked it, so a line that goes on from it can stand for it.
    pub(crate) fn is_plain(&self) -> bool {
        self.name.is_empty() && !self.is_pinned
    }
}

/// The oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct KeptLines {
    all: Vec<KeptLine>,
    /// So that merging with what was saved earlier does not bring them back.
    deleted: Vec<LineId>,
}

impl KeptLines {
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &KeptLine> {
        self.all.iter()
    }

    /// A walk alone is no line. One that is kept already keeps its name and its pin.
    pub(crate) fn keep(&mut self, line: Line) {
        if line.score().pushes > 0 {
            self.edit(line, |_| {});
        }
    }

    /// Keeps the line, with that change.
    pub(crate) fn edit(&mut self, line: Line, change: impl FnOnce(&mut KeptLine)) {
        let mut new = KeptLine::new(line);
        if let Some(old) = self.all.iter().find(|old| old.id == new.id) {
            new = KeptLine { line: new.line, ..old.clone() };
        }
        // Later than any other, even within one second, or if the clock has been set back.
        let latest = self.all.last().map_or(0, |last| last.changed_at.saturating_add(1));
        new.changed_at = disk::now().max(latest);
        change(&mut new);
        self.deleted.retain(|&id| id != new.id);
        self.add(new);
    }

    #[cfg(feature = "gui")]
    pub(crate) fn delete(&mut self, id: LineId) {
        self.all.retain(|kept| kept.id != id);
        self.deleted.push(id);
    }

    /// Lets lines that the player asks for come back.
    #[cfg(feature = "gui")]
    pub(crate) fn forget_deleted(&mut self) {
        self.deleted.clear();
    }

    pub(super) fn merge(&mut self, earlier: &Self) {
        for kept in &earlier.all {
            if !self.deleted.contains(&kept.id) {
                self.add(kept.clone());
            }
        }
    }

    /// Of two with the same moves, the one changed later stays, and has no help if either had none.
    pub(super) fn add(&mut self, mut new: KeptLine) {
        if let Some(at) = self.all.iter().position(|old| old.id == new.id) {
            let old = &mut self.all[at];
            if !Arc::ptr_eq(&old.line.steps, &new.line.steps) {
                let steps = if old.line.is_helped() { &new.line.steps } else { &old.line.steps };
                (old.line.steps, new.line.steps) = (steps.clone(), steps.clone());
            }
            if old.changed_at >= new.changed_at {
                return;
            }
            self.all.remove(at);
        } else {
            let gives_way = |one: &KeptLine, other: &KeptLine| {
                let is_longer = || !other.line.leads_into(&one.line);
                one.is_plain()
                    && one.line.leads_into(&other.line)
                    && (one.changed_at <= other.changed_at || !other.is_plain() || is_longer())
            };
            if self.all.iter().any(|old| gives_way(&new, old)) {
                return;
            }
            self.all.retain(|old| !gives_way(old, &new));
        }
        let place = self.all.partition_point(|old| old.changed_at <= new.changed_at);
        self.all.insert(place, new);
        if self.all.iter().filter(|kept| !kept.is_pinned).count() > MOST_UNPINNED
            && let Some(oldest) = self.all.iter().position(|kept| !kept.is_pinned)
        {
            self.all.remove(oldest);
        }
    }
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
        let whole =
            StoredAttempt { start, done: moves, ..StoredAttempt::default() }.replay(level)?;
        let [line] = whole.history().lines().try_into().ok()?;
        let kept = (at <= line.at).then(|| KeptLine::new(Line { at, ..line }))?;
        Some(KeptLine { name: plain_text(&name), is_pinned: pinned, changed_at, ..kept })
    }
}
