//! Endless mode's levels: an ordinary pack for each difficulty, which only ever grows.

use std::collections::HashSet;
use std::path::PathBuf;

use crate::formats::{Pack, read_pack, write_sok};
use crate::generator::Difficulty;
use crate::store::error::{Damage, StoreError};
use crate::store::folders::Folders;
use crate::store::{disk, document};
#[cfg(feature = "gui")]
use crate::{
    generator::{LevelRequest, titled_entry},
    puzzle::Solution,
    search::MadeLevel,
};

pub(super) fn path(difficulty: Difficulty, folders: &Folders) -> PathBuf {
    folders.endless().join(file_name(difficulty))
}

pub(in crate::store) fn file_name(difficulty: Difficulty) -> String {
    format!("{}.sok", title(difficulty))
}

fn title(difficulty: Difficulty) -> String {
    format!("Endless {difficulty}")
}

/// Adds a level that was generated from that seed.
#[cfg(feature = "gui")]
pub(crate) fn add(pack: &mut Pack, difficulty: Difficulty, made: &MadeLevel) -> Option<()> {
    let level = made.board.level().ok()?;
    let par = Solution::verify(&level, &made.par)?;
    let mut entry = titled_entry(made.seed, level.into(), &par);
    entry.notes = LevelRequest { seed: made.seed, difficulty, style: None }.provenance(1);
    pack.title = title(difficulty);
    pack.entries.push(entry);
    Some(())
}

/// Adds the levels of `more` that `pack` lacks.
pub(in crate::store) fn add_missing(pack: &mut Pack, more: &Pack) {
    let known: HashSet<_> = pack.playable().map(|(_, level)| level.fingerprint()).collect();
    for (index, level) in more.playable() {
        if !known.contains(&level.fingerprint()) {
            pack.entries.push(more.entries[index].clone());
        }
    }
}

/// Appends the levels that the file lacks. What it holds stays, whoever wrote it.
pub(in crate::store) fn keep(
    pack: &Pack,
    difficulty: Difficulty,
    folders: &Folders,
    warnings: &mut Vec<StoreError>,
) -> Result<(), StoreError> {
    let path = path(difficulty, folders);
    let lock = disk::lock(&folders.data)?;
    let mut bytes = disk::read(&path)?.unwrap_or_default();
    let stored = read_pack("", &bytes);
    // More text can be added only to text in the same encoding. Anything else is written afresh.
    let can_append =
        stored.is_ok() && str::from_utf8(&bytes).is_ok_and(|text| !text.contains('\0'));
    let mut addition = Pack { entries: stored.unwrap_or_default().entries, ..Pack::default() };
    let stored_count = addition.entries.len();
    add_missing(&mut addition, pack);
    if can_append {
        addition.entries.drain(..stored_count);
        if addition.entries.is_empty() {
            return Ok(());
        }
        if !bytes.ends_with(b"\n") {
            bytes.push(b'\n');
        }
    } else {
        if !bytes.is_empty() {
            let aside = document::keep_aside(&path, &bytes, &lock)?;
            warnings.push(StoreError::Damaged { aside, damage: Damage::NotAPack });
        }
        addition.title = title(difficulty);
        bytes.clear();
    }
    write_sok(&addition, &mut bytes).map_err(StoreError::writing(&path))?;
    disk::write(&path, &bytes, &lock)
}
