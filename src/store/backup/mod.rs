//! One zip of everything that the player has. `docs/saves.md` describes it.

mod archive;
mod merge;
mod packs;
mod units;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use thiserror::Error;

use super::document::Document;
use super::packs::PackId;
use super::place::{Place, PlaceFile};
use super::progress::{LevelProgress, ProgressFile, ProgressStore};
use super::settings::{Settings, SettingsFile};
use super::{Damage, Folders, StoreError, disk, document};
use crate::formats::Source;

pub(crate) use archive::MAX_BYTES;
pub(crate) use merge::restore;

const SETTINGS: &str = "config/settings.ron";
const PLACE: &str = "data/place.ron";
const PROGRESS: &str = "data/progress/";
/// The folders whose files are carried byte for byte.
const PLAIN_FOLDERS: [&str; 5] = ["packs", "drafts", "endless", "themes", "removed"];

/// The files of a backup, by their names in the zip.
type Files = BTreeMap<String, Vec<u8>>;

/// Why a backup cannot be made or restored.
#[derive(Debug, Error)]
pub(crate) enum BackupError {
    #[error("it is not a backup of this game")]
    NotABackup,
    #[error("the backup is damaged: {0}")]
    Damaged(#[from] BackupDamage),
    #[error("the backup is from a newer version of the game")]
    Newer,
    #[error("a backup holds at most {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("{0}")]
    Unreadable(io::ErrorKind),
    #[error(transparent)]
    Store(#[from] StoreError),
}

#[derive(Debug, Error)]
pub(crate) enum BackupDamage {
    #[error("it is cut off, or its index is broken")]
    CutOff,
    #[error("the name {0} is not whole")]
    BrokenName(String),
    #[error("the name {0} leads out of its folder")]
    EscapingName(String),
    #[error("{0} cannot be unpacked")]
    NotUnpacked(String),
    #[error("{0} cannot be read")]
    Unreadable(&'static str),
    #[error("it has {found} of its {expected} files")]
    MissingFiles { found: usize, expected: usize },
    #[error("{1} in {0}")]
    InFile(String, Damage),
    /// In the words of the library that found it.
    #[error("{0}")]
    Other(String),
}

/// How much a backup holds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Contents {
    /// Those that the player has played.
    pub(crate) levels: usize,
    pub(crate) packs: usize,
}

/// Makes the zip. `unsaved` is progress that the disk has refused, which takes the place of its own.
pub(crate) fn backup(
    folders: &Folders,
    unsaved: &[LevelProgress],
) -> Result<(Vec<u8>, Contents), BackupError> {
    let mut warnings = Vec::new();
    let mut files = Files::new();
    files
        .insert(SETTINGS.into(), text_of::<SettingsFile>(&Settings::load(folders, &mut warnings))?);
    if let Some(place) =
        Place::load(folders, &mut warnings).and_then(|place| place.keeping(PackId::is_portable))
    {
        files.insert(PLACE.into(), text_of::<PlaceFile>(&place)?);
    }
    let mut levels = BTreeMap::new();
    for progress in ProgressStore::new(folders).load_all(&mut warnings).iter().chain(unsaved) {
        let mut progress = progress.clone();
        if let Some(stored) = levels.get(&progress.level.fingerprint()) {
            progress.displace(stored);
        }
        levels.insert(progress.level.fingerprint(), progress);
    }
    // A backup that lacks a file must not pass for a whole one.
    let is_missed =
        |warning: &StoreError| matches!(warning, StoreError::Newer(_) | StoreError::Read { .. });
    if let Some(missed) = warnings.into_iter().find(is_missed) {
        return Err(missed.into());
    }
    for (board, progress) in &levels {
        files.insert(format!("{PROGRESS}{board}.ron"), text_of::<ProgressFile>(progress)?);
    }
    for folder in PLAIN_FOLDERS {
        for (name, bytes) in read_below(&folders.data.join(folder))? {
            files.insert(format!("data/{folder}/{name}"), bytes);
        }
    }
    let levels = levels.values().filter(|progress| progress.is_played()).count();
    Ok((archive::write(&files)?, Contents { levels, packs: count_packs(&files) }))
}

/// Whether the source is a backup, sound or not.
pub(crate) fn is_at(source: &Source) -> bool {
    const START: u64 = 64;
    let mut start = Vec::new();
    source.open().and_then(|file| file.take(START).read_to_end(&mut start)).ok();
    let is_zipped_again = || match source {
        Source::Path(path) => File::open(path).is_ok_and(archive::lists_manifest),
        Source::Memory { bytes, .. } => archive::lists_manifest(Cursor::new(bytes)),
        Source::Files { .. } => false,
    };
    archive::begins_as_backup(&start) || (start.starts_with(b"PK") && is_zipped_again())
}

/// Whether a file of that name in a backup has a place among the player's.
fn is_restored(name: &str) -> bool {
    let folder = name.strip_prefix("data/").and_then(|rest| Some(rest.split_once('/')?.0));
    [SETTINGS, PLACE].contains(&name)
        || (name.starts_with(PROGRESS) && name.ends_with(".ron"))
        || folder.is_some_and(|folder| PLAIN_FOLDERS.contains(&folder))
}

/// The bytes of a backup.
pub(crate) fn read(source: &Source) -> Result<Vec<u8>, BackupError> {
    read_from(source.open().map_err(|error| BackupError::Unreadable(error.kind()))?)
}

/// Likewise, from a stream. One byte past the limit is enough for [`restore`] to refuse it.
pub(crate) fn read_from(stream: impl Read) -> Result<Vec<u8>, BackupError> {
    let mut zip = Vec::new();
    let read = stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut zip);
    read.map(|_| zip).map_err(|error| BackupError::Unreadable(error.kind()))
}

fn text_of<D: Document>(contents: &D::Contents) -> Result<Vec<u8>, BackupError> {
    D::to_text(contents)
        .map(String::into_bytes)
        .map_err(|error| BackupDamage::Other(error.to_string()).into())
}

/// `None` if the backup has no such file. Any damage refuses it, where a save would be repaired.
fn parse<D: Document>(
    document: &D,
    name: &str,
    files: &Files,
) -> Result<Option<D::Contents>, BackupError> {
    let Some(bytes) = files.get(name) else { return Ok(None) };
    let reading = document::parse(document, bytes).or(Err(BackupError::Newer))?;
    match reading.damage {
        Some(damage) => Err(BackupDamage::InFile(name.to_owned(), damage).into()),
        None => Ok(reading.contents),
    }
}

/// The files in a folder and its subfolders, by their names within it. Hidden ones are left out.
fn read_below(folder: &Path) -> Result<Files, StoreError> {
    let mut files = Files::new();
    for path in disk::files_below(folder) {
        let inner = path.strip_prefix(folder).map(PathBuf::from).unwrap_or_default();
        let parts: Vec<_> = inner.iter().map(|part| part.to_string_lossy()).collect();
        // In a zip, a backslash parts folders.
        let name = parts.join("/").replace('\\', "_");
        if !name.is_empty() && !archive::is_litter(&name) {
            files.extend(disk::read(&path)?.map(|bytes| (name, bytes)));
        }
    }
    Ok(files)
}

fn count_packs(files: &Files) -> usize {
    let names = files.keys().filter_map(|name| name.strip_prefix("data/packs/")?.split('/').next());
    let mut names: Vec<_> = names.filter(|name| !name.ends_with(".sol")).collect();
    names.dedup();
    names.len()
}
