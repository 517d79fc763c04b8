//! Restoring: what a backup holds joins what is here, and neither side loses anything.

use std::collections::BTreeMap;
use std::path::Path;

use super::units::Unit;
use super::{
    BackupError, Contents, Files, PLACE, PROGRESS, SETTINGS, archive, count_packs, packs, parse,
    read_below,
};
use crate::formats::read_pack;
use crate::store::fields::Fields;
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
        got_round(store.restore(progress, warnings).map(drop), warnings)?;
    }
    packs::restore(within(&files, "packs"), within(&files, "removed"), folders, warnings)?;
    add_drafts(within(&files, "drafts"), folders)?;
    add_themes(within(&files, "themes"), folders)?;
    add_endless(within(&files, "endless"), folders, warnings)?;
    if let Some(settings) = settings {
        let change = SettingsChange::filling_in(&Settings::load(folders, warnings), &settings);
        got_round(change.save(folders, warnings), warnings)?;
    }
    if let Some(place) = place.and_then(|place| place.keeping(|pack| pack.is_found(folders)))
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
        let name = name.strip_prefix(&prefix)?.replace([':', '<', '>', '"', '|', '?', '*'], "_");
        Some((name, bytes.clone()))
    };
    files.iter().filter_map(inner).collect()
}

/// One whose name is taken by other contents gets a number. Returns the name that each has now.
fn add_files(
    files: Files,
    folder: &Path,
    folders: &Folders,
) -> Result<BTreeMap<String, String>, StoreError> {
    let lock = disk::lock(&folders.data)?;
    let (here, mut names) = (Unit::all_in(read_below(folder)?), BTreeMap::new());
    for unit in Unit::all_in(files) {
        let same = here.iter().filter(|known| known.holds(&unit));
        let name = match same.min_by_key(|known| known.stem != unit.stem) {
            Some(known) => known.name(),
            None => unit.write(folder, &lock)?,
        };
        names.insert(unit.name(), name);
    }
    Ok(names)
}

/// A draft that has been opened since has another date and solution, but is the same draft.
fn add_drafts(mut files: Files, folders: &Folders) -> Result<(), StoreError> {
    let work = |bytes: &Vec<u8>| {
        let text = String::from_utf8_lossy(bytes);
        let mut fields = Fields::new(&text);
        let words = ["title", "author", "notes"].map(|name| fields.take::<String>(name));
        Some((fields.take::<Vec<String>>("board")?, words))
    };
    let here: Vec<_> = read_below(&folders.drafts())?.values().filter_map(work).collect();
    files.retain(|_, bytes| work(bytes).is_none_or(|theirs| !here.contains(&theirs)));
    add_files(files, &folders.drafts(), folders).map(drop)
}

/// A manifest names its atlas, and so must follow if that gets another name.
fn add_themes(files: Files, folders: &Folders) -> Result<(), StoreError> {
    let (mut manifests, pictures): (Files, Files) =
        files.into_iter().partition(|(name, _)| name.ends_with(THEME));
    for (old, new) in add_files(pictures, &folders.themes(), folders)? {
        if old == new {
            continue;
        }
        for bytes in manifests.values_mut() {
            let text = String::from_utf8_lossy(bytes);
            *bytes = text.replace(&format!("\"{old}"), &format!("\"{new}")).into_bytes();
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
