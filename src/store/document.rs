//! Versioned RON files that survive a crash, and are never overwritten unless understood.

use std::io;
use std::path::{Path, PathBuf};

use super::disk::{self, Lock};
use super::error::{Damage, StoreError};
use super::fields::Fields;

/// The format version that this release writes.
pub(super) const VERSION: u32 = 3;

/// One kind of file, and where it is.
pub(super) trait Document {
    type Contents;

    fn path(&self) -> PathBuf;

    /// The folder whose lock guards the file.
    fn lock_folder(&self) -> PathBuf;

    /// Takes what is sound, from any version so far. `None` if that is too little to use.
    fn read(&self, fields: &mut Fields) -> Option<Self::Contents>;

    fn to_text(contents: &Self::Contents) -> ron::Result<String>;
}

/// What came of reading a file.
pub(super) struct Reading<T> {
    pub(super) contents: Option<T>,
    pub(super) damage: Option<Damage>,
}

/// Fails only if the bytes are from a newer version.
pub(super) fn parse<D: Document>(
    document: &D,
    bytes: &[u8],
) -> Result<Reading<D::Contents>, StoreError> {
    // This follows the byte-order mark that Notepad adds to a file that the player edits.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut fields = Fields::new(&text);
    if fields.take::<u32>("version").is_some_and(|version| version > VERSION) {
        return Err(StoreError::Newer(document.path()));
    }
    let contents = document.read(&mut fields);
    Ok(Reading { contents, damage: fields.damage() })
}

/// All that is sound in the file. A damaged one is repaired, so the player is told only once.
pub(super) fn load<D: Document>(
    document: &D,
    warnings: &mut Vec<StoreError>,
) -> Option<D::Contents> {
    let path = document.path();
    let reading = disk::read(&path)
        .and_then(|bytes| bytes.map(|bytes| parse(document, &bytes)).transpose())
        .map_err(|error| warnings.push(error));
    let Reading { contents, damage } = reading.ok()??;
    let Some(damage) = damage else { return contents };
    // Another running copy may have written since, so the repair reads again under the lock.
    match disk::lock(&document.lock_folder()).and_then(|lock| repair(document, &lock, warnings)) {
        Ok(repaired) => repaired,
        Err(_) => {
            warnings.push(StoreError::Unrepaired { path, damage });
            contents
        }
    }
}

/// Replaces the file by what `change` makes of its contents, with other running copies kept out.
/// If that is what it holds already, it is left alone.
pub(super) fn update<D: Document>(
    document: &D,
    warnings: &mut Vec<StoreError>,
    change: impl FnOnce(Option<D::Contents>) -> D::Contents,
) -> Result<(), StoreError> {
    let lock = disk::lock(&document.lock_folder())?;
    let stored = repair(document, &lock, warnings)?;
    let before = stored.as_ref().map(|stored| bytes_of(document, stored)).transpose()?;
    let after = bytes_of(document, &change(stored))?;
    if before.as_ref() == Some(&after) {
        return Ok(());
    }
    disk::write(&document.path(), &after, &lock)
}

/// What this copy wrote last.
pub(super) struct LastWrite<T> {
    bytes: Vec<u8>,
    pub(super) contents: T,
    /// The file was not as this copy had left it.
    pub(super) was_news: bool,
}

/// Like [`update`], for a file that is written often. It is parsed only if it has changed since `last`.
pub(super) fn update_again<D: Document>(
    document: &D,
    last: Option<LastWrite<D::Contents>>,
    warnings: &mut Vec<StoreError>,
    change: impl FnOnce(Option<D::Contents>) -> D::Contents,
) -> Result<LastWrite<D::Contents>, StoreError> {
    let (lock, path) = (disk::lock(&document.lock_folder())?, document.path());
    let (stored, was_news) = match last {
        Some(last) if disk::read(&path)?.as_ref() == Some(&last.bytes) => {
            (Some(last.contents), false)
        }
        _ => (repair(document, &lock, warnings)?, true),
    };
    let contents = change(stored);
    let bytes = bytes_of(document, &contents)?;
    disk::write(&path, &bytes, &lock)?;
    Ok(LastWrite { bytes, contents, was_news })
}

/// Reads the file. If it is damaged, keeps a copy, and then leaves only what was sound in it.
fn repair<D: Document>(
    document: &D,
    lock: &Lock,
    warnings: &mut Vec<StoreError>,
) -> Result<Option<D::Contents>, StoreError> {
    let path = document.path();
    let Some(bytes) = disk::read(&path)? else { return Ok(None) };
    let Reading { contents, damage } = parse(document, &bytes)?;
    if let Some(damage) = damage {
        let aside = keep_aside(&path, &bytes, lock)?;
        match &contents {
            Some(sound) => disk::write(&path, &bytes_of(document, sound)?, lock)?,
            None => disk::remove(&path)?,
        }
        warnings.push(StoreError::Damaged { aside, damage });
    }
    Ok(contents)
}

fn bytes_of<D: Document>(document: &D, contents: &D::Contents) -> Result<Vec<u8>, StoreError> {
    match D::to_text(contents) {
        Ok(text) => Ok((text + "\n").into_bytes()),
        Err(_) => {
            Err(StoreError::Write { path: document.path(), cause: io::ErrorKind::InvalidData })
        }
    }
}

/// Copies the bytes of a damaged file, and says where to. Moving it would take a link away.
pub(super) fn keep_aside(path: &Path, bytes: &[u8], lock: &Lock) -> Result<PathBuf, StoreError> {
    // A repair that keeps failing must not make a copy each time.
    let is_same = |copy: &PathBuf| disk::read(copy).is_ok_and(|old| old.as_deref() == Some(bytes));
    if let Some(copy) = damaged_copies(path).find(is_same) {
        return Ok(copy);
    }
    let copy = unused_path(|number| damaged_copy(path, number));
    disk::write(&copy, bytes, lock)?;
    Ok(copy)
}

/// The copies of a file that have been kept aside, the oldest first.
pub(super) fn damaged_copies(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..u32::MAX).map(|number| damaged_copy(path, number)).take_while(|copy| disk::exists(copy))
}

fn damaged_copy(path: &Path, number: u32) -> PathBuf {
    path.with_added_extension(format!("damaged-{number}"))
}

/// The first of the paths numbered from 1 that is not taken.
pub(super) fn unused_path(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..u32::MAX).map(&numbered).find(|path| !disk::exists(path)).unwrap_or_else(|| numbered(0))
}
