//! The files of the player's own themes. A skin is kept among them as it came.

use std::path::{Path, PathBuf};

use super::packs::file_stem;
use super::{Folders, StoreError, disk};

pub(crate) fn file_names(folders: &Folders) -> Vec<String> {
    let name = |path: &PathBuf| Some(path.file_name()?.to_str()?.to_owned());
    disk::list(&folders.themes()).iter().filter_map(name).collect()
}

pub(crate) fn read(file: &Path, folders: &Folders) -> Option<Vec<u8>> {
    disk::read(&folders.themes().join(file)).ok()?
}

/// Returns the name of its file. One that is there already is not added again.
pub(crate) fn add(
    name: &str,
    extension: &str,
    bytes: &[u8],
    folders: &Folders,
) -> Result<String, StoreError> {
    let (lock, stem) = (disk::lock(&folders.data)?, file_stem(name));
    let mut file = format!("{stem}.{extension}");
    for number in 2.. {
        let path = folders.themes().join(&file);
        match disk::read(&path)? {
            Some(there) if there == bytes => break,
            Some(_) => file = format!("{stem} {number}.{extension}"),
            None => return disk::write(&path, bytes, &lock).map(|()| file),
        }
    }
    Ok(file)
}

/// Deletes the file of that name.
pub(crate) fn remove(file: &str, folders: &Folders) -> Result<(), StoreError> {
    disk::delete(&folders.themes().join(file))
}
