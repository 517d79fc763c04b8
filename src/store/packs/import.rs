//! Takes in a pack, and the solutions that come with it.

use thiserror::Error;

use super::{PackId, bundled, library};
use crate::formats::{FileError, Pack, Problem, Source, read_pack};
use crate::letslogic::LevelId;
use crate::store::disk;
use crate::store::error::StoreError;
use crate::store::folders::Folders;
use crate::store::progress::{self, LevelProgress, Owner, ProgressStore, has_unclaimed};

/// Why an import failed.
#[derive(Debug, Error)]
pub(crate) enum ImportError {
    /// The source could not be read as a pack.
    #[error(transparent)]
    Read(#[from] FileError),
    /// Every level was refused. `problem` is that of the first.
    #[error("{file}: no playable level; {problem}")]
    NothingPlayable { file: String, problem: Problem },
    /// The pack or its solutions could not be stored.
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// What came of an import.
pub(crate) struct Imported {
    /// The stored pack: the new one, or the one that was there already.
    pub(crate) id: PackId,
    /// What lists call the stored pack, if that is not what the source calls it.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only `import` prints it"))]
    pub(crate) other_name: Option<String>,
    /// The pack as it was read from the source.
    pub(crate) pack: Pack,
    /// False if a pack with the same boards was there already.
    pub(crate) is_new: bool,
    /// The player's own solutions and lines that came with it, now stored.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only `import` counts them"))]
    pub(crate) solutions: Vec<LevelProgress>,
    /// The boards for which it brought solutions that the pack already there lacks, now stored.
    pub(crate) pars: Vec<LevelProgress>,
    /// All that is stored now for the boards of those two.
    pub(crate) stored: Vec<LevelProgress>,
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
    if let Some(problem) = pack.fatal_problem() {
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
    let solutions = progress::own_progress(&pack, owner);
    let mut stored = save_all(&solutions, &store, &mut warnings)?;
    stored.extend(save_all(&pars, &store, &mut warnings)?);
    let unclaimed = pack.entries.iter().filter(|entry| has_unclaimed(entry, owner)).count();
    let name = match (&twin, &id) {
        (Some(twin), _) => twin.label().to_owned(),
        (None, PackId::Library(file)) if pack.title.is_empty() => library::label(file),
        (None, _) => pack.label().to_owned(),
    };
    let (is_new, other_name) = (twin.is_none(), (name != pack.label()).then_some(name));
    Ok(Imported { id, other_name, pack, is_new, solutions, pars, stored, unclaimed, warnings })
}

/// Stores a pack's solutions and saved games as the player's own, or else as somebody else's.
/// Returns what it has taken from the pack, and then all that is stored for those boards.
pub(crate) fn settle_owner(
    pack: &Pack,
    is_players: bool,
    folders: &Folders,
    warnings: &mut Vec<StoreError>,
) -> Result<[Vec<LevelProgress>; 2], StoreError> {
    let taken = match is_players {
        true => progress::own_progress(pack, Owner::Player),
        false => progress::disowned_progress(pack),
    };
    let stored = save_all(&taken, &ProgressStore::new(folders), warnings)?;
    Ok([taken, stored])
}

pub(in crate::store) fn save_all(
    levels: &[LevelProgress],
    store: &ProgressStore,
    warnings: &mut Vec<StoreError>,
) -> Result<Vec<LevelProgress>, StoreError> {
    let mut stored = Vec::new();
    for progress in levels {
        match store.save_bests(progress, warnings) {
            Err(newer @ StoreError::Newer(_)) if warnings.contains(&newer) => {}
            Err(newer @ StoreError::Newer(_)) => warnings.push(newer),
            saved => stored.push(saved?),
        }
    }
    Ok(stored)
}

/// The bundled or library pack that has the same boards in the same order, and lacks none of their IDs.
fn find_twin(pack: &Pack, folders: &Folders) -> Option<(PackId, Pack)> {
    let boards =
        |pack: &Pack| pack.playable().map(|(_, level)| level.fingerprint()).collect::<Vec<_>>();
    let wanted = boards(pack);
    let in_library = library::visible_names(&folders.library()).into_iter().map(PackId::Library);
    bundled().iter().map(|pack| pack.id()).chain(in_library).find_map(|id| {
        let other = id.source(folders)?.read().ok()?;
        (boards(&other) == wanted && has_ids_of(&other, pack)).then_some((id, other))
    })
}

fn has_ids_of(twin: &Pack, pack: &Pack) -> bool {
    pack.playable().zip(twin.playable()).all(|((index, _), (twin_index, _))| {
        let id = LevelId::of(&pack.entries[index]);
        id.is_none() || id == LevelId::of(&twin.entries[twin_index])
    })
}

/// The twin's file stays as it is, so the solutions that it lacks go with each board's progress.
pub(in crate::store) fn new_pars(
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
            progress.merge_except_attempts(&stored);
        }
        if progress.import_from(entry, &twin.entries[twin_index]) {
            pars.push(progress);
        }
    }
    pars
}
