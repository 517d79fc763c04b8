//! Bests and attempts, in one small file for each board, so a save never costs more.

mod bests;
mod exchange;
mod file;
mod history;
mod level;
mod lines;
#[cfg(feature = "gui")]
mod rating;

use std::path::PathBuf;
use std::sync::Arc;

#[cfg(not(target_family = "wasm"))]
pub(crate) use bests::Bests;
pub(super) use bests::pushes_first;
pub(crate) use exchange::{Owner, par};
pub(super) use exchange::{has_unclaimed, own_progress};
pub(super) use file::ProgressFile;
pub use level::LevelProgress;
#[cfg(feature = "gui")]
pub(crate) use {
    exchange::saved_games,
    history::SavedAttempt,
    lines::{KeptLine, MOST_UNPINNED},
    rating::{Rating, Tally},
};

use super::disk;
use super::document::{self, Document};
use super::error::StoreError;
use super::folders::Folders;
use crate::puzzle::{Fingerprint, Level};

/// The progress files. Methods take `warnings` for trouble that they got round, such as damage.
#[derive(Clone, Debug)]
pub struct ProgressStore {
    folder: PathBuf,
}

impl ProgressStore {
    /// Touches no file.
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.progress() }
    }

    /// Everything that can be read. One bad file costs only itself.
    pub fn load_all(&self, warnings: &mut Vec<StoreError>) -> Vec<LevelProgress> {
        let mut all = Vec::new();
        for path in disk::list(&self.folder).iter().flat_map(|subfolder| disk::list(subfolder)) {
            let file = self.file(path.file_stem().unwrap_or_default().to_string_lossy());
            if file.path() == path {
                all.extend(document::load(&file, warnings));
            }
        }
        all
    }

    /// `None` if nothing is stored for the board, or nothing of it can be read.
    pub fn load(
        &self,
        board: Fingerprint,
        warnings: &mut Vec<StoreError>,
    ) -> Option<LevelProgress> {
        document::load(&self.file(board), warnings)
    }

    /// As [`Self::load`], but it also finds the moves in a file whose own board is damaged.
    pub(crate) fn load_level(
        &self,
        level: &Arc<Level>,
        warnings: &mut Vec<StoreError>,
    ) -> Option<LevelProgress> {
        let file = self.file_of(level);
        document::load(&file, warnings).or_else(|| recover(&file))
    }

    /// Writes the attempt, and merges the bests with whatever another running copy has saved.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or written, or is from a newer version.
    pub fn save(
        &self,
        progress: &LevelProgress,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let mut merged = LevelProgress { played_at: disk::now(), ..progress.clone() };
        let file = self.file_of(&progress.level);
        document::update(&file, warnings, |stored| {
            if let Some(stored) = stored.or_else(|| recover(&file)) {
                merged.merge_bests(&stored);
            }
            merged
        })
    }

    /// Merges the bests, and leaves the stored attempt alone.
    pub(super) fn save_bests(
        &self,
        progress: &LevelProgress,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let file = self.file_of(&progress.level);
        document::update(&file, warnings, |stored| {
            let Some(mut stored) = stored.or_else(|| recover(&file)) else {
                return progress.clone();
            };
            if !stored.is_played() {
                (stored.pack, stored.title) = (progress.pack.clone(), progress.title.clone());
                stored.number = progress.number;
            }
            stored.merge_bests(progress);
            stored
        })
    }

    /// Takes in progress from another machine. The attempt that was played later goes on.
    pub(super) fn merge(
        &self,
        progress: &LevelProgress,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let file = self.file_of(&progress.level);
        document::update(&file, warnings, |stored| match stored.or_else(|| recover(&file)) {
            Some(stored) if stored.is_played() && stored.played_at >= progress.played_at => {
                stored.joined_with(progress)
            }
            Some(stored) => progress.clone().joined_with(&stored),
            None => progress.clone(),
        })
    }

    fn file(&self, name: impl ToString) -> ProgressFile {
        ProgressFile { folder: self.folder.clone(), name: Some(name.to_string()), level: None }
    }

    fn file_of(&self, level: &Arc<Level>) -> ProgressFile {
        ProgressFile { level: Some(level.clone()), ..self.file(level.fingerprint()) }
    }
}

/// A file was kept aside whole if there was no board to check its moves on. Now there is one.
fn recover(file: &ProgressFile) -> Option<LevelProgress> {
    let bytes = disk::read(&document::damaged_copies(&file.path()).last()?).ok()??;
    document::parse(file, &bytes).ok()?.contents
}
