use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::document::{self, VERSION};
use super::packs::PackId;
use super::{Folders, StoreError};
use crate::formats::Pack;
use crate::puzzle::Level;

/// The level that was open last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    version: u32,
    pub pack: PackId,
    /// Counted from 1.
    level: usize,
    fingerprint: String,
}

impl Place {
    pub fn new(pack: PackId, index: usize, level: &Level) -> Self {
        Self {
            version: VERSION,
            pack,
            level: index + 1,
            fingerprint: level.fingerprint().to_string(),
        }
    }

    /// Finds the level again, even if the pack has been reordered.
    pub fn index_in(&self, pack: &Pack) -> Option<usize> {
        let same = pack
            .playable()
            .filter(|(_, level)| level.fingerprint().to_string() == self.fingerprint);
        same.map(|(index, _)| index).min_by_key(|index| self.level.abs_diff(index + 1))
    }

    pub fn load(folders: &Folders) -> Result<Option<Self>, StoreError> {
        document::load(&path(folders))
    }

    pub(super) fn save(
        &self,
        folders: &Folders,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        document::replace(&path(folders), self, warnings)
    }
}

fn path(folders: &Folders) -> PathBuf {
    folders.data.join("place.ron")
}
