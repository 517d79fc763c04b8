//! Packs that the player has removed. They wait in a folder, since a pasted one may have no other copy.

use std::path::{Path, PathBuf};

use super::library::{free_name, label, split_name, visible_names};
use crate::store::{Folders, StoreError, disk};

#[derive(Clone)]
pub(crate) struct RemovedPack {
    /// Of its file or folder.
    pub name: PathBuf,
    pub label: String,
    pub bytes: u64,
}

pub(crate) fn list(folders: &Folders) -> Vec<RemovedPack> {
    let describe = |name: PathBuf| {
        let files = disk::files_below(&folders.removed().join(&name));
        RemovedPack {
            label: label(&name),
            bytes: files.iter().map(|file| disk::size(file)).sum(),
            name,
        }
    };
    visible_names(&folders.removed()).into_iter().map(describe).collect()
}

/// Takes the pack of that name out of the library.
pub(crate) fn remove(name: &Path, folders: &Folders) -> Result<(), StoreError> {
    move_pack(&folders.library().join(name), &folders.removed(), folders)
}

pub(crate) fn bring_back(name: &Path, folders: &Folders) -> Result<(), StoreError> {
    move_pack(&folders.removed().join(name), &folders.library(), folders)
}

pub(crate) fn delete_for_good(name: &Path, folders: &Folders) -> Result<(), StoreError> {
    let path = folders.removed().join(name);
    solution_beside(&path).iter().chain([&path]).try_for_each(|path| disk::delete(path))
}

fn move_pack(from: &Path, folder: &Path, folders: &Folders) -> Result<(), StoreError> {
    let _lock = disk::lock(&folders.data)?;
    let name = from.file_name().unwrap_or_default().to_string_lossy();
    let (stem, ending) = split_name(&name);
    let (to, solution) = (free_name(folder, stem, ending), solution_beside(from));
    disk::rename(from, &to)?;
    match solution {
        Some(solution) if !disk::exists(&to.with_extension("sol")) => {
            disk::rename(&solution, &to.with_extension("sol"))
        }
        _ => Ok(()),
    }
}

fn solution_beside(pack: &Path) -> Option<PathBuf> {
    Some(pack.with_extension("sol")).filter(|beside| disk::is_file(pack) && disk::is_file(beside))
}
