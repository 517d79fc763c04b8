//! Fills the catalogue, and keeps it in step with the disk.
//!
//! A job first locates a pack. One file then loads through the asset server. A folder, a set of
//! files or a paste has no one path, so a second job reads it, and it goes in by `Assets::add`.

use std::path::PathBuf;
use std::time::SystemTime;

use bevy::asset::AssetLoadFailedEvent;
use bevy::prelude::*;

use super::catalog::{CatalogEntry, Listing, PackCatalog};
use crate::formats::Source;
use crate::game::assets::{LevelPack, PackError, failure_text, load_from_disk};
use crate::game::platform::{Clock, HoldsInput, Job, JobFailed, UserFolders, absolute, modified};
use crate::game::play::CurrentLevel;
use crate::game::states::FrameSystems;
use crate::store::packs::{PackId, installed};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(locate)
        .add_observer(scan)
        .add_observer(update_listing)
        .add_observer(read)
        .add_observer(take_read)
        .add_observer(give_up)
        .add_observer(|_: On<PackLoaded>, mut commands: Commands| commands.run_system_cached(sort))
        .add_systems(Update, follow_server.in_set(FrameSystems::Gather));
}

/// Puts a pack in the catalogue, or brings it up to date.
#[derive(Event)]
pub(crate) struct LoadPack {
    pub(super) id: PackId,
    /// For a pack that its id alone does not lead to.
    pub(super) source: Option<Source>,
    /// It is read again even if its time of change is the same.
    pub(super) is_stale: bool,
}

impl LoadPack {
    pub(crate) fn new(id: PackId) -> Self {
        Self { id, source: None, is_stale: false }
    }
}

/// Looks again at the library and the system's collections.
#[derive(Event)]
pub(crate) struct ScanForPacks;

/// A pack has been read, or has failed to be.
#[derive(Event)]
pub(super) struct PackLoaded;

#[derive(Component)]
struct PackJob(PackId);

#[derive(Component)]
struct Scan;

/// What the disk says of a pack, short of reading it.
#[derive(Event)]
struct Located {
    id: PackId,
    /// `None` if nothing is left of it.
    source: Option<Source>,
    name: String,
    lone_file: Option<PathBuf>,
    modified: Option<SystemTime>,
    is_stale: bool,
}

#[derive(Event)]
struct Scanned(Vec<Located>);

#[derive(Event)]
struct PackRead(PackId, Option<Result<LevelPack, PackError>>);

impl Located {
    fn new(id: PackId, source: Option<Source>) -> Self {
        Self {
            id,
            name: source.as_ref().map(Source::name).unwrap_or_default(),
            lone_file: source.as_ref().and_then(Source::lone_file).and_then(absolute),
            modified: source.as_ref().and_then(path_of).and_then(|path| modified(&path)),
            source,
            is_stale: false,
        }
    }
}

fn path_of(source: &Source) -> Option<PathBuf> {
    if let Source::Path(path) = source { Some(path.clone()) } else { None }
}

/// What is in memory is all there is of such a pack, or is ahead of its file.
fn needs_no_disk(entry: &CatalogEntry) -> bool {
    entry.handle.is_some()
        && matches!(
            entry.id,
            PackId::Bundled(_) | PackId::Endless(_) | PackId::Daily | PackId::Piped
        )
}

fn locate(
    mut request: On<LoadPack>,
    mut catalog: ResMut<PackCatalog>,
    folders: Res<UserFolders>,
    mut commands: Commands,
) {
    let (id, source, is_stale) = (request.id.clone(), request.source.take(), request.is_stale);
    let entry = catalog.entry(&id);
    if needs_no_disk(entry) && !is_stale {
        return;
    }
    entry.is_locating = true;
    let (job, folders) = (PackJob(id.clone()), folders.0.clone());
    let work = move || {
        let source = source.or_else(|| id.source(&folders));
        Located { is_stale, ..Located::new(id, source) }
    };
    commands.spawn((Name::new("Finding the pack"), job, Job::new(work)));
}

fn scan(
    _: On<ScanForPacks>,
    earlier: Query<Entity, With<Scan>>,
    folders: Res<UserFolders>,
    mut commands: Commands,
) {
    for job in &earlier {
        commands.entity(job).despawn();
    }
    let folders = folders.0.clone();
    let locate = |(id, source)| Located::new(id, Some(source));
    let work = move || Scanned(installed(&folders).into_iter().map(locate).collect());
    commands.spawn((Name::new("Looking for packs"), Scan, HoldsInput, Job::new(work)));
}

fn update_listing(
    mut scanned: On<Scanned>,
    mut catalog: ResMut<PackCatalog>,
    assets: Res<Assets<LevelPack>>,
    current: Option<Res<CurrentLevel>>,
    mut commands: Commands,
) {
    for entry in catalog.iter_mut() {
        let has_pack = entry.handle.as_ref().is_some_and(|handle| assets.contains(handle));
        let never_loaded = !has_pack && !entry.is_loading();
        if entry.listing == Listing::Installed || never_loaded {
            entry.listing = Listing::Gone;
        }
    }
    for found in &scanned.0 {
        catalog.entry(&found.id).listing = Listing::Installed;
    }
    catalog.drop_gone(current.as_deref());
    for found in scanned.0.drain(..) {
        commands.trigger(found);
    }
    commands.run_system_cached(sort);
}

fn sort(mut catalog: ResMut<PackCatalog>, assets: Res<Assets<LevelPack>>) {
    catalog.sort_by_title(&assets);
}

fn read(
    mut found: On<Located>,
    mut catalog: ResMut<PackCatalog>,
    server: Res<AssetServer>,
    mut commands: Commands,
) {
    let (id, source) = (found.id.clone(), found.source.take());
    let entry = catalog.entry(&id);
    entry.is_locating = false;
    let is_unchanged =
        entry.handle.is_some() && entry.failure.is_none() && entry.modified == found.modified;
    if !found.is_stale && (is_unchanged || needs_no_disk(entry)) {
        return;
    }
    let Some(source) = source else {
        entry.finish(Err("its files are gone".into()));
        return commands.trigger(PackLoaded);
    };
    entry.name.clone_from(&found.name);
    (entry.path, entry.modified, entry.is_reading) = (path_of(&source), found.modified, true);
    if entry.listing == Listing::Gone {
        entry.listing = Listing::Opened;
    }
    if let Some(file) = found.lone_file.take() {
        entry.handle = Some(load_from_disk(&server, file));
    } else {
        let job = PackJob(id.clone());
        let work =
            move || PackRead(id, Some(source.read().map_err(Into::into).and_then(LevelPack::new)));
        commands.spawn((Name::new("Reading the pack"), job, Job::new(work)));
    }
}

fn take_read(
    mut read: On<PackRead>,
    mut catalog: ResMut<PackCatalog>,
    mut assets: ResMut<Assets<LevelPack>>,
    mut commands: Commands,
) {
    let Some(result) = read.1.take() else { return };
    catalog
        .entry(&read.0)
        .finish(result.map(|pack| assets.add(pack)).map_err(|error| error.to_string()));
    commands.trigger(PackLoaded);
}

fn follow_server(
    mut loads: MessageReader<AssetEvent<LevelPack>>,
    mut failures: MessageReader<AssetLoadFailedEvent<LevelPack>>,
    mut catalog: ResMut<PackCatalog>,
    server: Res<AssetServer>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let mut ended = Vec::new();
    for load in loads.read() {
        if let AssetEvent::Added { id } | AssetEvent::Modified { id } = *load {
            ended.push((id, None));
        }
    }
    ended.extend(failures.read().map(|failed| (failed.id, Some(failure_text(&failed.error)))));
    for entry in catalog.iter_mut() {
        let Some(handle) = entry.handle.as_ref().filter(|&handle| server.is_managed(handle)) else {
            continue;
        };
        if let Some((_, failure)) = ended.iter().rfind(|(id, _)| *id == handle.id()) {
            (entry.is_reading, entry.failure) = (false, failure.clone());
            commands.trigger(PackLoaded);
        } else if entry.is_reading {
            clock.wait_for_loading();
        }
    }
}

fn give_up(failed: On<JobFailed>, jobs: Query<&PackJob>, mut catalog: ResMut<PackCatalog>) {
    if let Ok(PackJob(id)) = jobs.get(failed.0) {
        let entry = catalog.entry(id);
        entry.is_locating = false;
        entry.finish(Err("it could not be read".into()));
    }
}
