//! Restoring: what a backup holds joins what is here, and neither side loses anything.

use std::collections::BTreeMap;
use std::path::Path;

use super::{
    BackupError, Contents, Files, PLACE, PROGRESS, SETTINGS, archive, count_packs, parse,
    read_below,
};
use crate::formats::read_pack;
use crate::store::packs::Growing;
use crate::store::place::{Place, PlaceFile};
use crate::store::progress::{ProgressFile, ProgressStore};
use crate::store::settings::{Settings, SettingsChange, SettingsFile};
use crate::store::{Folders, StoreError, disk};

const THEME: &str = ".theme.ron";

/// Reads all of the backup before it writes anything. Restoring it again changes nothing.
pub(crate) fn restore(
    bytes: &[u8],
    folders: &Folders,
    warnings: &mut Vec<StoreError>,
) -> Result<Contents, BackupError> {
    let files = archive::read(bytes)?;
    let settings = parse(&SettingsFile(folders), SETTINGS, &files)?;
    let place = parse(&PlaceFile(folders), PLACE, &files)?;
    let mut levels = Vec::new();
    for name in files.keys().filter(|name| name.starts_with(PROGRESS)) {
        levels.extend(parse(&ProgressFile::of_any_board(), name, &files)?);
    }

    let store = ProgressStore::new(folders);
    for progress in &levels {
        got_round(store.merge(progress, warnings), warnings)?;
    }
    for folder in ["packs", "drafts", "removed"] {
        add_files(within(&files, folder), &folders.data.join(folder), folders)?;
    }
    add_themes(within(&files, "themes"), folders)?;
    add_endless(within(&files, "endless"), folders, warnings)?;
    if let Some(settings) = settings {
        let change = SettingsChange::filling_in(&Settings::load(folders, warnings), &settings);
        got_round(change.save(folders, warnings), warnings)?;
    }
    if let Some(place) = place.filter(|place| place.pack.is_found(folders))
        && Place::load(folders, warnings).is_none()
    {
        got_round(place.save(folders, warnings), warnings)?;
    }
    let levels = levels.iter().filter(|progress| progress.is_played()).count();
    Ok(Contents { levels, packs: count_packs(&files) })
}

/// A file here that is from a newer version stays as it is, and the rest goes on.
fn got_round(
    saved: Result<(), StoreError>,
    warnings: &mut Vec<StoreError>,
) -> Result<(), StoreError> {
    match saved {
        Err(newer @ StoreError::Newer(_)) if warnings.contains(&newer) => {}
        Err(newer @ StoreError::Newer(_)) => warnings.push(newer),
        other => return other,
    }
    Ok(())
}

/// The files of one folder of `data/`, by their names within it.
fn within(files: &Files, folder: &str) -> Files {
    let prefix = format!("data/{folder}/");
    let inner = |(name, bytes): (&String, &Vec<u8>)| {
        // Windows would take these for a drive, or refuse them.
        let name =
            name.strip_prefix(&prefix)?.replace([':', '\\', '<', '>', '"', '|', '?', '*'], "_");
        Some((name, bytes.clone()))
    };
    files.iter().filter_map(inner).collect()
}

/// `a.sok` and its `a.sol` go together, as do the files of a folder `a`. They are all under `a`.
fn by_stem(files: Files) -> BTreeMap<String, Files> {
    let mut groups = BTreeMap::<String, Files>::new();
    for (name, bytes) in files {
        let (stem, rest) = name.split_at(name.find(['.', '/']).unwrap_or(name.len()));
        groups.entry(stem.to_owned()).or_default().insert(rest.to_owned(), bytes);
    }
    groups
}

/// A group whose name is taken by other contents gets a number. Returns the stem that each got.
fn add_files(
    files: Files,
    folder: &Path,
    folders: &Folders,
) -> Result<BTreeMap<String, String>, StoreError> {
    let lock = disk::lock(&folders.data)?;
    let (here, mut stems) = (by_stem(read_below(folder)?), BTreeMap::new());
    for (stem, group) in by_stem(files) {
        let holds_it =
            |known: &Files| group.iter().all(|(rest, bytes)| known.get(rest) == Some(bytes));
        if let Some((known, _)) = here.iter().find(|(_, known)| holds_it(known)) {
            stems.insert(stem, known.clone());
            continue;
        }
        let top = |rest: &str| rest.split('/').next().unwrap_or_default().to_owned();
        let is_free = |stem: &String| {
            group.keys().all(|rest| !disk::exists(&folder.join(format!("{stem}{}", top(rest)))))
        };
        let numbered = (2..u32::MAX).map(|number| format!("{stem} {number}"));
        let free = [stem.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        for (rest, bytes) in &group {
            disk::write(&folder.join(format!("{free}{rest}")), bytes, &lock)?;
        }
        stems.insert(stem, free);
    }
    Ok(stems)
}

/// A manifest names its atlas, and so must follow if that gets another name.
fn add_themes(files: Files, folders: &Folders) -> Result<(), StoreError> {
    let (mut manifests, pictures): (Files, Files) =
        files.into_iter().partition(|(name, _)| name.ends_with(THEME));
    for (old, new) in add_files(pictures, &folders.themes(), folders)? {
        for bytes in manifests.values_mut().filter(|_| old != new) {
            let text = String::from_utf8_lossy(bytes);
            let text = text.replace(&format!("\"{old}."), &format!("\"{new}."));
            *bytes = text.replace(&format!("\"{old}/"), &format!("\"{new}/")).into_bytes();
        }
    }
    add_files(manifests, &folders.themes(), folders).map(drop)
}

fn add_endless(
    mut files: Files,
    folders: &Folders,
    warnings: &mut Vec<StoreError>,
) -> Result<(), StoreError> {
    for growing in Growing::all() {
        let name = growing.file_name();
        if let Some(Ok(pack)) = files.get(&name).map(|bytes| read_pack("", bytes)) {
            growing.keep(&pack, folders, warnings)?;
            files.remove(&name);
        }
    }
    add_files(files, &folders.endless(), folders).map(drop)
}
