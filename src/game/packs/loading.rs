//! Fills the catalogue, and keeps it in step with the disk.
//!
//! A job first locates a pack. One file then loads through the asset server. A folder, a set of
//! files or a paste has no one path, so a second job reads it, and it goes in by `Assets::add`.

use std::path::PathBuf;

use bevy::asset::AssetLoadFailedEvent;
use bevy::prelude::*;

use super::catalog::{CatalogEntry, Listing, PackCatalog};
use crate::formats::Source;
use crate::game::assets::{LevelPack, PackError, load_failure, load_from_disk};
use crate::game::platform::{Clock, HoldsInput, Job, JobFailed, JobName, UserFolders, absolute};
use crate::game::play::CurrentLevel;
use crate::game::saving::CaughtUp;
use crate::game::states::FrameSystems;
use crate::store::packs::removed::{self, RemovedPack};
use crate::store::packs::{PackId, installed, unread};
use crate::store::{Folders, Stamp};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RemovedPacks>()
        .add_observer(locate)
        .add_observer(read_changed)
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
pub(super) struct Scan;

/// A job that moves a pack's file. A scan beside it could list the file and then fail to read it, so
/// none runs until this ends.
#[derive(Component)]
pub(super) struct MovesPacks;

/// What the disk says of a pack, short of reading it.
#[derive(Event)]
struct Located {
    id: PackId,
    /// `None` if nothing is left of it.
    source: Option<Source>,
    name: String,
    lone_file: Option<PathBuf>,
    stamp: Option<Stamp>,
    is_stale: bool,
}

#[derive(Event)]
struct Scanned {
    found: Vec<Located>,
    /// With their names. A browser reads these only when they are opened.
    unread: Vec<(PackId, String)>,
    removed: Vec<RemovedPack>,
}

/// As the last scan found them.
#[derive(Resource, Default, Deref)]
pub(crate) struct RemovedPacks(Vec<RemovedPack>);

#[derive(Event)]
struct PackRead(PackId, Option<Result<LevelPack, PackError>>);

impl Located {
    fn new(id: PackId, source: Option<Source>, folders: &Folders) -> Self {
        Self {
            stamp: id.path(folders).and_then(|path| Stamp::of(&path)),
            id,
            name: source.as_ref().map(Source::name).unwrap_or_default(),
            lone_file: source.as_ref().and_then(Source::lone_file).and_then(absolute),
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
        && (matches!(entry.id, PackId::Bundled(_) | PackId::Piped) || !entry.has_end())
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
    let reads = id.path(&folders).map(|path| path.with_extension(""));
    let work = move || {
        let is_removed = matches!(id, PackId::Library(_)) && !id.is_found(&folders);
        let source = if is_removed { source } else { source.or_else(|| id.source(&folders)) };
        Located { is_stale, ..Located::new(id, source, &folders) }
    };
    commands.spawn((JobName(tr!("job-finding-the-pack")), job, Job::reading(reads, work)));
}

/// Another copy of the game may have made levels, or opened another day.
fn read_changed(
    _: On<CaughtUp>,
    catalog: Res<PackCatalog>,
    folders: Res<UserFolders>,
    mut commands: Commands,
) {
    for entry in catalog.iter().filter(|entry| !entry.has_end()) {
        if entry.id.path(&folders).and_then(|path| Stamp::of(&path)) != entry.stamp {
            commands.trigger(LoadPack { is_stale: true, ..LoadPack::new(entry.id.clone()) });
        }
    }
    if catalog.iter().any(|entry| entry.listing == Listing::Installed) {
        commands.trigger(ScanForPacks);
    }
}

fn scan(
    _: On<ScanForPacks>,
    earlier: Query<Entity, With<Scan>>,
    moving: Query<(), With<MovesPacks>>,
    folders: Res<UserFolders>,
    mut commands: Commands,
) {
    if !moving.is_empty() {
        return;
    }
    for job in &earlier {
        commands.entity(job).despawn();
    }
    let folders = folders.0.clone();
    let work = move || {
        let locate = |(id, source)| Located::new(id, Some(source), &folders);
        let found = installed(&folders).into_iter().map(locate).collect();
        Scanned { found, unread: unread(&folders), removed: removed::list(&folders) }
    };
    commands.spawn((JobName(tr!("job-looking-for-packs")), Scan, HoldsInput, Job::new(work)));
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
    for found in &scanned.found {
        catalog.entry(&found.id).listing = Listing::Installed;
    }
    for (id, name) in scanned.unread.drain(..) {
        let entry = catalog.entry(&id);
        (entry.listing, entry.name) = (Listing::Installed, name);
    }
    commands.insert_resource(RemovedPacks(std::mem::take(&mut scanned.removed)));
    catalog.drop_gone(current.as_deref());
    for found in scanned.found.drain(..) {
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
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let (id, source) = (found.id.clone(), found.source.take());
    let entry = catalog.entry(&id);
    entry.is_locating = false;
    let is_unchanged =
        entry.handle.is_some() && entry.failure.is_none() && entry.stamp == found.stamp;
    if !found.is_stale && (is_unchanged || needs_no_disk(entry)) {
        return;
    }
    let Some(source) = source else {
        entry.finish(Err(PackError::Gone));
        if matches!(id, PackId::Library(_)) {
            entry.listing = Listing::Gone;
        }
        return commands.trigger(PackLoaded);
    };
    entry.name.clone_from(&found.name);
    (entry.path, entry.stamp, entry.is_reading) = (path_of(&source), found.stamp.take(), true);
    if entry.listing == Listing::Gone {
        entry.listing = Listing::Opened;
    }
    if let Some(file) = found.lone_file.take() {
        entry.handle = Some(load_from_disk(&server, file));
        clock.wait_for_loading();
    } else {
        let job = PackJob(id.clone());
        let work =
            move || PackRead(id, Some(source.read().map_err(Into::into).and_then(LevelPack::new)));
        commands.spawn((JobName(tr!("job-reading-the-pack")), job, Job::new(work)));
    }
}

fn take_read(
    mut read: On<PackRead>,
    mut catalog: ResMut<PackCatalog>,
    mut assets: ResMut<Assets<LevelPack>>,
    mut commands: Commands,
) {
    let Some(result) = read.1.take() else { return };
    catalog.entry(&read.0).finish(result.map(|pack| assets.add(pack)));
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
    ended.extend(
        failures
            .read()
            .map(|failed| (failed.id, Some(load_failure(&failed.error, PackError::Other)))),
    );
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
        entry.finish(Err(PackError::Unread));
    }
}
