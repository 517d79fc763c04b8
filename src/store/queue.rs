//! What waits to be written, so that a slow disk never holds up a frame.

use std::collections::{BTreeMap, HashMap};

use super::document::LastWrite;
use super::error::StoreError;
use super::folders::Folders;
use super::packs::{Growing, growing};
use super::place::Place;
use super::progress::{LevelProgress, ProgressStore};
use super::settings::{Settings, SettingsChange};
use crate::formats::Pack;
use crate::puzzle::Fingerprint;

/// One thing to write.
pub(crate) enum Save {
    /// One board's progress. Its solutions are merged with those on the disk.
    Progress(LevelProgress),
    /// The level that is open.
    Place(Place),
    /// Only what differs is written, so another running copy's changes stay.
    Settings {
        /// The settings as this copy last loaded or saved them.
        before: Settings,
        /// The settings now.
        after: Settings,
    },
    /// The levels made so far. Those that the file lacks are added to it.
    Grown(Growing, Pack),
    /// A draft as this copy last knew it, and as it is now.
    Draft(Box<[super::StoredDraft; 2]>),
}

/// Holds at most one save for each file.
#[derive(Default)]
pub(crate) struct SaveQueue {
    progress: BTreeMap<Fingerprint, LevelProgress>,
    place: Option<Place>,
    settings: Option<SettingsChange>,
    grown: HashMap<Growing, Pack>,
    drafts: BTreeMap<String, Box<[super::StoredDraft; 2]>>,
    last_progress: Option<LastWrite<LevelProgress>>,
}

/// What came of writing a queue.
#[derive(Debug, Default)]
pub(crate) struct Written {
    /// Trouble that trying again would not mend, or that has been mended.
    pub(crate) warnings: Vec<StoreError>,
    /// Why some saves are still in the queue.
    pub(crate) failure: Option<StoreError>,
    /// Boards whose files may have held something from another copy, as they are stored now.
    pub(crate) merged: Vec<LevelProgress>,
}

impl SaveQueue {
    /// A later attempt, place or setting replaces an earlier one. Solutions and levels add up.
    pub(crate) fn push(&mut self, save: Save) {
        match save {
            Save::Progress(mut progress) => {
                let board = progress.level.fingerprint();
                if let Some(earlier) = self.progress.get(&board) {
                    progress.merge_except_attempts(earlier);
                }
                self.progress.insert(board, progress);
            }
            Save::Place(place) => self.place = Some(place),
            Save::Draft(change) => {
                let after = change[1].clone();
                let waiting = self.drafts.entry(after.name.clone()).or_insert(change);
                waiting[1] = after;
            }
            Save::Settings { before, after } => {
                self.settings.get_or_insert_default().add(SettingsChange::between(&before, &after));
            }
            Save::Grown(kind, pack) => {
                growing::add_missing(self.grown.entry(kind).or_default(), &pack);
            }
        }
    }

    /// Whether nothing waits to be written.
    #[cfg(feature = "testing")]
    pub(crate) fn is_empty(&self) -> bool {
        self.drafts.is_empty()
            && self.progress.is_empty()
            && self.place.is_none()
            && self.settings.is_none()
            && self.grown.is_empty()
    }

    /// Adds saves that were made after these.
    pub(crate) fn append(&mut self, later: Self) {
        later.drafts.into_values().for_each(|change| self.push(Save::Draft(change)));
        for progress in later.progress.into_values() {
            self.push(Save::Progress(progress));
        }
        if let Some(place) = later.place {
            self.push(Save::Place(place));
        }
        if let Some(change) = later.settings {
            self.settings.get_or_insert_default().add(change);
        }
        for (kind, pack) in later.grown {
            self.push(Save::Grown(kind, pack));
        }
    }

    /// Waits for the disk. The saves that fail stay in the queue.
    pub(crate) fn write(&mut self, folders: &Folders) -> Written {
        let store = ProgressStore::new(folders);
        let mut written = Written::default();
        self.progress.retain(|_, progress| {
            let last = &mut self.last_progress;
            let is_done = written.finish(|found| {
                *last = Some(store.save_again(progress, last.take(), found)?);
                Ok(())
            });
            let news = last.as_ref().filter(|last| last.was_news);
            written.merged.extend(news.map(|last| last.contents.clone()));
            !is_done
        });
        // The place may be in an endless level, so the level goes first.
        self.grown.retain(|&kind, pack| !written.finish(|found| kind.keep(pack, folders, found)));
        self.drafts.retain(|_, change| {
            let [before, after] = &**change;
            !written.finish(|found| after.save(before, folders, found))
        });
        self.place.take_if(|place| written.finish(|found| place.save(folders, found)));
        self.settings.take_if(|change| written.finish(|found| change.save(folders, found)));
        written
    }
}

impl Written {
    /// Runs one save. False if it should be tried again.
    fn finish(
        &mut self,
        save: impl FnOnce(&mut Vec<StoreError>) -> Result<(), StoreError>,
    ) -> bool {
        match save(&mut self.warnings) {
            Ok(()) => {}
            Err(newer @ StoreError::Newer(_)) => self.warnings.push(newer),
            Err(error) => {
                self.failure = Some(error);
                return false;
            }
        }
        true
    }
}
