//! Taking packs out of the library, bringing them back, and deleting them for good.

use std::path::PathBuf;

use bevy::prelude::*;

use super::catalog::{Listing, PackCatalog};
use super::loading::{MovesPacks, Scan, ScanForPacks};
use crate::game::notice::warn_of;
use crate::game::platform::{HoldsInput, Job, JobName, UserFolders};
use crate::game::play::CurrentLevel;
use crate::store::StoreError;
use crate::store::packs::{PackId, removed};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(finish);
}

/// To the pack whose file has this name.
#[derive(Event, Clone)]
pub(crate) enum ChangeLibrary {
    Remove(PathBuf),
    BringBack(PathBuf),
    DeleteForGood(PathBuf),
}

#[derive(Event)]
struct Ended(ChangeLibrary, Result<(), StoreError>);

fn start(
    request: On<ChangeLibrary>,
    scans: Query<Entity, With<Scan>>,
    folders: Res<UserFolders>,
    mut commands: Commands,
) {
    for scan in &scans {
        commands.entity(scan).despawn();
    }
    let (change, folders) = (request.clone(), folders.0.clone());
    let reads = match &change {
        ChangeLibrary::Remove(name) => Some(folders.library().join(name).with_extension("")),
        ChangeLibrary::BringBack(name) => Some(folders.removed().join(name).with_extension("")),
        ChangeLibrary::DeleteForGood(_) => None,
    };
    let work = move || {
        let result = match &change {
            ChangeLibrary::Remove(name) => removed::remove(name, &folders),
            ChangeLibrary::BringBack(name) => removed::bring_back(name, &folders),
            ChangeLibrary::DeleteForGood(name) => removed::delete_for_good(name, &folders),
        };
        Ended(change, result)
    };
    commands.spawn((
        JobName(tr!("job-changing-your-library")),
        HoldsInput,
        MovesPacks,
        Job::reading(reads, work),
    ));
}

fn finish(
    ended: On<Ended>,
    mut catalog: ResMut<PackCatalog>,
    current: Option<Res<CurrentLevel>>,
    mut commands: Commands,
) {
    match ended.event() {
        Ended(_, Err(error)) => warn_of(std::slice::from_ref(error), &mut commands),
        Ended(ChangeLibrary::Remove(name), _) => {
            catalog.entry(&PackId::Library(name.clone())).listing = Listing::Gone;
            catalog.drop_gone(current.as_deref());
        }
        _ => {}
    }
    commands.trigger(ScanForPacks);
}
