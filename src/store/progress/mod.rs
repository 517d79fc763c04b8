//! Bests and attempts, in one small file for each board, so a save never costs more.

mod exchange;
mod file;
mod history;
mod level;
mod rating;

use std::fs;
use std::path::{Path, PathBuf};

pub use exchange::{own_solutions, par};
pub use history::SavedAttempt;
pub use level::LevelProgress;
pub use rating::Rating;

use super::{Folders, StoreError, document};
use crate::puzzle::Fingerprint;
use file::ProgressFile;

/// Methods take `warnings` for trouble that they got round, such as a damaged file.
#[derive(Clone, Debug)]
pub struct ProgressStore {
    folder: PathBuf,
}

impl ProgressStore {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.data.join("progress") }
    }

    /// Everything that can be read. One bad file costs only itself.
    pub fn load_all(&self, warnings: &mut Vec<StoreError>) -> Vec<LevelProgress> {
        let mut paths: Vec<_> = children(&self.folder).flat_map(|shard| children(&shard)).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron"));
        paths.iter().filter_map(|path| read_or_warn(path, warnings)).collect()
    }

    pub fn load(
        &self,
        board: Fingerprint,
        warnings: &mut Vec<StoreError>,
    ) -> Option<LevelProgress> {
        read_or_warn(&self.path(board), warnings)
    }

    /// Writes the attempt, and merges the bests with whatever another running copy has saved.
    pub fn save(
        &self,
        progress: &LevelProgress,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        self.update(progress, warnings, |stored| {
            let mut merged = progress.clone();
            merged.merge_bests(&stored);
            merged
        })
    }

    /// Merges the bests, and leaves the stored attempt alone.
    pub(crate) fn save_bests(
        &self,
        progress: &LevelProgress,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        self.update(progress, warnings, |mut stored| {
            stored.merge_bests(progress);
            stored
        })
    }

    fn update(
        &self,
        progress: &LevelProgress,
        warnings: &mut Vec<StoreError>,
        merge: impl FnOnce(LevelProgress) -> LevelProgress,
    ) -> Result<(), StoreError> {
        let _lock = document::lock(&self.folder)?;
        let path = self.path(progress.level.fingerprint());
        let merged = read(&path, warnings)?.map_or_else(|| progress.clone(), merge);
        document::save(&path, &ProgressFile::from(&merged))
    }

    /// Two digits of the name pick a subfolder, so that no folder grows large.
    fn path(&self, board: Fingerprint) -> PathBuf {
        let name = format!("{board}.ron");
        self.folder.join(&name[..2]).join(name)
    }
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|found| found.path())
}

fn read_or_warn(path: &Path, warnings: &mut Vec<StoreError>) -> Option<LevelProgress> {
    read(path, warnings).unwrap_or_else(|error| {
        warnings.push(error);
        None
    })
}

/// Fails only where the file must not be replaced.
fn read(path: &Path, warnings: &mut Vec<StoreError>) -> Result<Option<LevelProgress>, StoreError> {
    let (salvaged, trouble) = match document::load::<ProgressFile>(path) {
        Ok(None) => return Ok(None),
        Ok(Some(file)) => match file.replay(path) {
            Ok(progress) => return Ok(Some(progress)),
            Err(salvaged) => (salvaged.map(|progress| *progress), document::keep_aside(path)),
        },
        Err(error) => (None, error),
    };
    if !matches!(trouble, StoreError::Damaged(_)) {
        return Err(trouble);
    }
    warnings.push(trouble);
    if let Some(progress) = &salvaged {
        warnings.extend(document::save(path, &ProgressFile::from(progress)).err());
    }
    Ok(salvaged)
}
