//! The player's own folder of packs. Files are kept as they came, byte for byte.

use std::path::{Path, PathBuf};

use super::PackId;
use crate::formats::{Pack, Source, natural_order, usual_extension};
use crate::store::disk::{self, Lock};
use crate::store::document;
use crate::store::error::StoreError;
use crate::store::folders::Folders;

const LONGEST_NAME: usize = 50;

/// Moves a pack to the `removed` folder, since a pasted one may have no other copy.
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the game removes packs"))]
pub(crate) fn remove(name: &Path, folders: &Folders) -> Result<(), StoreError> {
    let bin = folders.data.join("removed");
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let extension =
        name.extension().map_or(String::new(), |text| format!(".{}", text.to_string_lossy()));
    disk::rename(&folders.library().join(name), &free_name(&bin, &stem, &extension))
}

pub(super) fn list(folders: &Folders) -> Vec<(PackId, Source)> {
    visible_names(&folders.library())
        .into_iter()
        .map(PackId::Library)
        .filter_map(|id| Some((id.clone(), id.source(folders)?)))
        .collect()
}

/// What a folder holds, in natural order. A `.sol` file goes with its level, and is no pack.
pub(super) fn visible_names(folder: &Path) -> Vec<PathBuf> {
    let paths = disk::list(folder);
    let mut names: Vec<_> =
        paths.iter().filter_map(|path| path.file_name()).map(PathBuf::from).collect();
    names.retain(|name| {
        !name.to_string_lossy().starts_with('.')
            && name.extension().is_none_or(|kind| kind != "sol")
    });
    names.sort_by(|one, other| natural_order(&one.to_string_lossy(), &other.to_string_lossy()));
    names
}

pub(super) fn add(
    pack: &Pack,
    bytes: &[u8],
    folders: &Folders,
    lock: &Lock,
) -> Result<PackId, StoreError> {
    let extension = format!(".{}", usual_extension(bytes));
    let path = free_name(&folders.library(), &file_stem(&pack.name), &extension);
    disk::write(&path, bytes, lock)?;
    Ok(PackId::Library(path.file_name().unwrap_or_default().into()))
}

/// A pack's name, as any system takes it for the name of a file.
pub(crate) fn file_stem(name: &str) -> String {
    let is_safe = |symbol: char| symbol.is_alphanumeric() || " -_&'+,()".contains(symbol);
    let stem: String =
        name.chars().map(|c| if is_safe(c) { c } else { '_' }).take(LONGEST_NAME).collect();
    if stem.trim().is_empty() { "Pack" } else { stem.trim() }.to_owned()
}

pub(super) fn free_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    document::unused_path(|count| match count {
        1 => folder.join(format!("{stem}{extension}")),
        _ => folder.join(format!("{stem} {count}{extension}")),
    })
}
