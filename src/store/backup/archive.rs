//! The zip that holds a backup's files.

use std::io::{Cursor, Read, Write};

use serde::Deserialize;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{BackupError, Files};
use crate::store::document::VERSION;

/// Unpacked.
pub(super) const MAX_BYTES: usize = 512 << 20;
const MANIFEST: &str = "sokoban-backup.ron";

#[derive(Deserialize)]
struct Manifest {
    version: u32,
    /// How many other files there are, so that a missing one is noticed.
    #[serde(default)]
    files: usize,
}

impl From<ZipError> for BackupError {
    fn from(error: ZipError) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// Goes by the first entry, so that a backup which is cut off is still known for one.
pub(super) fn begins_as_backup(bytes: &[u8]) -> bool {
    const FIRST_NAME: usize = 30;
    bytes.get(FIRST_NAME..).is_some_and(|name| name.starts_with(MANIFEST.as_bytes()))
}

pub(super) fn write(files: &Files) -> Result<Vec<u8>, BackupError> {
    if files.values().map(Vec::len).sum::<usize>() > MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    let manifest = format!("(version: {VERSION}, files: {})\n", files.len()).into_bytes();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [(&MANIFEST.to_owned(), &manifest)].into_iter().chain(files) {
        zip.start_file(name.as_str(), SimpleFileOptions::default())?;
        zip.write_all(bytes).map_err(ZipError::from)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Every file, with its checksum checked.
pub(super) fn read(bytes: &[u8]) -> Result<Files, BackupError> {
    if bytes.len() > MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    let damaged = |cause: &str| BackupError::Damaged(cause.to_owned());
    let mut zip = match ZipArchive::new(Cursor::new(bytes)) {
        Ok(zip) if zip.index_for_name(MANIFEST).is_some() => zip,
        _ if begins_as_backup(bytes) => {
            return Err(damaged("it is cut off, or its index is broken"));
        }
        _ => return Err(BackupError::NotABackup),
    };
    if zip.decompressed_size().is_some_and(|size| size > MAX_BYTES as u128) {
        return Err(BackupError::TooLarge);
    }
    let (mut files, mut room) = (Files::new(), MAX_BYTES);
    for index in 0..zip.len() {
        let file = zip.by_index(index)?;
        if file.is_dir() {
            continue;
        }
        let (name, mut contents) = (file.name().to_owned(), Vec::new());
        let unpacked = file.take(room as u64 + 1).read_to_end(&mut contents);
        unpacked.or(Err(damaged(&format!("{name} cannot be unpacked"))))?;
        room = room.checked_sub(contents.len()).ok_or(BackupError::TooLarge)?;
        files.insert(name, contents);
    }
    let manifest = ron::de::from_bytes::<Manifest>(&files.remove(MANIFEST).unwrap_or_default());
    let manifest = manifest.or(Err(damaged(&format!("{MANIFEST} cannot be read"))))?;
    if manifest.version > VERSION {
        return Err(BackupError::Newer);
    }
    let is_plain =
        |part: &str| !part.is_empty() && part != ".." && part != "." && !part.contains('\0');
    if let Some(name) = files.keys().find(|name| !name.split(['/', '\\']).all(is_plain)) {
        return Err(damaged(&format!("the name {name} leads out of its folder")));
    }
    if files.len() < manifest.files {
        return Err(damaged(&format!("it has {} of its {} files", files.len(), manifest.files)));
    }
    Ok(files)
}
