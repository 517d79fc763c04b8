//! The branches of a board's history, other than the attempts.
//!
//! Lines that begin alike make a tree, yet none refers to another. So damage to one costs only that
//! one, and two histories merge by putting their lines together.

use std::sync::Arc;

use crate::puzzle::{Line, LineId};
use crate::store::disk;

/// Beyond this many on one board, the oldest go.
pub(crate) const MOST_UNPINNED: usize = 100;
const MOST_DELETED: usize = 100;

#[derive(Clone, Debug)]
pub(crate) struct KeptLine {
    pub id: LineId,
    pub line: Line,
    pub name: String,
    pub is_pinned: bool,
    /// In seconds since 1970, or 0 for one that came from a pack.
    pub(super) changed_at: u64,
}

impl KeptLine {
    pub(crate) fn new(line: Line) -> Self {
        Self { id: line.id(), line, name: String::new(), is_pinned: false, changed_at: 0 }
    }

    /// The player has not marked it, so a line that goes on from it can stand for it.
    pub(crate) fn is_plain(&self) -> bool {
        self.name.is_empty() && !self.is_pinned
    }

    /// An older copy may have the deleted line as it was before it went on.
    fn is_deleted_by(&self, gone: &Self) -> bool {
        self.changed_at <= gone.changed_at
            && (self.id == gone.id || (self.is_plain() && self.line.leads_into(&gone.line)))
    }
}

/// The oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct KeptLines {
    all: Vec<KeptLine>,
    /// Each with the time of its deletion, so that an older copy does not bring it back.
    deleted: Vec<KeptLine>,
    /// When the player last cleared the board's progress, or 0. All that is older is deleted.
    pub(super) cleared_at: u64,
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
        new.changed_at = self.now();
        change(&mut new);
        self.add(new);
    }

    /// Later than any other change, even within one second, or if the clock has been set back.
    fn now(&self) -> u64 {
        let latest = self.all.last().map_or(0, |last| last.changed_at.saturating_add(1));
        disk::now().max(latest).max(self.after_deletions())
    }

    /// The first time that is later than every deletion.
    pub(super) fn after_deletions(&self) -> u64 {
        let times = self.deleted.iter().map(|gone| gone.changed_at);
        times.fold(self.cleared_at, u64::max).saturating_add(1)
    }

    /// Keeps an attempt that another has displaced, unless some line here has all its pushes.
    pub(super) fn keep_displaced(&mut self, line: Line, changed_at: u64) {
        if line.score().pushes > 0 && !self.all.iter().any(|kept| line.leads_into(&kept.line)) {
            self.add(KeptLine { changed_at, ..KeptLine::new(line) });
        }
    }

    /// One that is pinned already stays as it is.
    pub(super) fn pin(&mut self, line: Line) {
        let id = line.id();
        if !self.all.iter().any(|kept| kept.id == id && kept.is_pinned) {
            self.edit(line, |kept| kept.is_pinned = true);
        }
    }

    pub(crate) fn delete(&mut self, id: LineId) {
        if let Some(kept) = self.all.iter().find(|kept| kept.id == id) {
            self.add_deleted(KeptLine {
                changed_at: self.now(),
                ..KeptLine::new(kept.line.clone())
            });
        }
    }

    pub(super) fn clear(&mut self) {
        *self = Self { cleared_at: self.now(), ..Self::default() };
    }

    pub(super) fn deleted(&self) -> &[KeptLine] {
        &self.deleted
    }

    pub(super) fn add_deleted(&mut self, gone: KeptLine) {
        let is_known = |old: &KeptLine| old.id == gone.id && old.changed_at >= gone.changed_at;
        if gone.changed_at <= self.cleared_at || self.deleted.iter().any(is_known) {
            return;
        }
        self.all.retain(|kept| !kept.is_deleted_by(&gone));
        self.deleted.retain(|old| old.id != gone.id);
        let place = self.deleted.partition_point(|old| old.changed_at <= gone.changed_at);
        self.deleted.insert(place, gone);
        if self.deleted.len() > MOST_DELETED {
            self.deleted.remove(0);
        }
    }

    fn is_deleted(&self, kept: &KeptLine) -> bool {
        (self.cleared_at > 0 && kept.changed_at <= self.cleared_at)
            || self.deleted.iter().any(|gone| kept.is_deleted_by(gone))
    }

    /// For lines that the player brings in: they delete nothing `here`, and outlast its deletions.
    pub(super) fn make_welcome(&mut self, here: &Self) {
        (self.deleted, self.cleared_at) = (Vec::new(), here.cleared_at);
        for kept in self.all.iter_mut().filter(|kept| here.is_deleted(kept)) {
            kept.changed_at = here.after_deletions();
        }
        self.all.sort_by_key(|kept| kept.changed_at);
    }

    /// The latest change to a line wins, and a deletion is a change.
    pub(super) fn merge(&mut self, other: &Self) {
        if other.cleared_at > self.cleared_at {
            self.cleared_at = other.cleared_at;
            self.all.retain(|kept| kept.changed_at > other.cleared_at);
            self.deleted.retain(|gone| gone.changed_at > other.cleared_at);
        }
        other.deleted.iter().for_each(|gone| self.add_deleted(gone.clone()));
        other.all.iter().for_each(|kept| self.add(kept.clone()));
    }

    /// Of two with the same moves, the one changed later stays, and has no help if either had none.
    pub(super) fn add(&mut self, mut new: KeptLine) {
        if self.is_deleted(&new) {
            return;
        }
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
