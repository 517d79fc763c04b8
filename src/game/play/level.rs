//! Which level is on the board, and asking for another.

use std::sync::Arc;

use bevy::prelude::*;

use crate::formats::{Entry, Pack};
use crate::generator::Day;
use crate::puzzle::{Level, Score};
use crate::store::packs::PackId;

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
    pub pack_label: String,
    /// Its own, or else the pack's.
    pub author: String,
    /// How many levels the pack has, unless it can grow.
    pub total: Option<usize>,
    /// The length of the pack's own solution.
    pub pack_par: Option<Score>,
}

impl CurrentLevel {
    /// `None` if that entry is not playable.
    pub(crate) fn new(address: LevelAddress, pack: &Pack, pack_par: Option<Score>) -> Option<Self> {
        let entry = pack.entries.get(address.index)?;
        Some(Self {
            level: entry.level.clone().ok()?,
            entry: Arc::new(entry.clone()),
            pack_label: pack.label().to_owned(),
            author: pack.author_of(entry).to_owned(),
            total: (!address.pack.can_grow()).then_some(pack.entries.len()),
            pack_par,
            address,
        })
    }

    /// Counted from 1.
    pub(crate) fn number(&self) -> usize {
        self.address.index + 1
    }

    /// If it is a daily puzzle.
    pub(crate) fn day(&self) -> Option<Day> {
        if self.address.pack == PackId::Daily { Day::of_title(&self.entry.title) } else { None }
    }

    pub(crate) fn source(&self) -> String {
        level_source(&self.pack_label, &self.entry, self.address.index)
    }

    /// Its title, or failing that its number.
    pub(crate) fn title(&self) -> String {
        self.day().map_or_else(|| level_title(&self.entry, self.address.index), Day::in_words)
    }
}

/// "“Full Manifest”, level 30 of Safe Harbour".
pub(crate) fn level_source(pack_label: &str, entry: &Entry, index: usize) -> String {
    let title =
        if entry.title.is_empty() { String::new() } else { format!("“{}”, ", entry.title) };
    format!("{title}level {} of {pack_label}", index + 1)
}

/// An entry's title, or failing that its number.
pub(crate) fn level_title(entry: &Entry, index: usize) -> String {
    if entry.title.is_empty() { format!("Level {}", index + 1) } else { entry.title.clone() }
}

/// Asks for another level of the same pack, passing over what cannot be played.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelRequested {
    First,
    Previous,
    Next,
    NextUnsolved,
}
