//! Adding packs to the player's library.

use std::sync::Arc;

use bevy::prelude::*;

use super::{LoadPack, OpenPack, StartLevel};
use crate::formats::{Pack, Source};
use crate::game::notice::{Notice, warn_of};
use crate::game::platform::{HoldsInput, Job, JobName, UserFolders};
use crate::game::saving::Progress;
use crate::skin::picture_at;
use crate::store::packs::{ImportError, Imported, PackId, file_stem, import};
use crate::store::{Owner, backup};
use crate::text::{ToPhrase, pack_title, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|request: On<ImportPack>, mut commands: Commands| {
        commands.run_system_cached_with(start_import, (request.0.clone(), Then::Play));
    })
    .add_observer(|request: On<KeepPack>, mut commands: Commands| {
        commands.run_system_cached_with(start_import, (request.0.clone(), Then::Stay));
    })
    .add_observer(finish_import);
}

/// Adds the pack to the library and plays it. If it cannot be read, the game stays as it is.
#[derive(Event, Clone)]
pub(crate) struct ImportPack(pub Source);

/// Adds it, and leaves the player where they are.
#[derive(Event)]
pub(crate) struct KeepPack(pub Source);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Then {
    Play,
    Stay,
}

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
struct ImportEnded(Outcome, Source, Then);

enum Outcome {
    Pack(Result<Box<Imported>, ImportError>),
    Backup,
    Picture(Arc<[u8]>),
}

fn start_import(
    In((source, then)): In<(Source, Then)>,
    folders: Res<UserFolders>,
    mut commands: Commands,
) {
    let folders = folders.0.clone();
    // A large pack that is here already most likely has the same name.
    let reads = Some(folders.library().join(file_stem(&source.name())));
    let work = move || {
        let outcome = match picture_at(&source) {
            Some(bytes) => Outcome::Picture(bytes.into()),
            None if backup::is_at(&source) => Outcome::Backup,
            None => Outcome::Pack(import(&source, Owner::Others, &folders).map(Box::new)),
        };
        ImportEnded(outcome, source, then)
    };
    commands.spawn((JobName(tr!("job-adding-the-pack")), HoldsInput, Job::reading(reads, work)));
}

fn finish_import(
    mut ended: On<ImportEnded>,
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    let ImportEnded(outcome, source, then) = ended.event_mut();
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
            commands.trigger(Notice::warning(tr!("import-not-kept", cause = *error)));
            let id = if let Source::Path(path) = source {
                PackId::Path(path.clone())
            } else {
                PackId::Piped
            };
            (id, Some(source.clone()))
        }
        Err(error) => return commands.trigger(Notice::warning(error.to_phrase())),
    };
    match then {
        Then::Play => commands.trigger(OpenPack { id, source, start: StartLevel::FirstUnsolved }),
        Then::Stay => commands.trigger(LoadPack { source, ..LoadPack::new(id) }),
    }
}

fn announce(imported: &Imported, commands: &mut Commands) {
    let Imported { pack, is_new, pars, warnings, .. } = imported;
    let (label, playable) = (pack_title(pack.label()).short(), pack.playable().count());
    let news = match (is_new, pars.len()) {
        (true, _) => tr!("import-added", pack = label, levels = playable),
        (false, 0) => tr!("import-known", pack = label),
        (false, levels) => tr!("import-gained", pack = label, levels = levels),
    };
    commands.trigger(Notice::info(news));

    if let Some(problem) = pack.problems().next() {
        let levels = pack.entries.len() - playable;
        commands.trigger(Notice::warning(tr!(
            "import-unplayable",
            levels = levels,
            problem = problem
        )));
    }
    if let Some(skipped) = pack.skipped.first() {
        let files = pack.skipped.len();
        commands.trigger(Notice::warning(tr!("import-left-out", files = files, cause = skipped)));
    }
    warn_of(warnings, commands);
}
