//! Work that is too slow for a frame.
//!
//! A job is an entity. Spawn it to start the work, and despawn it to cancel. What the work returns
//! is triggered as an event, so an observer finishes it:
//!
//! ```text
//! commands.spawn((JobName(tr!("job-listing-the-folder")), Job::new(move || Listed(list(&folder)))));
//! ```

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use crate::game::notice::Notice;
use crate::game::states::FrameSystems;
use crate::search::Search;
use crate::solver::Control;
use crate::text::{Phrase, tr};

/// Takes the text of a search's answer.
pub(super) type Finish = Box<dyn FnOnce(&str) + Send>;

/// Triggers the event that a job has returned.
type Answer = Box<dyn FnOnce(&mut Commands) + Send>;

/// What a job does. If it is dropped before it is done, the job has failed.
pub(crate) enum Work {
    Plain {
        run: Box<dyn FnOnce() + Send>,
        #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a disk is at hand"))]
        reads: Option<PathBuf>,
    },
    /// `ask` gives the text of the question. The platform finds the answer wherever it can.
    Search { ask: Box<dyn FnOnce() -> String + Send>, finish: Finish, control: Control },
}

impl Work {
    /// Does it all on this thread. After a panic the work is dropped, which is how `finish` learns of it.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn run(self) {
        let run = || match self {
            Self::Plain { run, .. } => run(),
            Self::Search { ask, finish, control } => {
                if let Ok(answer) = crate::search::answer(&ask(), control) {
                    finish(&answer);
                }
            }
        };
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(run)).ok();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_systems(Update, finish.in_set(FrameSystems::Gather));
}

/// Presses wait in their queue while any entity has this. They were meant for what comes next.
#[derive(Component, Default)]
pub(crate) struct HoldsInput;

/// The work panicked. The player has been told, and the entity is about to go.
#[derive(EntityEvent)]
pub(crate) struct JobFailed(pub Entity);

/// Runs a job's work off the frame's path, and then wakes the game. The platform supplies it.
#[derive(Resource)]
pub(crate) struct Workers(pub Box<dyn Fn(Work) + Send + Sync>);

/// What the player is told has failed, if the job does.
#[derive(Component, Default)]
pub(crate) struct JobName(pub Phrase);

#[derive(Component)]
#[require(Name::new("Job"), JobName)]
pub(crate) struct Job {
    work: SyncCell<Option<Work>>,
    answer: SyncCell<Receiver<Answer>>,
    control: Control,
    #[cfg(feature = "testing")]
    pub is_search: bool,
}

impl Job {
    /// For work that is short, or that needs the player's files.
    pub(crate) fn new<E: Event<Trigger<'static>: Default>>(
        work: impl FnOnce() -> E + Send + 'static,
    ) -> Self {
        Self::reading(None, work)
    }

    /// For work that reads the packs whose paths begin so. A browser must fetch large ones first.
    pub(crate) fn reading<E: Event<Trigger<'static>: Default>>(
        reads: Option<PathBuf>,
        work: impl FnOnce() -> E + Send + 'static,
    ) -> Self {
        Self::with(|sender, _| Work::Plain { run: Box::new(move || send(&sender, work())), reads })
    }

    /// For the solver and the generator, which stop when the job is cancelled.
    pub(crate) fn search<S: Search, E: Event<Trigger<'static>: Default>>(
        prepare: impl FnOnce() -> S + Send + 'static,
        finish: impl FnOnce(S::Answer) -> E + Send + 'static,
    ) -> Self {
        Self::with(|sender, control| Work::Search {
            ask: Box::new(|| ron::to_string(&prepare().question()).unwrap_or_default()),
            finish: Box::new(move |text| {
                if let Ok(answer) = ron::from_str(text) {
                    send(&sender, finish(answer));
                }
            }),
            control,
        })
    }

    fn with(work: impl FnOnce(Sender<Answer>, Control) -> Work) -> Self {
        let ((sender, receiver), control) = (channel(), Control::default());
        let work = work(sender, control.clone());
        Self {
            #[cfg(feature = "testing")]
            is_search: matches!(work, Work::Search { .. }),
            work: SyncCell::new(Some(work)),
            answer: SyncCell::new(receiver),
            control,
        }
    }

    /// How far its search has got.
    pub(crate) fn control(&self) -> &Control {
        &self.control
    }
}

fn send<E: Event<Trigger<'static>: Default>>(sender: &Sender<Answer>, event: E) {
    sender.send(Box::new(move |commands| commands.trigger(event))).ok();
}

impl Drop for Job {
    fn drop(&mut self) {
        self.control.stop();
    }
}

fn start(added: On<Add, Job>, mut jobs: Query<&mut Job>, workers: Res<Workers>) {
    if let Ok(mut job) = jobs.get_mut(added.entity)
        && let Some(work) = job.work.get().take()
    {
        workers.0(work);
    }
}

fn finish(mut jobs: Query<(Entity, &JobName, &mut Job)>, mut commands: Commands) {
    for (entity, name, mut job) in &mut jobs {
        match job.answer.get().try_recv() {
            Err(TryRecvError::Empty) => {}
            Ok(answer) => {
                commands.entity(entity).try_despawn();
                answer(&mut commands);
            }
            Err(TryRecvError::Disconnected) => {
                commands.trigger(Notice::warning(tr!("job-failed", job = name.0)));
                commands.trigger(JobFailed(entity));
                commands.entity(entity).try_despawn();
            }
        }
    }
}
