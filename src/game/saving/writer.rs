//! Gets saves to the disk, in a job, and tries again while that fails.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::*;

use super::progress::Progress;
use crate::game::notice::{Notice, StandingWarning, Trouble, warn_of};
use crate::game::platform::{Abilities, BeforeLeaving, Clock, Job, JobName, UserFolders};
use crate::game::states::FrameSystems;
use crate::puzzle::Attempt;
use crate::store::{Folders, Save, SaveQueue, Written};
use crate::text::tr;

/// The least time between two saves of an attempt, so that a run of moves is not a run of writes.
const INTERVAL: Duration = Duration::from_millis(400);
/// A page has no interval, because it may be closed at any moment. But it writes on its only thread,
/// so an attempt that is longer than this waits until the player pauses or leaves.
const LONG_ATTEMPT: usize = 1000;
const PAUSE: Duration = Duration::from_secs(1);
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    let is_page = app.world().resource::<Abilities>().is_page;
    app.insert_resource(Saves { is_page, ..default() })
        .add_observer(report)
        .add_systems(Startup, offer_last_save)
        .add_systems(Update, write_when_due.after(FrameSystems::Follow));
}

/// What has yet to be written.
#[derive(Resource, Default)]
pub(crate) struct Saves {
    queues: Arc<Queues>,
    due: Option<Duration>,
    last_write: Option<Duration>,
    /// A long attempt is due then, unless the player moves again.
    pause_ends: Option<Duration>,
    is_page: bool,
    is_failing: bool,
}

/// There are two, so that a frame never waits for the lock that is held during a write.
#[derive(Default)]
struct Queues {
    waiting: Mutex<SaveQueue>,
    writing: Mutex<SaveQueue>,
}

impl Saves {
    pub(crate) fn now(&mut self, save: Save) {
        lock(&self.queues.waiting).push(save);
        self.write_by(Duration::ZERO);
    }

    pub(crate) fn soon(&mut self, save: Save) {
        lock(&self.queues.waiting).push(save);
        let interval = if self.is_page { Duration::ZERO } else { INTERVAL };
        self.write_by(self.last_write.map_or(Duration::ZERO, |last| last + interval));
    }

    pub(super) fn after_move(&mut self, save: Save, attempt: &Attempt, now: Duration) {
        if self.is_page && attempt.history_length() > LONG_ATTEMPT {
            lock(&self.queues.waiting).push(save);
            self.pause_ends = Some(now + PAUSE);
        } else {
            self.soon(save);
        }
    }

    /// Writes all that waits. It waits for the disk, so call it in a job, or when the game is ending.
    pub(crate) fn writer(&self) -> impl Fn(&Folders) -> Written + use<> {
        let queues = self.queues.clone();
        move |folders| queues.write(folders)
    }

    fn write_by(&mut self, time: Duration) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }
}

impl Queues {
    fn write(&self, folders: &Folders) -> Written {
        let mut writing = lock(&self.writing);
        writing.append(std::mem::take(&mut lock(&self.waiting)));
        writing.write(folders)
    }
}

/// A write that panicked leaves its saves in the queue, and they are still good.
fn lock(queue: &Mutex<SaveQueue>) -> MutexGuard<'_, SaveQueue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What fails then stays in the queue, and is reported by the next write.
fn offer_last_save(saves: Res<Saves>, folders: Res<UserFolders>, mut commands: Commands) {
    let (write, folders) = (saves.writer(), folders.0.clone());
    commands.trigger(BeforeLeaving(Arc::new(move || _ = write(&folders))));
}

#[derive(Component)]
struct SaveJob;

#[derive(Event)]
struct WriteEnded(Written);

fn write_when_due(
    mut saves: ResMut<Saves>,
    jobs: Query<(), With<SaveJob>>,
    folders: Res<UserFolders>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let Some(due) = saves.due.into_iter().chain(saves.pause_ends).min() else { return };
    if !jobs.is_empty() {
        return;
    }
    if clock.now() < due {
        return clock.wake_at(due);
    }
    (saves.due, saves.pause_ends, saves.last_write) = (None, None, Some(clock.now()));
    let (write, folders) = (saves.writer(), folders.0.clone());
    let work = move || WriteEnded(write(&folders));
    commands.spawn((JobName(tr!("job-saving")), SaveJob, Job::new(work)));
}

fn report(
    mut ended: On<WriteEnded>,
    mut saves: ResMut<Saves>,
    mut progress: ResMut<Progress>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Written { warnings, failure, merged } = &mut ended.0;
    progress.merge(merged.drain(..));
    warn_of(warnings, &mut commands);
    let trouble = failure.as_ref().map(|error| tr!("not-saving", cause = error));
    commands.trigger(StandingWarning(Trouble::Saving, trouble));
    if failure.is_some() {
        saves.write_by(clock.now() + RETRY_AFTER);
    } else if saves.is_failing {
        commands.trigger(Notice::info(tr!("saving-again")));
    }
    saves.is_failing = failure.is_some();
}
