//! Endless mode's levels: an ordinary pack for each difficulty, which only ever grows.

use std::collections::HashSet;
use std::path::PathBuf;

use crate::formats::{Pack, read_pack, write_sok};
use crate::generator::{CanonicalForm, Difficulty, Generated, LevelRequest, Seed, generate};
use crate::solver::Control;
use crate::store::error::{Damage, StoreError};
use crate::store::folders::Folders;
use crate::store::{disk, document};

pub(super) fn path(difficulty: Difficulty, folders: &Folders) -> PathBuf {
    folders.endless().join(format!("{}.sok", title(difficulty)))
}

fn title(difficulty: Difficulty) -> String {
    format!("Endless {difficulty}")
}

/// The pack with a level added that is like none in it. `None` if `control` stops the search.
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the game plays endless mode"))]
pub(crate) fn extended(
    mut pack: Pack,
    difficulty: Difficulty,
    seed: Seed,
    control: &Control,
) -> Option<Pack> {
    let known: HashSet<_> = pack.playable().map(|(_, level)| CanonicalForm::of(level)).collect();
    let seeds = std::iter::successors(Some(seed), |seed| Some(seed.next()));
    let make = |seed| generate(LevelRequest { seed, difficulty, style: None }, control);
    let is_new = |made: &Generated| !known.contains(&CanonicalForm::of(&made.level));
    let made = seeds.map_while(make).find(is_new)?;
    let mut entry = made.entry();
    entry.notes = LevelRequest { seed: made.seed, difficulty, style: None }.provenance(1);
    pack.title = title(difficulty);
    pack.entries.push(entry);
    Some(pack)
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
