//! Which level is on the board, and asking for another.

use std::sync::Arc;

use bevy::prelude::*;

use crate::formats::Entry;

use crate::puzzle::{Level, Score};
use crate::store::packs::PackId;
use crate::text::{Phrase, tr, verbatim};

/// Names a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelAddress {
    pub pack: PackId,
    /// Among the pack's entries, playable or not.
    pub index: usize,
}

/// The level that is played or replayed. A scene has none.
///
/// It holds its own copy of what it needs, so it stays good while its pack's file is broken.
#[derive(Resource, Clone)]
pub(crate) struct CurrentLevel {
    pub address: LevelAddress,
    pub level: Arc<Level>,
    pub entry: Arc<Entry>,
    pub title: Phrase,
    pub pack_name: Phrase,
    /// As it is stored with the progress.
    pub pack_label: String,
    /// Its own, or else the pack's.
    pub author: String,
    /// How many levels the pack has, if it has an end.
    pub total: Option<usize>,
    /// The length of the pack's own solution.
    pub pack_par: Option<Score>,
}

impl CurrentLevel {
    /// Counted from 1.
    pub(crate) fn number(&self) -> usize {
        self.address.index + 1
    }

    pub(crate) fn source(&self) -> String {
        level_source(&self.pack_label, &self.entry, self.address.index)
    }
}

/// "“Full Manifest”, level 30 of Safe Harbour". It goes into a level's notes, so it stays English.
pub(crate) fn level_source(pack_label: &str, entry: &Entry, index: usize) -> String {
    let title =
        if entry.title.is_empty() { String::new() } else { format!("“{}”, ", entry.title) };
    format!("{title}level {} of {pack_label}", index + 1)
}

/// An entry's title, or failing that its number.
pub(crate) fn level_title(entry: &Entry, index: usize) -> Phrase {
    if entry.title.is_empty() {
        tr!("level-number", number = index + 1)
    } else {
        verbatim(&entry.title)
    }
}

/// Asks for another level of the same pack, passing over what cannot be played.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelRequested {
    First,
    Previous,
    Next,
    NextUnsolved,
}
