//! Bests and attempts, in one small file for each board, so a save never costs more.

mod bests;
mod challenge;
mod exchange;
mod file;
mod history;
mod level;
mod lines;
mod merge;
mod rating;
mod receipts;
mod stored_lines;

use std::path::PathBuf;
use std::sync::Arc;

#[cfg(not(target_family = "wasm"))]
pub(crate) use bests::Bests;
pub(super) use bests::pushes_first;
pub(super) use exchange::disowned_progress;
pub(crate) use exchange::{Owner, has_own_titles, par, saved_games};
pub(super) use exchange::{has_unclaimed, own_progress};
pub(super) use file::ProgressFile;
pub(crate) use history::SavedAttempt;
pub(crate) use level::Challenge;
pub use level::LevelProgress;
pub(crate) use lines::{KeptLine, MOST_UNPINNED};
pub(crate) use rating::{Rating, Tally};

use super::disk;
use super::document::{self, Document, LastWrite};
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
        self.boards().into_iter().filter_map(|board| self.load(board, warnings)).collect()
    }

    /// Those that have a file.
    pub(crate) fn boards(&self) -> Vec<Fingerprint> {
        let board = |path: &PathBuf| {
            let board = Fingerprint::from_hex(path.file_stem()?.to_str()?)?;
            (self.path(board) == *path).then_some(board)
        };
        self.paths().iter().filter_map(board).collect()
    }

    pub(super) fn paths(&self) -> Vec<PathBuf> {
        disk::list(&self.folder).iter().flat_map(|subfolder| disk::list(subfolder)).collect()
    }

    pub(crate) fn path(&self, board: Fingerprint) -> PathBuf {
        self.file(board).path()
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

    /// Writes the attempt, and merges the rest with whatever another running copy has saved. That
    /// copy's attempt becomes a line.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or written, or is from a newer version.
    pub fn save(
        &self,
        progress: &LevelProgress,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        self.save_again(progress, None, warnings).map(drop)
    }

    /// As [`Self::save`], but the stored moves are replayed only if they are not those of `last`.
    pub(super) fn save_again(
        &self,
        progress: &LevelProgress,
        last: Option<LastWrite<LevelProgress>>,
        warnings: &mut Vec<StoreError>,
    ) -> Result<LastWrite<LevelProgress>, StoreError> {
        let mut merged = LevelProgress { played_at: disk::now(), ..progress.clone() };
        let file = self.file_of(&progress.level);
        document::update_again(&file, last, warnings, |stored| {
            if let Some(stored) = stored.or_else(|| recover(&file)) {
                merged.displace(&stored);
            }
            merged
        })
    }

    /// Takes in solutions and lines from a pack, and leaves the stored attempt alone. Returns what
    /// is stored now.
    pub(super) fn save_bests(
        &self,
        progress: &LevelProgress,
        warnings: &mut Vec<StoreError>,
    ) -> Result<LevelProgress, StoreError> {
        self.join(progress, warnings, |mut stored| {
            if !stored.is_played() {
                (stored.pack, stored.title) = (progress.pack.clone(), progress.title.clone());
                stored.number = progress.number;
            }
            stored.merge_except_attempts(&progress.welcomed_by(&stored));
            stored
        })
    }

    /// Adds it to what is stored now, and leaves the rest alone.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn save_receipt(
        &self,
        progress: &LevelProgress,
        receipt: crate::letslogic::Receipt,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        document::update(&self.file_of(&progress.level), warnings, |stored| {
            let mut stored = stored.unwrap_or_else(|| progress.clone());
            stored.add_receipt(receipt);
            stored
        })
    }

    /// Takes in progress from a backup. The attempt that was played later goes on.
    pub(super) fn restore(
        &self,
        progress: &LevelProgress,
        warnings: &mut Vec<StoreError>,
    ) -> Result<LevelProgress, StoreError> {
        self.join(progress, warnings, |stored| {
            let progress = progress.welcomed_by(&stored);
            if stored.is_played() && stored.played_at >= progress.played_at {
                stored.joined_with(&progress)
            } else {
                progress.joined_with(&stored)
            }
        })
    }

    /// Takes in another writer's version of the same file. The attempt that was played later goes on.
    pub(super) fn merge_copy(
        &self,
        copy: &LevelProgress,
        warnings: &mut Vec<StoreError>,
    ) -> Result<LevelProgress, StoreError> {
        self.join(copy, warnings, |stored| {
            let mut both = [stored, copy.clone()];
            both.sort_by_key(|progress| progress.played_at);
            let [earlier, mut later] = both;
            later.displace(&earlier);
            later
        })
    }

    /// Stores what `join` makes of the stored progress, or `progress` itself if there is none.
    fn join(
        &self,
        progress: &LevelProgress,
        warnings: &mut Vec<StoreError>,
        join: impl FnOnce(LevelProgress) -> LevelProgress,
    ) -> Result<LevelProgress, StoreError> {
        let (file, mut joined) = (self.file_of(&progress.level), progress.clone());
        document::update(&file, warnings, |stored| {
            if let Some(stored) = stored.or_else(|| recover(&file)) {
                joined = join(stored);
            }
            joined.clone()
        })?;
        Ok(joined)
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
