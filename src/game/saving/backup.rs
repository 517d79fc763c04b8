//! Making a backup and restoring one, with all that waits to be saved written first.

use bevy::prelude::*;

use super::{Progress, Saves};
use crate::formats::Source;
use crate::game::notice::{Notice, warn_of};
use crate::game::platform::{HoldsInput, Job, JobName, OfferFile, UserFolders};
use crate::game::preferences::Preferences;
use crate::store::backup::{self, BackupError, Contents};
use crate::store::settings::Settings;
use crate::store::{LevelProgress, Place, ProgressStore, StoreError};
use crate::text::{Phrase, ToPhrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_backup)
        .add_observer(offer)
        .add_observer(start_restore)
        .add_observer(take_restored);
}

#[derive(Event, Clone, Copy)]
pub(crate) struct MakeBackup;

#[derive(Event, Clone)]
pub(crate) struct RestoreBackup(pub Source);

/// The player's files have changed under the game. Progress and settings are up to date again.
#[derive(Event)]
pub(crate) struct BackupRestored;

#[derive(Event)]
struct BackupMade(Result<Vec<u8>, BackupError>);

#[derive(Event)]
struct RestoreEnded {
    result: Result<Contents, Phrase>,
    /// What is stored now. `None` if nothing has changed.
    stored: Option<(Vec<LevelProgress>, Option<Place>, Settings)>,
    warnings: Vec<StoreError>,
}

/// It works while saving fails too, which is when it is needed most.
fn start_backup(
    _: On<MakeBackup>,
    saves: Res<Saves>,
    progress: Res<Progress>,
    folders: Res<UserFolders>,
    mut commands: Commands,
) {
    let (write_waiting, folders) = (saves.writer(), folders.0.clone());
    let reads = Some(folders.data.clone());
    let mut unsaved: Vec<_> =
        progress.levels.values().filter(|known| known.is_played()).cloned().collect();
    let work = move || {
        if write_waiting(&folders).failure.is_none() {
            unsaved.clear();
        }
        BackupMade(backup::backup(&folders, &unsaved).map(|(zip, _)| zip))
    };
    commands.spawn((JobName(tr!("job-making-the-backup")), HoldsInput, Job::reading(reads, work)));
}

fn offer(made: On<BackupMade>, mut commands: Commands) {
    match &made.0 {
        Ok(zip) => commands.trigger(OfferFile {
            stem: "sokoban-backup".into(),
            extension: "zip",
            bytes: zip[..].into(),
        }),
        Err(error) => commands.trigger(Notice::warning(tr!("backup-failed", cause = error))),
    }
}

fn start_restore(
    request: On<RestoreBackup>,
    saves: Res<Saves>,
    folders: Res<UserFolders>,
    mut commands: Commands,
) {
    let (source, write_waiting, folders) = (request.0.clone(), saves.writer(), folders.0.clone());
    let reads = Some(folders.data.clone());
    let work = move || {
        let refused = |cause: Phrase| RestoreEnded {
            result: Err(tr!("restore-failed", cause = cause)),
            stored: None,
            warnings: Vec::new(),
        };
        if let Some(error) = write_waiting(&folders).failure {
            return refused(error.to_phrase());
        }
        let mut warnings = Vec::new();
        let result = match backup::read(&source)
            .and_then(|zip| backup::restore(&zip, &folders, &mut warnings))
        {
            Ok(contents) => Ok(contents),
            Err(BackupError::Store(error)) => Err(tr!("restore-partial", cause = error)),
            Err(error) => return refused(error.to_phrase()),
        };
        let levels = ProgressStore::new(&folders).load_all(&mut warnings);
        let stored =
            (levels, Place::load(&folders, &mut warnings), Settings::load(&folders, &mut warnings));
        RestoreEnded { result, stored: Some(stored), warnings }
    };
    commands.spawn((
        JobName(tr!("job-restoring-the-backup")),
        HoldsInput,
        Job::reading(reads, work),
    ));
}

fn take_restored(
    mut ended: On<RestoreEnded>,
    mut progress: ResMut<Progress>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    if let Some((levels, place, settings)) = ended.stored.take() {
        progress.levels.extend(levels.into_iter().map(|known| (known.level.fingerprint(), known)));
        progress.tallies.clear();
        progress.unread.clear();
        (progress.place, preferences.0) = (place, settings);
        commands.trigger(BackupRestored);
    }
    commands.trigger(match &ended.result {
        Ok(Contents { levels, packs }) => {
            Notice::info(tr!("restored", levels = levels, packs = packs))
        }
        Err(trouble) => Notice::warning(trouble.clone()),
    });
    warn_of(&ended.warnings, &mut commands);
}
