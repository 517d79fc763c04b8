//! The player's own folder of packs. Files are kept as they came, byte for byte.

use std::fs;
use std::path::{Path, PathBuf};

use thiserror::Error;

use super::{PackId, bundled};
use crate::formats::{FileError, Pack, Source, natural_order, read_pack, usual_extension};
use crate::store::{Folders, LevelProgress, ProgressStore, StoreError, document, own_solutions};

const LONGEST_NAME: usize = 50;

#[derive(Debug, Error)]
pub enum ImportError {
    #[error(transparent)]
    Read(#[from] FileError),
    #[error("{file}: no playable level; {problem}")]
    NothingPlayable { file: String, problem: String },
    #[error(transparent)]
    Store(#[from] StoreError),
}

pub struct Imported {
    pub id: PackId,
    pub pack: Pack,
    /// False if a pack with the same boards was there already.
    pub is_new: bool,
    /// The player's own solutions that came with it, now merged into the bests.
    pub solutions: Vec<LevelProgress>,
    pub warnings: Vec<StoreError>,
}

pub fn import(source: &Source, folders: &Folders) -> Result<Imported, ImportError> {
    let bytes = source.bytes().map_err(|cause| source.error(cause))?;
    let pack = read_pack(&source.name(), &bytes).map_err(|cause| source.error(cause))?;
    if let Some(problem) = pack.why_unplayable() {
        return Err(ImportError::NothingPlayable { file: source.describe(), problem });
    }

    let lock = document::lock(&folders.data)?;
    let twin = find_twin(&pack, folders);
    let is_new = twin.is_none();
    let id = twin.map_or_else(|| add(&pack, &bytes, folders), Ok)?;
    drop(lock);

    let (store, mut warnings) = (ProgressStore::new(folders), Vec::new());
    let solutions: Vec<_> = own_solutions(&pack).collect();
    for progress in &solutions {
        match store.save_bests(progress, &mut warnings) {
            Err(newer @ StoreError::Newer(_)) => warnings.push(newer),
            saved => saved?,
        }
    }
    Ok(Imported { id, pack, is_new, solutions, warnings })
}

/// Moves a pack to the `removed` folder, since a pasted one may have no other copy.
pub fn remove(name: &Path, folders: &Folders) -> Result<(), StoreError> {
    let bin = folders.data.join("removed");
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let extension =
        name.extension().map_or(String::new(), |text| format!(".{}", text.to_string_lossy()));
    let target = free_name(&bin, &stem, &extension);
    fs::create_dir_all(&bin)
        .and_then(|()| fs::rename(folders.library().join(name), target))
        .map_err(StoreError::writing(&bin))
}

pub(super) fn list(folders: &Folders) -> Vec<(PackId, Source)> {
    visible_names(&folders.library())
        .into_iter()
        .map(|name| (PackId::Library(name.clone()), Source::Path(folders.library().join(name))))
        .collect()
}

/// What a folder holds, in natural order. A `.sol` file goes with its level, and is no pack.
pub(super) fn visible_names(folder: &Path) -> Vec<PathBuf> {
    let found = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = found.map(|found| PathBuf::from(found.file_name())).collect();
    names.retain(|name| {
        !name.to_string_lossy().starts_with('.')
            && name.extension().is_none_or(|kind| kind != "sol")
    });
    names.sort_by(|one, other| natural_order(&one.to_string_lossy(), &other.to_string_lossy()));
    names
}

fn find_twin(pack: &Pack, folders: &Folders) -> Option<PackId> {
    let boards =
        |pack: &Pack| pack.playable().map(|(_, level)| level.fingerprint()).collect::<Vec<_>>();
    let wanted = boards(pack);
    let known =
        bundled().iter().map(|pack| pack.id()).chain(list(folders).into_iter().map(|(id, _)| id));
    known.into_iter().find(|id| {
        id.source(folders)
            .and_then(|source| source.read().ok())
            .is_some_and(|other| boards(&other) == wanted)
    })
}

fn add(pack: &Pack, bytes: &[u8], folders: &Folders) -> Result<PackId, StoreError> {
    let is_safe = |symbol: char| symbol.is_alphanumeric() || " -_&'+,()".contains(symbol);
    let stem: String =
        pack.name.chars().map(|c| if is_safe(c) { c } else { '_' }).take(LONGEST_NAME).collect();
    let stem = if stem.trim().is_empty() { "Pack" } else { stem.trim() };
    let path = free_name(&folders.library(), stem, &format!(".{}", usual_extension(bytes)));
    document::write_atomically(&path, bytes)?;
    Ok(PackId::Library(path.file_name().unwrap_or_default().into()))
}

fn free_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    document::unused_path(|count| match count {
        1 => folder.join(format!("{stem}{extension}")),
        _ => folder.join(format!("{stem} {count}{extension}")),
    })
}
