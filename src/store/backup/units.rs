//! The files of a folder, in the groups that go together: a pack, a draft, a picture.

use std::collections::BTreeMap;
use std::path::Path;

use super::Files;
use crate::store::disk::{self, Lock};
use crate::store::error::StoreError;
use crate::store::packs::library::split_name;

const SOLUTION: &str = ".sol";

/// One file, a file `a.sok` with its `a.sol`, or the files of a folder.
pub(super) struct Unit {
    pub stem: String,
    /// Of the main file, or `/` for a folder.
    pub ending: String,
    /// By what follows the stem in their names.
    parts: Files,
}

impl Unit {
    pub(super) fn all_in(files: Files) -> Vec<Self> {
        let (solutions, others): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|(name, _)| name.ends_with(SOLUTION));
        let mut units = BTreeMap::<(String, String), Files>::new();
        for (name, bytes) in others.into_iter().chain(solutions) {
            let (stem, ending) = match name.split_once('/') {
                Some((folder, _)) => (folder, "/"),
                None => split_name(&name),
            };
            let mut key = (stem.to_owned(), ending.to_owned());
            if ending == SOLUTION
                && let Some(level) = units.keys().find(|(known, end)| known == stem && end != "/")
            {
                key = level.clone();
            }
            units.entry(key).or_default().insert(name[stem.len()..].to_owned(), bytes);
        }
        units.into_iter().map(|((stem, ending), parts)| Self { stem, ending, parts }).collect()
    }

    /// Of its main file, or of its folder with a `/`.
    pub(super) fn name(&self) -> String {
        format!("{}{}", self.stem, self.ending)
    }

    /// `None` unless it is one file.
    pub(super) fn bytes(&self) -> Option<&[u8]> {
        if self.parts.len() == 1 { self.parts.get(&self.ending).map(Vec::as_slice) } else { None }
    }

    /// Whether it has all that the other has, under whatever name.
    pub(super) fn holds(&self, other: &Self) -> bool {
        match other.bytes() {
            Some(bytes) => self.parts.get(&self.ending).is_some_and(|own| own == bytes),
            None => other.parts.iter().all(|(rest, bytes)| self.parts.get(rest) == Some(bytes)),
        }
    }

    /// Writes it under its own name, or with a number if that is taken. Returns the name.
    pub(super) fn write(&self, folder: &Path, lock: &Lock) -> Result<String, StoreError> {
        let is_free = |stem: &String| {
            let mut tops = self.parts.keys().filter_map(|rest| rest.split('/').next());
            !tops.any(|top| disk::exists(&folder.join(format!("{stem}{top}"))))
        };
        let numbered = (2..u32::MAX).map(|number| format!("{} {number}", self.stem));
        let stem =
            [self.stem.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        for (rest, bytes) in &self.parts {
            disk::write(&folder.join(format!("{stem}{rest}")), bytes, lock)?;
        }
        Ok(stem + &self.ending)
    }

    pub(super) fn delete(&self, folder: &Path) -> Result<(), StoreError> {
        if self.ending == "/" {
            return disk::delete(&folder.join(&self.stem));
        }
        self.parts
            .keys()
            .try_for_each(|rest| disk::delete(&folder.join(format!("{}{rest}", self.stem))))
    }
}
