//! Adding packs to the player's library, and taking them out again.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::catalog::{Listing, PackCatalog};
use super::{OpenPack, ScanForPacks, Start};
use crate::formats::{Pack, Source};
use crate::game::notice::{Notice, warn_of};
use crate::game::platform::{HoldsInput, Job, UserFolders};
use crate::game::play::CurrentLevel;
use crate::game::saving::Progress;
use crate::skin::picture_at;
use crate::store::packs::{ImportError, Imported, PackId, import, remove};
use crate::store::{Owner, StoreError, backup};
use crate::wording::{count, short_name};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_import)
        .add_observer(finish_import)
        .add_observer(start_removal)
        .add_observer(finish_removal);
}

/// Adds the pack to the library and plays it. If it cannot be read, the game stays as it is.
#[derive(Event, Clone)]
pub(crate) struct ImportPack(pub Source);

/// The library has gained a pack, or solutions to one.
#[derive(Event)]
pub(crate) struct PackImported;

/// Takes the pack of this name out of the library.
#[derive(Event, Clone)]
pub(crate) struct RemovePack(pub PathBuf);

/// What was to be imported is no pack, but a backup.
#[derive(Event)]
pub(crate) struct BackupFound(pub Source);

/// What was to be imported is a picture, with these bytes.
#[derive(Event)]
pub(crate) struct PictureFound(pub Source, pub Arc<[u8]>);

/// The pack that is about to open has solutions or saved games for this many levels, and does not
/// say whose they are.
#[derive(Event, Clone)]
pub(crate) struct UnclaimedFound {
    pub id: PackId,
    pub pack: Arc<Pack>,
    pub levels: usize,
}

#[derive(Event)]
struct ImportEnded(Outcome, Source);

enum Outcome {
    Pack(Result<Box<Imported>, ImportError>),
    Backup,
    Picture(Arc<[u8]>),
}

#[derive(Event)]
struct RemovalEnded(Result<(), StoreError>, PackId);

fn start_import(request: On<ImportPack>, folders: Res<UserFolders>, mut commands: Commands) {
    let (source, folders) = (request.0.clone(), folders.0.clone());
    let work = move || {
        let outcome = match picture_at(&source) {
            Some(bytes) => Outcome::Picture(bytes.into()),
            None if backup::is_at(&source) => Outcome::Backup,
            None => Outcome::Pack(import(&source, Owner::Others, &folders).map(Box::new)),
        };
        ImportEnded(outcome, source)
    };
    commands.spawn((Name::new("Adding the pack"), HoldsInput, Job::new(work)));
}

fn finish_import(
    mut ended: On<ImportEnded>,
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    let ImportEnded(outcome, source) = ended.event_mut();
    let result = match outcome {
        Outcome::Pack(result) => result,
        Outcome::Backup => return commands.trigger(BackupFound(source.clone())),
        Outcome::Picture(bytes) => {
            return commands.trigger(PictureFound(source.clone(), bytes.clone()));
        }
    };
    let (id, source) = match result {
        Ok(imported) => {
            announce(imported, &mut commands);
            progress.merge(imported.solutions.drain(..).chain(imported.pars.drain(..)));
            commands.trigger(PackImported);
            if imported.unclaimed > 0 {
                let (id, pack) =
                    (imported.id.clone(), Arc::new(std::mem::take(&mut imported.pack)));
                commands.trigger(UnclaimedFound { id, pack, levels: imported.unclaimed });
            }
            (imported.id.clone(), None)
        }
        Err(ImportError::Store(error)) => {
            commands
                .trigger(Notice::warning(format!("The pack can be played, but not kept: {error}")));
            let id = if let Source::Path(path) = source {
                PackId::Path(path.clone())
            } else {
                PackId::Piped
            };
            (id, Some(source.clone()))
        }
        Err(error) => return commands.trigger(Notice::warning(error.to_string())),
    };
    commands.trigger(OpenPack { id, source, start: Start::FirstUnsolved });
}

fn announce(imported: &Imported, commands: &mut Commands) {
    let Imported { pack, is_new, solutions, pars, warnings, .. } = imported;
    let (label, playable) = (short_name(pack.label()), pack.playable().count());
    let mut news = match is_new {
        true => format!("Added {label} to your packs: {}", count(playable, "level")),
        false => format!("{label} is among your packs already"),
    };
    if let solved @ 1.. = solutions.iter().filter(|own| own.is_solved()).count() {
        news += &format!(", with your solutions to {solved}");
    }
    if !pars.is_empty() {
        news += &format!(". It has gained solutions to {}", count(pars.len(), "level"));
    }
    commands.trigger(Notice::info(news));

    if let Some(problem) = pack.problems().next() {
        let levels = count(pack.entries.len() - playable, "level");
        commands.trigger(Notice::warning(format!("{levels} cannot be played; {problem}")));
    }
    if let Some(skipped) = pack.skipped.first() {
        let files = count(pack.skipped.len(), "file");
        commands.trigger(Notice::warning(format!("{files} left out; {skipped}")));
    }
    warn_of(warnings, commands);
}

fn start_removal(request: On<RemovePack>, folders: Res<UserFolders>, mut commands: Commands) {
    let (name, folders) = (request.0.clone(), folders.0.clone());
    let work = move || RemovalEnded(remove(&name, &folders), PackId::Library(name));
    commands.spawn((Name::new("Removing the pack"), HoldsInput, Job::new(work)));
}

fn finish_removal(
    ended: On<RemovalEnded>,
    mut catalog: ResMut<PackCatalog>,
    current: Option<Res<CurrentLevel>>,
    mut commands: Commands,
) {
    if let Err(error) = &ended.0 {
        return warn_of(std::slice::from_ref(error), &mut commands);
    }
    catalog.entry(&ended.1).listing = Listing::Gone;
    catalog.drop_gone(current.as_deref());
    // A scan that began before the removal would bring the pack back.
    commands.trigger(ScanForPacks);
}
