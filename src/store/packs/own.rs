//! The packs of the library that the editor has made, which are the only files that it writes to.
//!
//! They are told by their names. An imported file never gets a name with a second dot.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::PackId;
use super::library::{OWN_ENDING, file_stem, free_name, text_of, visible_names};
use crate::formats::{Entry, Pack, read_pack};
use crate::store::{Folders, StoreError, disk};

/// A level's place in one of those packs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slot {
    /// The name of the pack's file, without its ending. Empty while only its title is known.
    stem: String,
    /// For a pack that does not exist yet.
    pub pack_title: String,
    /// Counted from 0. With none, the level goes last.
    index: Option<usize>,
    /// The rows of the level that is there, by which it is found again. None if it is still to be added.
    board: Vec<String>,
}

impl Slot {
    /// At the end of the pack with that title.
    pub(crate) fn in_new_pack(title: &str) -> Self {
        Self { stem: String::new(), pack_title: title.to_owned(), index: None, board: Vec::new() }
    }

    /// `None` unless the pack is the editor's. With no index, it is at the end.
    pub(crate) fn of(id: &PackId, pack: &Pack, index: Option<usize>) -> Option<Self> {
        let stem = id.own_stem()?.to_owned();
        let board = index.and_then(|index| pack.entries.get(index)).map(rows).unwrap_or_default();
        Some(Self { stem, pack_title: pack.label().to_owned(), index, board })
    }

    pub(crate) fn pack(&self) -> PackId {
        PackId::Library(self.file())
    }

    /// Of the level that is there.
    pub(crate) fn index(&self) -> Option<usize> {
        if self.board.is_empty() { None } else { self.index }
    }

    /// For another level, in the same pack.
    pub(crate) fn at_end(self) -> Self {
        Self { index: None, ..self.vacated() }
    }

    /// The same place, once its level has been taken out.
    pub(crate) fn vacated(self) -> Self {
        Self { board: Vec::new(), ..self }
    }

    pub(crate) fn index_in(&self, pack: &Pack) -> Option<usize> {
        let same = (0..pack.entries.len())
            .filter(|&at| !self.board.is_empty() && rows(&pack.entries[at]) == self.board);
        same.min_by_key(|at| at.abs_diff(self.index.unwrap_or(0)))
    }

    /// Finds the file of the pack with this title, or else a free name. A pack that has been renamed
    /// keeps its file, so the name alone says nothing.
    fn with_file(&self, folders: &Folders) -> Self {
        if !self.stem.is_empty() {
            return self.clone();
        }
        let has_title = |id: &PackId| {
            let pack = id.source(folders).and_then(|source| source.read().ok());
            pack.is_some_and(|pack| pack.title == self.pack_title)
        };
        let names = visible_names(&folders.library()).into_iter();
        let same = names.map(PackId::Library).filter(PackId::is_own).find(has_title);
        let id = same.unwrap_or_else(|| {
            let free = free_name(&folders.library(), &file_stem(&self.pack_title), OWN_ENDING);
            PackId::Library(free.file_name().unwrap_or_default().into())
        });
        Self { stem: id.own_stem().unwrap_or_default().to_owned(), ..self.clone() }
    }

    /// A draft's file may have been edited, and must not lead out of the library.
    fn file(&self) -> PathBuf {
        format!("{}{OWN_ENDING}", self.stem.replace(['/', '\\', ':'], "_")).into()
    }
}

impl PackId {
    /// Whether the editor made it.
    pub(crate) fn is_own(&self) -> bool {
        self.own_stem().is_some()
    }

    fn own_stem(&self) -> Option<&str> {
        let Self::Library(name) = self else { return None };
        name.to_str()?.strip_suffix(OWN_ENDING)
    }
}

/// To the level in a slot.
#[derive(Clone)]
pub(crate) enum PackChange {
    /// It takes the place of the level that is there, or else is added.
    Put(Box<Entry>),
    MoveTo(usize),
    Duplicate,
    Remove,
    RenamePack(String),
}

#[derive(Debug, Error)]
pub(crate) enum OwnPackError {
    #[error("that level is no longer in the pack")]
    Gone,
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// Returns where the level is afterwards. A pack without levels has no file.
pub(crate) fn change(
    slot: &Slot,
    change: PackChange,
    folders: &Folders,
) -> Result<Slot, OwnPackError> {
    let lock = disk::lock(&folders.data)?;
    let slot = &slot.with_file(folders);
    let path = folders.library().join(slot.file());
    let bytes = disk::read(&path)?.unwrap_or_default();
    let new = || Pack { title: slot.pack_title.clone(), ..Pack::default() };
    let mut pack = read_pack(&slot.stem, &bytes).unwrap_or_else(|_| new());
    // Another program has written to it, perhaps what would not be written again.
    if !bytes.is_empty() && bytes != text_of(&pack) {
        disk::write(&free_name(&folders.removed(), &file_stem(&slot.stem), ".sok"), &bytes, &lock)?;
    }
    let index = apply(change, slot, &mut pack).ok_or(OwnPackError::Gone)?;
    match pack.entries.is_empty() {
        true => disk::remove(&path)?,
        false => disk::write(&path, &text_of(&pack), &lock)?,
    }
    Slot::of(&slot.pack(), &pack, Some(index)).ok_or(OwnPackError::Gone)
}

fn apply(change: PackChange, slot: &Slot, pack: &mut Pack) -> Option<usize> {
    let (found, entries) = (slot.index_in(pack), &mut pack.entries);
    let (entry, index) = match change {
        PackChange::Put(entry) => {
            if let Some(at) = found {
                entries.remove(at);
            }
            (*entry, found.or(slot.index).unwrap_or(usize::MAX))
        }
        PackChange::MoveTo(index) => (entries.remove(found?), index),
        PackChange::Duplicate => (entries[found?].clone(), found? + 1),
        PackChange::Remove => return found.inspect(|&at| _ = entries.remove(at)),
        PackChange::RenamePack(title) => {
            pack.title = title;
            return found;
        }
    };
    let index = index.min(entries.len());
    entries.insert(index, entry);
    Some(index)
}

fn rows(entry: &Entry) -> Vec<String> {
    entry.draft().map(|draft| draft.rows()).unwrap_or_default()
}
