//! Reads the stored progress at the start, and again what another copy of the game has changed.
//!
//! One job finds the files that are new. Others then read them, a few at a time, while play goes on.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::{Progress, Saves};
use crate::game::notice::warn_of;
use crate::game::platform::{HoldsInput, Job, JobFailed, JobName, PlayerReturned, UserFolders};
use crate::game::play::CurrentLevel;
use crate::game::preferences::Preferences;
use crate::puzzle::Fingerprint;
use crate::store::settings::Settings;
use crate::store::{LevelProgress, Place, ProgressStore, Stamp, StoreError, merge_copies, tidy};
use crate::text::tr;

/// A browser reads on the page's own thread, so no job may take long.
const SLICE: Duration = Duration::from_millis(30);
/// More than can be read in that time.
const MOST_IN_A_SLICE: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stamps>()
        .add_observer(|_: On<PlayerReturned>, mut commands: Commands| {
            commands.run_system_cached(list)
        })
        .add_observer(take_listed)
        .add_observer(take_slice)
        .add_systems(Startup, list);
}

/// Progress and settings have caught up with what other copies of the game have saved.
#[derive(Event)]
pub(crate) struct CaughtUp {
    /// The level in play has another attempt than the one on the board.
    pub has_moved_on: bool,
}

/// Of each board's file, when it was last listed.
#[derive(Resource, Default)]
struct Stamps(Arc<HashMap<Fingerprint, Stamp>>);

#[derive(Component)]
struct ListJob;

#[derive(Component)]
struct SliceJob;

/// `None` if there is no telling what is on the disk.
#[derive(Event)]
struct Listed(Option<Listing>);

struct Listing {
    stamps: HashMap<Fingerprint, Stamp>,
    changed: Vec<Fingerprint>,
    first: Slice,
    place: Option<Place>,
    settings: Option<Settings>,
}

#[derive(Event, Default)]
struct Slice(Vec<(Fingerprint, Option<LevelProgress>)>, Vec<StoreError>);

impl Slice {
    /// It has at least the first of the boards.
    fn read(boards: &[Fingerprint], store: &ProgressStore) -> Self {
        let (began, mut slice) = (Instant::now(), Self::default());
        for &board in boards {
            slice.0.push((board, store.load(board, &mut slice.1)));
            if began.elapsed() >= SLICE {
                break;
            }
        }
        slice
    }
}

fn list(
    running: Query<(), With<ListJob>>,
    progress: Res<Progress>,
    stamps: Res<Stamps>,
    current: Option<Res<CurrentLevel>>,
    saves: Res<Saves>,
    folders: Res<UserFolders>,
    mut commands: Commands,
) {
    if !running.is_empty() {
        return;
    }
    let (folders, store, before) = (folders.0.clone(), progress.store.clone(), stamps.0.clone());
    let (write_waiting, is_first) = (saves.writer(), !progress.is_listed);
    let in_play = current.map(|current| current.level.fingerprint());
    let work = move || {
        let written = write_waiting(&folders);
        // What is in memory is ahead of the disk then.
        if written.failure.is_some() && !is_first {
            return Listed(None);
        }
        let mut warnings = written.warnings;
        if is_first {
            tidy(&folders);
        }
        merge_copies(&folders, &mut warnings);
        let stamp = |board| Some((board, Stamp::of(&store.path(board))?));
        let stamps: HashMap<_, _> = store.boards().into_iter().filter_map(stamp).collect();
        let mut changed: Vec<_> = stamps.keys().copied().collect();
        changed.retain(|board| before.get(board) != stamps.get(board));
        changed.sort_by_key(|&board| Some(board) != in_play);

        let mut trouble = Vec::new();
        let settings = Some(Settings::load(&folders, &mut trouble));
        let settings = if is_first || !trouble.is_empty() { None } else { settings };
        let place = Place::load(&folders, if is_first { &mut warnings } else { &mut trouble });
        let mut first = Slice::read(&changed, &store);
        first.1.append(&mut warnings);
        Listed(Some(Listing { stamps, changed, first, place, settings }))
    };
    commands
        .spawn((JobName(tr!("job-loading-your-progress")), ListJob, HoldsInput, Job::new(work)))
        .observe(|_: On<JobFailed>, mut commands: Commands| commands.trigger(Listed(None)));
}

fn take_listed(
    mut listed: On<Listed>,
    mut progress: ResMut<Progress>,
    mut stamps: ResMut<Stamps>,
    mut preferences: ResMut<Preferences>,
    current: Option<Res<CurrentLevel>>,
    slices: Query<Entity, With<SliceJob>>,
    mut commands: Commands,
) {
    let was_listed = std::mem::replace(&mut progress.is_listed, true);
    let Some(Listing { stamps: latest, changed, first, place, settings }) = listed.0.take() else {
        return;
    };
    // What one of them has read may be out of date by now.
    slices.iter().for_each(|job| commands.entity(job).try_despawn());
    stamps.0 = Arc::new(latest);
    progress.unread.extend(changed);
    progress.place = place.or(progress.place.take());
    if let Some(stored) = settings {
        // Each window has its own size.
        let settings = Settings { full_screen: preferences.full_screen, ..stored };
        preferences.reborrow().map_unchanged(|own| &mut own.0).set_if_neq(settings);
    }
    let on_board = |progress: &Progress| {
        let known = current.as_ref().and_then(|current| progress.of(&current.level));
        known
            .map(|known| (known.attempt.clone(), known.backward.clone(), known.is_turned))
            .unwrap_or_default()
    };
    let before = on_board(&progress);
    first.0.into_iter().for_each(|(board, stored)| progress.take_read(board, stored));
    if was_listed {
        commands.trigger(CaughtUp { has_moved_on: on_board(&progress) != before });
    }
    commands.trigger(Slice(Vec::new(), first.1));
}

/// Takes in one slice, and starts the next.
fn take_slice(mut slice: On<Slice>, mut progress: ResMut<Progress>, mut commands: Commands) {
    slice.0.drain(..).for_each(|(board, stored)| progress.take_read(board, stored));
    slice.1.append(&mut progress.warnings);
    warn_of(&slice.1, &mut commands);
    let Progress { unread, urgent, store, .. } = &mut *progress;
    urgent.retain(|board| unread.contains(board));
    let next: Vec<_> = urgent.iter().chain(&*unread).take(MOST_IN_A_SLICE).copied().collect();
    if next.is_empty() {
        return;
    }
    let store = store.clone();
    let job = Job::new(move || Slice::read(&next, &store));
    let play_without = |_: On<JobFailed>, mut progress: ResMut<Progress>| progress.unread.clear();
    commands
        .spawn((JobName(tr!("job-loading-your-progress")), SliceJob, job))
        .observe(play_without);
}
