//! The LetsLogic key has a file of its own, which only its owner can read and no backup holds.

use std::path::PathBuf;

use super::{Folders, StoreError, disk};
use crate::letslogic::Key;

fn path(folders: &Folders) -> PathBuf {
    folders.config.join("letslogic-key.txt")
}

/// The file's text, which a person may have written.
pub(crate) fn load(folders: &Folders) -> Result<Option<String>, StoreError> {
    let text =
        disk::read(&path(folders))?.map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned());
    Ok(text.filter(|text| !text.trim().is_empty()))
}

/// `None` deletes it.
pub(crate) fn save(key: Option<&Key>, folders: &Folders) -> Result<(), StoreError> {
    let (lock, path) = (disk::lock(&folders.config)?, path(folders));
    match key {
        Some(key) => disk::write_private(&path, format!("{}\n", key.secret()).as_bytes(), &lock),
        None if disk::is_file(&path) => disk::remove(&path),
        None => Ok(()),
    }
}
