//! Versioned RON files that survive a crash, and are never overwritten unless understood.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// The format version that this release writes.
pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum StoreError {
    #[error("there is no home folder to keep files in; set HOME")]
    NoHome,
    #[error("cannot write {path}: {cause}")]
    Write { path: PathBuf, cause: io::ErrorKind },
    #[error("cannot read {path}: {cause}")]
    Read { path: PathBuf, cause: io::ErrorKind },
    #[error("a damaged file was kept aside as {0}")]
    Damaged(PathBuf),
    #[error("{0} is from a newer version of the game, and is left untouched")]
    Newer(PathBuf),
}

impl StoreError {
    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Write { path: path.to_owned(), cause: error.kind() }
    }
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// `None` if there is no such file. A damaged file is moved aside.
pub(super) fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, StoreError> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            return Ok(None);
        }
        Err(error) => return Err(StoreError::Read { path: path.to_owned(), cause: error.kind() }),
    };
    // Notepad adds a byte-order mark to a file that the player edits.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let document = match version_of(bytes) {
        Some(VERSION) => ron::de::from_bytes(bytes).ok(),
        Some(later) if later > VERSION => return Err(StoreError::Newer(path.to_owned())),
        _ => None,
    };
    document.map(Some).ok_or_else(|| keep_aside(path))
}

/// Looks at the first field before parsing, since a later release may write syntax unknown here.
fn version_of(bytes: &[u8]) -> Option<u32> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
    let leading = start
        .split_once("version:")
        .and_then(|(_, rest)| rest.split_once(',')?.0.trim().parse().ok());
    leading.or_else(|| ron::de::from_bytes(bytes).ok().map(|Header { version }| version))
}

/// Renames a damaged file, and returns what to tell the player.
pub(super) fn keep_aside(path: &Path) -> StoreError {
    let aside = unused_path(|count| path.with_added_extension(format!("damaged-{count}")));
    match fs::rename(path, &aside) {
        Ok(()) => StoreError::Damaged(aside),
        Err(_) => StoreError::Read { path: path.to_owned(), cause: io::ErrorKind::InvalidData },
    }
}

/// The first of the paths numbered from 1 that is not taken.
pub(super) fn unused_path(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..u32::MAX).map(&numbered).find(|path| !path.exists()).unwrap_or_else(|| numbered(0))
}

pub(super) fn save<T: Serialize>(path: &Path, document: &T) -> Result<(), StoreError> {
    let text = ron::ser::to_string_pretty(document, ron::ser::PrettyConfig::default())
        .map_err(|_| StoreError::writing(path)(io::ErrorKind::InvalidData.into()))?;
    write_atomically(path, (text + "\n").as_bytes())
}

/// Replaces a whole file, unless it is a newer version's. One that is damaged is kept aside first.
pub(super) fn replace<T: Serialize + DeserializeOwned>(
    path: &Path,
    document: &T,
    warnings: &mut Vec<StoreError>,
) -> Result<(), StoreError> {
    match load::<T>(path) {
        Err(damaged @ StoreError::Damaged(_)) => warnings.push(damaged),
        Err(error) => return Err(error),
        Ok(_) => {}
    }
    save(path, document)
}

/// Syncs a temporary file and renames it, so a crash leaves the old contents or the new.
pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let write = || {
        path.parent().map_or(Ok(()), create_folder)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(StoreError::writing(path))
}

/// A new folder is durable only once its parent has been synced.
pub(super) fn create_folder(folder: &Path) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.is_dir()) else {
        return Ok(());
    };
    create_folder(parent)?;
    fs::create_dir_all(folder)?;
    // Windows cannot open a folder, and has no need to.
    File::open(parent).map_or(Ok(()), |parent| parent.sync_all().or(Ok(())))
}

/// Keeps other running copies out of `folder` until the returned file is dropped.
pub(super) fn lock(folder: &Path) -> Result<File, StoreError> {
    let open = || {
        create_folder(folder)?;
        File::options().create(true).append(true).read(true).open(folder.join(".lock"))
    };
    let file = open().map_err(StoreError::writing(folder))?;
    // Some network file systems have no locks. Saving without one beats not saving.
    file.lock().ok();
    Ok(file)
}
