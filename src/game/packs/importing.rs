//! Adding packs to the player's library.

use std::sync::Arc;

use bevy::prelude::*;

use super::{OpenPack, StartLevel};
use crate::formats::{Pack, Source};
use crate::game::notice::{Notice, warn_of};
use crate::game::platform::{HoldsInput, Job, UserFolders};
use crate::game::saving::Progress;
use crate::skin::picture_at;
use crate::store::packs::{ImportError, Imported, PackId, file_stem, import};
use crate::store::{Owner, backup};
use crate::wording::{count, short_name};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_import).add_observer(finish_import);
}

/// Adds the pack to the library and plays it. If it cannot be read, the game stays as it is.
#[derive(Event, Clone)]
pub(crate) struct ImportPack(pub Source);

/// The library has gained a pack, or solutions to one.
#[derive(Event)]
pub(crate) struct PackImported;

/// What was to be imported is no pack, but a backup.
#[derive(Event)]
pub(crate) struct BackupFound(pub Source);

/// What was to be imported is a picture, with these bytes.
#[derive(Event)]
pub(crate) struct PictureFound(pub Source, pub Arc<[u8]>);

/// The pack that is about to open has solutions or saved games for this many levels, which may
/// be the player's.
#[derive(Event, Clone)]
pub(crate) struct UnclaimedFound {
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

fn start_import(request: On<ImportPack>, folders: Res<UserFolders>, mut commands: Commands) {
    let (source, folders) = (request.0.clone(), folders.0.clone());
    // A large pack that is here already most likely has the same name.
    let reads = Some(folders.library().join(file_stem(&source.name())));
    let work = move || {
        let outcome = match picture_at(&source) {
            Some(bytes) => Outcome::Picture(bytes.into()),
            None if backup::is_at(&source) => Outcome::Backup,
            None => Outcome::Pack(import(&source, Owner::Others, &folders).map(Box::new)),
        };
        ImportEnded(outcome, source)
    };
    commands.spawn((Name::new("Adding the pack"), HoldsInput, Job::reading(reads, work)));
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
            progress.merge(imported.stored.drain(..));
            commands.trigger(PackImported);
            if imported.unclaimed > 0 {
                let pack = Arc::new(std::mem::take(&mut imported.pack));
                commands.trigger(UnclaimedFound { pack, levels: imported.unclaimed });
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
    commands.trigger(OpenPack { id, source, start: StartLevel::FirstUnsolved });
}

fn announce(imported: &Imported, commands: &mut Commands) {
    let Imported { pack, is_new, pars, warnings, .. } = imported;
    let (label, playable) = (short_name(pack.label()), pack.playable().count());
    let mut news = match is_new {
        true => format!("Added {label} to your packs: {}", count(playable, "level")),
        false => format!("{label} is among your packs already"),
    };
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
