//! Where **Continue** returns to.

use std::path::PathBuf;

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::document::{self, Document, VERSION};
use super::error::StoreError;
use super::fields::Fields;
use super::folders::Folders;
use super::packs::PackId;
use crate::formats::Pack;
use crate::puzzle::{Fingerprint, Level};

/// The level that was open last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    version: u32,
    /// The pack that it is in.
    pub(crate) pack: PackId,
    /// Counted from 1.
    level: usize,
    /// Empty if damage took it.
    fingerprint: String,
    /// Where to go once this pack is gone or its day is solved: the place before, and then the one
    /// in the campaign.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Place>,
}

impl Place {
    /// `index` is the level's position among the pack's entries, from 0.
    pub(crate) fn new(pack: PackId, index: usize, level: &Level) -> Self {
        Self {
            version: VERSION,
            pack,
            level: index + 1,
            fingerprint: level.fingerprint().to_string(),
            earlier: Vec::new(),
        }
    }

    /// This place, for a player who comes to it from `last`.
    pub(crate) fn after(self, last: Option<&Self>) -> Self {
        let can_return = |place: &&Self| {
            !self.pack.is_bundled() && place.pack != self.pack && place.pack != PackId::Daily
        };
        let mut before = last.into_iter().flat_map(Self::trail).filter(can_return);
        let mut earlier = Vec::from_iter(before.next());
        earlier.extend(before.find(|place| place.pack.is_bundled()));
        let alone = |place: &Self| Self { earlier: Vec::new(), ..place.clone() };
        Self { earlier: earlier.into_iter().map(alone).collect(), ..self.clone() }
    }

    pub(crate) fn board(&self) -> Option<Fingerprint> {
        Fingerprint::from_hex(&self.fingerprint)
    }

    /// This place, and then the earlier ones.
    pub(crate) fn trail(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.earlier)
    }

    /// The latest of those that passes, with the others that do.
    pub(crate) fn keeping(&self, passes: impl Fn(&PackId) -> bool) -> Option<Self> {
        let mut kept = self.trail().filter(|place| passes(&place.pack)).cloned();
        let first = kept.next()?;
        Some(Self { earlier: kept.collect(), ..first })
    }

    /// Finds the level again, even if the pack has been reordered.
    pub(crate) fn index_in(&self, pack: &Pack) -> Option<usize> {
        let same = pack.playable().filter(|(_, level)| {
            self.fingerprint.is_empty() || level.fingerprint().to_string() == self.fingerprint
        });
        same.map(|(index, _)| index).min_by_key(|index| self.level.abs_diff(index + 1))
    }

    /// `None` if there is none, or if its pack cannot be read from the file.
    pub(crate) fn load(folders: &Folders, warnings: &mut Vec<StoreError>) -> Option<Self> {
        document::load(&PlaceFile(folders), warnings)
    }

    pub(super) fn save(
        &self,
        folders: &Folders,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        document::update(&PlaceFile(folders), warnings, |_| self.clone())
    }
}

pub(super) struct PlaceFile<'a>(pub(super) &'a Folders);

impl Document for PlaceFile<'_> {
    type Contents = Place;

    fn path(&self) -> PathBuf {
        self.0.data.join("place.ron")
    }

    fn lock_folder(&self) -> PathBuf {
        self.0.data.clone()
    }

    fn read(&self, fields: &mut Fields) -> Option<Place> {
        let level = fields.take("level").unwrap_or(1);
        let fingerprint = fields.take("fingerprint").unwrap_or_default();
        let earlier = fields.take("earlier").unwrap_or_default();
        let Some(pack) = fields.take("pack") else {
            fields.reject("pack");
            return None;
        };
        Some(Place { version: VERSION, pack, level, fingerprint, earlier })
    }

    fn to_text(place: &Place) -> ron::Result<String> {
        ron::ser::to_string_pretty(place, PrettyConfig::default().compact_arrays(true))
    }
}
