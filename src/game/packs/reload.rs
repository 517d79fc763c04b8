//! Follows the file of the pack in play, so that an author can edit it beside the game.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;

use super::catalog::Listing;
use super::loading::PackLoaded;
use super::navigation::as_left;
use super::opening::open_when_loaded;
use super::{LoadPack, Packs};
use crate::formats::Pack;
use crate::game::menus::{Menu, MenuStack};
use crate::game::notice::{Notice, StandingWarning, Trouble};
use crate::game::platform::{Clock, FileChanged, WatchFile};
use crate::game::play::{CurrentLevel, GridReplaced, GridRequested, LevelAddress};
use crate::game::saving::Progress;
use crate::game::states::{FrameSystems, Mode};
use crate::text::{Phrase, ToPhrase, tr};

/// An editor may empty a file and then fill it, which is no broken save.
const QUIET: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    let must_compare = |reload: Res<Reload>| reload.must_compare;
    let systems = (read_again, follow_pack.run_if(must_compare.and_then(in_state(Mode::Play))));
    app.init_resource::<Reload>()
        .add_observer(watch)
        .add_observer(|_: On<PackLoaded>, mut reload: ResMut<Reload>| reload.must_compare = true)
        .add_systems(Update, systems.in_set(FrameSystems::Open).before(open_when_loaded));
}

#[derive(Resource, Default)]
struct Reload {
    watched: Option<PathBuf>,
    /// When to read the file again.
    due: Option<Duration>,
    /// The board may no longer be the one that its pack has.
    must_compare: bool,
}

fn watch(
    replaced: On<GridReplaced>,
    current: Option<Res<CurrentLevel>>,
    packs: Packs,
    mut reload: ResMut<Reload>,
    mut commands: Commands,
) {
    commands.trigger(StandingWarning(Trouble::LevelFile, None));
    if replaced.0 == Mode::Replay {
        return;
    }
    let entry = current.and_then(|current| packs.entry(&current.address.pack));
    let entry = entry.filter(|entry| entry.path_to_watch().is_some());
    reload.must_compare = entry.is_some();
    let path = entry.and_then(|entry| entry.path.clone());
    if reload.watched != path {
        reload.watched.clone_from(&path);
        commands.trigger(WatchFile(path));
        // It may have changed while nothing was watching.
        if let Some(entry) = entry {
            commands.trigger(LoadPack::new(entry.id.clone()));
        }
    }
}

fn read_again(
    mut changes: MessageReader<FileChanged>,
    mut reload: ResMut<Reload>,
    current: Option<Res<CurrentLevel>>,
    mode: Res<State<Mode>>,
    packs: Packs,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    if changes.read().count() > 0 {
        reload.due = Some(clock.now() + QUIET);
    }
    if *mode == Mode::Replay {
        return;
    }
    let Some(due) = reload.due else { return };
    if clock.now() < due {
        return clock.wake_at(due);
    }
    reload.due = None;
    if let Some(entry) = current.and_then(|current| packs.entry(&current.address.pack))
        && entry.path.is_some()
        && entry.listing != Listing::Gone
    {
        commands.trigger(LoadPack { is_stale: true, ..LoadPack::new(entry.id.clone()) });
    }
}

fn follow_pack(
    mut reload: ResMut<Reload>,
    mut current: ResMut<CurrentLevel>,
    packs: Packs,
    progress: Res<Progress>,
    mut stack: ResMut<MenuStack>,
    mut grids: MessageWriter<GridRequested>,
    mut commands: Commands,
) {
    reload.must_compare = false;
    let Some(latest) = latest_version(&current, &packs) else { return };
    let trouble =
        latest.as_ref().err().map(|cause| tr!("not-reloaded", cause = cause.clone().capitalised()));
    commands.trigger(StandingWarning(Trouble::LevelFile, trouble));
    match latest {
        Ok(latest) if latest.level == current.level => *current = latest,
        Ok(latest) => {
            grids.write(as_left(latest, &progress));
            commands.trigger(Notice::info(tr!("reloaded")));
            if stack.contains(Menu::Complete) || stack.contains(Menu::Cursor) {
                stack.close_all();
            }
        }
        Err(_) => {}
    }
}

/// The level as its pack now has it, or what is wrong with it. `None` if the pack has no file.
fn latest_version(current: &CurrentLevel, packs: &Packs) -> Option<Result<CurrentLevel, Phrase>> {
    let id = &current.address.pack;
    let entry = packs.entry(id).filter(|entry| entry.path_to_watch().is_some())?;
    if let Some(cause) = &entry.failure {
        return Some(Err(cause.to_phrase()));
    }
    let pack = packs.get(id)?;
    let index = new_index(current, pack);
    let level = packs.level(&LevelAddress { pack: id.clone(), index });
    Some(level.ok_or_else(|| {
        pack.entries[index].problem_at(index).map(|problem| problem.to_phrase()).unwrap_or_default()
    }))
}

/// If levels have come or gone, the board is looked for. Otherwise it is this one that was edited.
fn new_index(current: &CurrentLevel, pack: &Pack) -> usize {
    let (index, count) = (current.address.index, pack.entries.len());
    if current.total == Some(count) {
        return index;
    }
    let same =
        pack.playable().filter(|(_, level)| level.fingerprint() == current.level.fingerprint());
    let nearest = same.map(|(at, _)| at).min_by_key(|at| at.abs_diff(index));
    nearest.unwrap_or(index.min(count - 1))
}
