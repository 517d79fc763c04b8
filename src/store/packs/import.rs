//! Takes in a pack, and the solutions that come with it.

use thiserror::Error;

use super::{PackId, bundled, library};
use crate::formats::{Entry, FileError, Pack, Source, read_pack};
use crate::store::disk;
use crate::store::error::StoreError;
use crate::store::folders::Folders;
use crate::store::progress::{LevelProgress, Owner, ProgressStore, has_unclaimed, own_progress};

/// Why an import failed.
#[derive(Debug, Error)]
pub(crate) enum ImportError {
    /// The source could not be read as a pack.
    #[error(transparent)]
    Read(#[from] FileError),
    /// Every level was refused. `problem` is that of the first.
    #[error("{file}: no playable level; {problem}")]
    NothingPlayable { file: String, problem: String },
    /// The pack or its solutions could not be stored.
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// What came of an import.
pub(crate) struct Imported {
    /// The stored pack: the new one, or the one that was there already.
    #[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the game opens it"))]
    pub(crate) id: PackId,
    /// The pack as it was read from the source.
    pub(crate) pack: Pack,
    /// False if a pack with the same boards was there already.
    pub(crate) is_new: bool,
    /// The player's own solutions and lines that came with it, now stored.
    pub(crate) solutions: Vec<LevelProgress>,
    /// The boards for which it brought solutions that the pack already there lacks, now stored.
    pub(crate) pars: Vec<LevelProgress>,
    /// How many levels have solutions or saved games that may be the player's too.
    pub(crate) unclaimed: usize,
    /// Trouble that did not stop the import.
    pub(crate) warnings: Vec<StoreError>,
}

/// Adds a pack to the library unless its boards are there already, and stores its solutions.
pub(crate) fn import(
    source: &Source,
    owner: Owner,
    folders: &Folders,
) -> Result<Imported, ImportError> {
    let bytes = source.bytes().map_err(|cause| source.error(cause))?;
    let pack = read_pack(&source.name(), &bytes).map_err(|cause| source.error(cause))?;
    if let Some(problem) = pack.why_unplayable() {
        return Err(ImportError::NothingPlayable { file: source.describe(), problem });
    }

    let (id, twin) = {
        let lock = disk::lock(&folders.data)?;
        match find_twin(&pack, folders) {
            Some((id, twin)) => (id, Some(twin)),
            None => (library::add(&pack, &bytes, folders, &lock)?, None),
        }
    };

    let (store, mut warnings) = (ProgressStore::new(folders), Vec::new());
    let pars = match &twin {
        Some(twin) => new_pars(&pack, twin, &store, &mut warnings),
        None => Vec::new(),
    };
    let solutions = own_progress(&pack, owner);
    save_all(&solutions, &store, &mut warnings)?;
    save_all(&pars, &store, &mut warnings)?;
    let is_unclaimed = |entry: &&Entry| owner == Owner::Others && has_unclaimed(entry);
    let unclaimed = pack.entries.iter().filter(is_unclaimed).count();
    Ok(Imported { id, pack, is_new: twin.is_none(), solutions, pars, unclaimed, warnings })
}

/// Stores all of a pack's solutions and saved games as the player's own, and returns them.
#[cfg(feature = "gui")]
pub(crate) fn claim(
    pack: &Pack,
    folders: &Folders,
    warnings: &mut Vec<StoreError>,
) -> Result<Vec<LevelProgress>, StoreError> {
    let own = own_progress(pack, Owner::Player);
    save_all(&own, &ProgressStore::new(folders), warnings)?;
    Ok(own)
}

fn save_all(
    levels: &[LevelProgress],
    store: &ProgressStore,
    warnings: &mut Vec<StoreError>,
) -> Result<(), StoreError> {
    for progress in levels {
        match store.save_bests(progress, warnings) {
            Err(newer @ StoreError::Newer(_)) if warnings.contains(&newer) => {}
            Err(newer @ StoreError::Newer(_)) => warnings.push(newer),
            saved => saved?,
        }
    }
    Ok(())
}

/// The bundled or library pack that has the same boards in the same order.
fn find_twin(pack: &Pack, folders: &Folders) -> Option<(PackId, Pack)> {
    let boards =
        |pack: &Pack| pack.playable().map(|(_, level)| level.fingerprint()).collect::<Vec<_>>();
    let wanted = boards(pack);
    let in_library = library::list(folders).into_iter().map(|(id, _)| id);
    bundled().iter().map(|pack| pack.id()).chain(in_library).find_map(|id| {
        let other = id.source(folders)?.read().ok()?;
        (boards(&other) == wanted).then_some((id, other))
    })
}

/// The twin's file stays as it is, so the solutions that it lacks go with each board's progress.
fn new_pars(
    pack: &Pack,
    twin: &Pack,
    store: &ProgressStore,
    warnings: &mut Vec<StoreError>,
) -> Vec<LevelProgress> {
    let mut pars = Vec::new();
    for ((index, level), (twin_index, _)) in pack.playable().zip(twin.playable()) {
        let Some(mut progress) = LevelProgress::new(twin, twin_index) else { continue };
        let entry = &pack.entries[index];
        if entry.recordings.is_empty() {
            continue;
        }
        if let Some(stored) = store.load_level(level, warnings) {
            progress.merge_bests(&stored);
        }
        if progress.import_from(entry, &twin.entries[twin_index]) {
            pars.push(progress);
        }
    }
    pars
}
