//! The zip that holds a backup's files.

use std::io::{Cursor, Read, Seek, Write};

use serde::Deserialize;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{BackupDamage, BackupError, Files, is_restored};
use crate::formats::plain_text;
use crate::store::document::VERSION;

/// Unpacked.
pub(crate) const MAX_BYTES: usize = 512 << 20;
const MANIFEST: &str = "sokoban-backup.ron";
/// Where a file's name begins in the header before it.
const FIRST_NAME: usize = 30;

#[derive(Deserialize)]
struct Manifest {
    version: u32,
    /// How many other files there are, so that a missing one is noticed.
    #[serde(default)]
    files: usize,
}

impl From<ZipError> for BackupError {
    fn from(error: ZipError) -> Self {
        BackupDamage::Other(error.to_string()).into()
    }
}

/// Goes by the first entry, so that a backup which is cut off is still known for one.
pub(super) fn begins_as_backup(bytes: &[u8]) -> bool {
    bytes.get(FIRST_NAME..).is_some_and(|name| name.starts_with(MANIFEST.as_bytes()))
}

/// Goes by the index, for a backup that somebody has unpacked and zipped again.
pub(super) fn lists_manifest(file: impl Read + Seek) -> bool {
    ZipArchive::new(file).is_ok_and(|zip| folder_of_manifest(&zip).is_some())
}

/// What comes before the name of every file of the backup: nothing, or the folder that it was put in.
fn folder_of_manifest<R: Read + Seek>(zip: &ZipArchive<R>) -> Option<String> {
    let folder = |name: &str| {
        let folder = name.replace('\\', "/").strip_suffix(MANIFEST)?.to_owned();
        (folder.is_empty() || folder.ends_with('/')).then_some(folder)
    };
    zip.file_names().filter_map(folder).min_by_key(String::len)
}

/// What a desktop leaves in any folder that it has shown or zipped.
pub(super) fn is_litter(name: &str) -> bool {
    let is_left = |part: &str| {
        (part.starts_with('.') && part != "..")
            || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&part)
    };
    name.split('/').any(is_left)
}

/// A zip has each name twice, in its index and before the file, and a checksum for neither.
fn is_named_alike(bytes: &[u8], header_start: u64, name_in_index: &[u8]) -> bool {
    const NAME_LENGTH: usize = 26;
    let header = usize::try_from(header_start).ok().and_then(|start| bytes.get(start..));
    let own_name = header.and_then(|header| {
        let length = u16::from_le_bytes(*header.get(NAME_LENGTH..)?.first_chunk()?);
        header.get(FIRST_NAME..FIRST_NAME + usize::from(length))
    });
    // Some programs write a name's other letters in one way here, and in another there.
    let letters = |name: &[u8]| {
        Vec::from_iter(name.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte }))
    };
    own_name.is_some_and(|own| {
        letters(own) == letters(name_in_index)
            || (own.len() != name_in_index.len() && !name_in_index.is_ascii())
    })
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

    let zip = ZipArchive::new(Cursor::new(bytes)).ok();
    let (folder, mut zip) = match zip.and_then(|zip| Some((folder_of_manifest(&zip)?, zip))) {
        Some(found) => found,
        _ if begins_as_backup(bytes) => {
            return Err(BackupDamage::CutOff.into());
        }
        _ => return Err(BackupError::NotABackup),
    };
    if zip.decompressed_size().is_some_and(|size| size > MAX_BYTES as u128) {
        return Err(BackupError::TooLarge);
    }
    let (mut files, mut room) = (Files::new(), MAX_BYTES);
    for index in 0..zip.len() {
        let file = zip.by_index(index)?;
        // Not every program marks its names as UTF-8.
        let name = str::from_utf8(file.name_raw()).unwrap_or(file.name()).replace('\\', "/");
        if !is_named_alike(bytes, file.header_start(), file.name_raw()) {
            return Err(BackupDamage::BrokenName(plain_text(&name)).into());
        }
        let Some(name) = name.strip_prefix(&folder) else { continue };
        if file.is_dir() || is_litter(name) {
            continue;
        }
        let (name, mut contents) = (name.to_owned(), Vec::new());
        let unpacked = file.take(room as u64 + 1).read_to_end(&mut contents);
        unpacked.or(Err(BackupDamage::NotUnpacked(name.clone())))?;
        room = room.checked_sub(contents.len()).ok_or(BackupError::TooLarge)?;
        files.insert(name, contents);
    }
    let manifest = ron::de::from_bytes::<Manifest>(&files.remove(MANIFEST).unwrap_or_default());
    let manifest = manifest.or(Err(BackupDamage::Unreadable(MANIFEST)))?;
    if manifest.version > VERSION {
        return Err(BackupError::Newer);
    }
    let is_plain = |part: &str| !part.is_empty() && part != ".." && !part.contains('\0');
    if let Some(name) = files.keys().find(|name| !name.split('/').all(is_plain)) {
        return Err(BackupDamage::EscapingName(name.clone()).into());
    }
    files.retain(|name, _| is_restored(name));
    if files.len() < manifest.files {
        return Err(
            BackupDamage::MissingFiles { found: files.len(), expected: manifest.files }.into()
        );
    }
    Ok(files)
}
