//! Packs that only ever grow: one for each difficulty of endless mode, and one for the daily puzzles.

use std::collections::HashSet;
use std::path::PathBuf;

use crate::formats::{Pack, read_pack, write_sok};
use crate::generator::Difficulty;
use crate::store::error::Damage;
use crate::store::{Folders, StoreError, disk, document};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Growing {
    Endless(Difficulty),
    Daily,
}

impl Growing {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Difficulty::ALL.map(Self::Endless).into_iter().chain([Self::Daily])
    }

    /// It names the file too, so it stays English.
    pub(crate) fn title(self) -> String {
        match self {
            Self::Endless(difficulty) => format!("Endless {difficulty}"),
            Self::Daily => "Daily".to_owned(),
        }
    }

    pub(in crate::store) fn file_name(self) -> String {
        format!("{}.sok", self.title())
    }

    pub(in crate::store) fn path(self, folders: &Folders) -> PathBuf {
        folders.endless().join(self.file_name())
    }

    /// Appends the levels that the file lacks. What it holds stays, whoever wrote it.
    pub(in crate::store) fn keep(
        self,
        pack: &Pack,
        folders: &Folders,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let (path, lock) = (self.path(folders), disk::lock(&folders.data)?);
        let bytes = disk::read(&path)?.unwrap_or_default();
        let stored = read_pack("", &bytes);
        // More text can be added only to text in the same encoding. Anything else is written afresh.
        let can_append =
            stored.is_ok() && str::from_utf8(&bytes).is_ok_and(|text| !text.contains('\0'));
        let mut addition = Pack { entries: stored.unwrap_or_default().entries, ..Pack::default() };
        let stored_count = addition.entries.len();
        add_missing(&mut addition, pack);

        let mut text = Vec::new();
        if can_append {
            addition.entries.drain(..stored_count);
            text.extend((!bytes.ends_with(b"\n")).then_some(b'\n'));
        } else {
            if !bytes.is_empty() {
                let aside = document::keep_aside(&path, &bytes, &lock)?;
                warnings.push(StoreError::Damaged { aside, damage: Damage::NotAPack });
            }
            addition.title = self.title();
        }
        write_sok(&addition, &mut text).map_err(StoreError::writing(&path))?;
        match can_append {
            true if addition.entries.is_empty() => Ok(()),
            true => disk::append(&path, &text, &lock),
            false => disk::write(&path, &text, &lock),
        }
    }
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
