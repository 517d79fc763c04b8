//! Endless mode's levels: an ordinary pack for each difficulty, which only ever grows.

use std::collections::HashSet;
use std::path::PathBuf;
use std::{fs, io};

use crate::formats::{Pack, read_pack, write_sok};
use crate::generator::{Difficulty, Generated, Likeness, Order, Seed, generate};
use crate::solver::Control;
use crate::store::{Folders, StoreError, document};

pub(super) fn path(difficulty: Difficulty, folders: &Folders) -> PathBuf {
    folders.data.join("endless").join(format!("{}.sok", title(difficulty)))
}

fn title(difficulty: Difficulty) -> String {
    format!("Endless {difficulty}")
}

/// The pack with a level added that is like none in it. `None` if `control` stops the search.
pub fn extended(mut pack: Pack, difficulty: Difficulty, control: &Control) -> Option<Pack> {
    let known: HashSet<_> = pack.playable().map(|(_, level)| Likeness::of(level)).collect();
    let fresh = || generate(Order { seed: Seed::fresh(), difficulty, style: None }, control);
    let is_new = |made: &Generated| !known.contains(&Likeness::of(&made.level));
    let made = std::iter::from_fn(fresh).find(is_new)?;
    let mut entry = made.entry();
    entry.notes = Order { seed: made.seed, difficulty, style: None }.provenance(1);
    pack.title = title(difficulty);
    pack.entries.push(entry);
    Some(pack)
}

/// Appends the levels that the file lacks. What it holds stays, whoever wrote it.
pub fn keep(
    pack: &Pack,
    difficulty: Difficulty,
    folders: &Folders,
    warnings: &mut Vec<StoreError>,
) -> Result<(), StoreError> {
    let path = path(difficulty, folders);
    let _lock = document::lock(&folders.data)?;
    let mut bytes = match fs::read(&path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        Err(error) => return Err(StoreError::Read { path, cause: error.kind() }),
    };
    let stored = match read_pack("", &bytes) {
        // More text can be added only to text in the same encoding.
        Ok(stored) if str::from_utf8(&bytes).is_ok_and(|text| !text.contains('\0')) => stored,
        _ if bytes.is_empty() => Pack::default(),
        _ => {
            match document::keep_aside(&path) {
                aside @ StoreError::Damaged(_) => warnings.push(aside),
                error => return Err(error),
            }
            bytes.clear();
            Pack::default()
        }
    };

    let known: HashSet<_> = stored.playable().map(|(_, level)| level.fingerprint()).collect();
    let new = pack.playable().filter(|(_, level)| !known.contains(&level.fingerprint()));
    let addition = Pack {
        title: if bytes.is_empty() { title(difficulty) } else { String::new() },
        entries: new.map(|(index, _)| pack.entries[index].clone()).collect(),
        ..Pack::default()
    };
    if !bytes.is_empty() && !bytes.ends_with(b"\n") {
        bytes.push(b'\n');
    }
    write_sok(&addition, &mut bytes).map_err(StoreError::writing(&path))?;
    document::write_atomically(&path, &bytes)
}
