//! Every pack that the game knows of. It keeps their handles, and `Assets` keeps the packs.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::sequence::Sequence;
use crate::formats::natural_order;
use crate::game::assets::{BundledPacks, LevelPack, PackError};
use crate::game::play::{CurrentLevel, LevelAddress};
use crate::game::saving::BackupRestored;
use crate::game::states::Screen;
use crate::store::Stamp;
use crate::store::packs::{PackId, bundled};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PackCatalog>()
        .add_observer(forget_grown)
        .add_systems(OnExit(Screen::Loading), add_bundled);
}

/// Bundled packs first, in their order, and then the others by title.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct PackCatalog(Vec<CatalogEntry>);

pub(crate) struct CatalogEntry {
    pub id: PackId,
    /// Why it did not load last time. What loaded before that is still there.
    pub failure: Option<PackError>,
    /// For a pack that has no title, or has not loaded.
    pub(super) name: String,
    pub(super) handle: Option<Handle<LevelPack>>,
    pub(super) listing: Listing,
    /// Its file or folder, if it has just one.
    pub(super) path: Option<PathBuf>,
    pub(super) stamp: Option<Stamp>,
    pub(super) is_locating: bool,
    pub(super) is_reading: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listing {
    /// It stays until the game ends.
    Opened,
    /// A scan found it, so a later scan may find it gone.
    Installed,
    /// It is kept, out of sight, only while one of its levels is in play.
    Gone,
}

impl CatalogEntry {
    pub(crate) fn is_loading(&self) -> bool {
        self.is_locating || self.is_reading
    }

    /// Otherwise the game adds levels to it.
    pub(super) fn has_end(&self) -> bool {
        Sequence::of(&self.id).has_end()
    }

    /// The file or folder that its author may be editing.
    pub(super) fn path_to_watch(&self) -> Option<&PathBuf> {
        if self.has_end() { self.path.as_ref() } else { None }
    }

    pub(super) fn finish(&mut self, result: Result<Handle<LevelPack>, PackError>) {
        self.is_reading = false;
        match result {
            Ok(handle) => (self.handle, self.failure) = (Some(handle), None),
            Err(cause) => self.failure = Some(cause),
        }
    }
}

impl PackCatalog {
    /// Adds the entry if there is none.
    pub(crate) fn entry(&mut self, id: &PackId) -> &mut CatalogEntry {
        let at = self.iter().position(|entry| entry.id == *id).unwrap_or(self.len());
        if at == self.len() {
            self.push(CatalogEntry {
                id: id.clone(),
                failure: None,
                name: String::new(),
                handle: None,
                listing: Listing::Opened,
                path: None,
                stamp: None,
                is_locating: false,
                is_reading: false,
            });
        }
        &mut self[at]
    }

    pub(crate) fn sort_by_title(&mut self, assets: &Assets<LevelPack>) {
        fn label<'a>(entry: &'a CatalogEntry, assets: &'a Assets<LevelPack>) -> &'a str {
            let pack = entry.handle.as_ref().and_then(|handle| assets.get(handle));
            pack.map_or(&entry.name, |pack| pack.label())
        }
        self.sort_by(|one, other| match (one.id.is_bundled(), other.id.is_bundled()) {
            (false, false) => natural_order(label(one, assets), label(other, assets)),
            (one, other) => other.cmp(&one),
        });
    }

    pub(crate) fn drop_gone(&mut self, current: Option<&CurrentLevel>) {
        let in_play = current.map(|current| &current.address.pack);
        self.retain(|entry| entry.listing != Listing::Gone || Some(&entry.id) == in_play);
    }
}

/// The catalogue and its packs, for reading.
#[derive(SystemParam)]
pub(crate) struct Packs<'w> {
    catalog: Res<'w, PackCatalog>,
    assets: Res<'w, Assets<LevelPack>>,
}

impl Packs<'_> {
    pub(crate) fn entry(&self, id: &PackId) -> Option<&CatalogEntry> {
        self.catalog.iter().find(|entry| entry.id == *id)
    }

    pub(crate) fn get(&self, id: &PackId) -> Option<&LevelPack> {
        self.assets.get(self.entry(id)?.handle.as_ref()?)
    }

    pub(crate) fn is_loading(&self, id: &PackId) -> bool {
        self.entry(id).is_some_and(CatalogEntry::is_loading)
    }

    pub(crate) fn name(&self, entry: &CatalogEntry) -> Phrase {
        Sequence::pack_name(&entry.id, self.get(&entry.id).map_or(&entry.name, |pack| pack.label()))
    }

    /// `None` if there is no playable level at that address.
    pub(crate) fn level(&self, address: &LevelAddress) -> Option<CurrentLevel> {
        let pack = self.get(&address.pack)?;
        Sequence::level(address.clone(), pack, pack.par(address.index))
    }

    /// What the list of packs shows.
    pub(crate) fn listed(&self) -> Vec<&CatalogEntry> {
        let is_listed = |entry: &&CatalogEntry| {
            // The player can neither mend nor remove what the system has installed.
            let is_of_system =
                entry.listing == Listing::Installed && !matches!(entry.id, PackId::Library(_));
            let is_useless =
                is_of_system && entry.failure.is_some() && self.get(&entry.id).is_none();
            entry.has_end() && entry.listing != Listing::Gone && !is_useless
        };
        self.catalog.iter().filter(is_listed).collect()
    }

    /// Those without an end that have levels so far.
    pub(crate) fn unending(&self) -> Vec<&CatalogEntry> {
        Sequence::unending()
            .filter(|id| self.get(id).is_some())
            .filter_map(|id| self.entry(&id))
            .collect()
    }

    /// Wherever a level may be looked for.
    pub(crate) fn all(&self) -> Vec<&CatalogEntry> {
        [self.listed(), self.unending()].concat()
    }
}

/// Their files may have gained levels.
fn forget_grown(_: On<BackupRestored>, mut catalog: ResMut<PackCatalog>) {
    catalog.retain(|entry| entry.has_end());
}

fn add_bundled(loaded: If<Res<BundledPacks>>, mut catalog: ResMut<PackCatalog>) {
    for pack in bundled() {
        catalog.entry(&pack.id()).handle = loaded.packs.get(pack.file()).cloned();
    }
}
