//! Restoring packs, so that the library has each once.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::hash::BuildHasher;

use super::units::Unit;
use super::{Files, read_below};
use crate::formats::{Entry, Pack, read_pack};
use crate::store::disk::{self, Lock};
use crate::store::packs::import::{new_pars, save_all};
use crate::store::packs::library::{OWN_ENDING, text_of};
use crate::store::{Folders, ProgressStore, StoreError};

/// `packs` and `removed` are those two folders of the backup.
pub(super) fn restore(
    packs: Files,
    removed: Files,
    folders: &Folders,
    warnings: &mut Vec<StoreError>,
) -> Result<(), StoreError> {
    let (lock, store) = (disk::lock(&folders.data)?, ProgressStore::new(folders));
    let library = Unit::all_in(read_below(&folders.library())?);
    let mut bin = Unit::all_in(read_below(&folders.removed())?);
    let by_levels = LazyCell::new(|| {
        let keyed = library.iter().filter_map(|unit| Some((levels_key(&pack_of(unit)?), unit)));
        keyed.collect::<HashMap<_, _>>()
    });
    for unit in Unit::all_in(packs) {
        if library.iter().any(|known| known.holds(&unit)) {
            continue;
        }
        if unit.ending == OWN_ENDING {
            if join_own_pack(&unit, folders, &lock)? {
                continue;
            }
        } else if !by_levels.is_empty()
            && let Some(pack) = pack_of(&unit)
            && let Some(twin) = by_levels.get(&levels_key(&pack)).and_then(|twin| pack_of(twin))
        {
            save_all(&new_pars(&pack, &twin, &store, warnings), &store, warnings)?;
            continue;
        }
        unit.write(&folders.library(), &lock)?;
        for back in bin.extract_if(.., |known| unit.holds(known)) {
            back.delete(&folders.removed())?;
        }
    }
    let library = Unit::all_in(read_below(&folders.library())?);
    for unit in Unit::all_in(removed) {
        if !library.iter().chain(&bin).any(|known| known.holds(&unit)) {
            unit.write(&folders.removed(), &lock)?;
        }
    }
    Ok(())
}

fn pack_of(unit: &Unit) -> Option<Pack> {
    read_pack(&unit.stem, unit.bytes()?).ok()
}

/// The same for packs that differ only in their format, or in their solutions.
fn levels_key(pack: &Pack) -> u64 {
    let level = |entry: &Entry| {
        (rows(entry), entry.title.clone(), entry.author.clone(), entry.notes.clone())
    };
    let levels = Vec::from_iter(pack.entries.iter().map(level));
    foldhash::quality::FixedState::default().hash_one((&pack.notes, levels))
}

fn rows(entry: &Entry) -> Option<Vec<String>> {
    entry.draft().map(|draft| draft.rows())
}

/// A pack of the editor's gains the levels that it lacks. False if there is no such pack here.
fn join_own_pack(unit: &Unit, folders: &Folders, lock: &Lock) -> Result<bool, StoreError> {
    let Some(theirs) = pack_of(unit) else { return Ok(false) };
    for path in disk::list(&folders.library()) {
        if !path.to_string_lossy().ends_with(OWN_ENDING) || !disk::is_file(&path) {
            continue;
        }
        let bytes = disk::read(&path)?.unwrap_or_default();
        let Ok(mut pack) = read_pack("", &bytes) else { continue };
        let boards: Vec<_> = pack.entries.iter().map(rows).collect();
        let mut missing = theirs.entries.clone();
        missing.retain(|entry| !boards.contains(&rows(entry)));
        // One that was renamed keeps its file, and its levels.
        let is_renamed = path.ends_with(unit.name()) && missing.len() < theirs.entries.len();
        if pack.title != theirs.title && !is_renamed {
            continue;
        }
        if !missing.is_empty() {
            // Writing it again would lose whatever another program has put there.
            if text_of(&pack) != bytes {
                continue;
            }
            pack.entries.append(&mut missing);
            disk::write(&path, &text_of(&pack), lock)?;
        }
        return Ok(true);
    }
    Ok(false)
}
