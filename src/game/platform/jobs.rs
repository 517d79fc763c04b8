//! Work that is too slow for a frame.
//!
//! A job is an entity. Spawn it to start the work, and despawn it to cancel. What the work returns
//! is triggered as an event, so an observer finishes it:
//!
//! ```text
//! commands.spawn((Name::new("Folder listing"), Job::new(move |_| Listed(list(&folder)))));
//! ```

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use bevy::ecs::world::CommandQueue;
use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use crate::game::notice::Notice;
use crate::game::states::FrameSystems;
use crate::solver::Control;

pub(crate) type Work = Box<dyn FnOnce() + Send>;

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
pub(crate) struct Workers(pub Box<dyn Fn(&Name, Work) + Send + Sync>);

#[derive(Component)]
#[require(Name::new("Job"))]
pub(crate) struct Job {
    work: SyncCell<Option<Work>>,
    answer: SyncCell<Receiver<CommandQueue>>,
    control: Control,
}

impl Job {
    /// Long work should pass the [`Control`] to its search, which then stops when cancelled.
    pub(crate) fn new<E: Event<Trigger<'static>: Default>>(
        work: impl FnOnce(Control) -> E + Send + 'static,
    ) -> Self {
        let (sender, receiver) = channel();
        let control = Control::default();
        let shared = control.clone();
        let work = move || {
            // After a panic the sender is dropped unused, which is how `finish` learns of it.
            if let Ok(event) = catch_unwind(AssertUnwindSafe(|| work(shared))) {
                let mut answer = CommandQueue::default();
                answer.push(move |world: &mut World| world.trigger(event));
                sender.send(answer).ok();
            }
        };
        Self { work: SyncCell::new(Some(Box::new(work))), answer: SyncCell::new(receiver), control }
    }

    /// How far its search has got.
    pub(crate) fn control(&self) -> &Control {
        &self.control
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.control.stop();
    }
}

fn start(added: On<Add, Job>, mut jobs: Query<(&Name, &mut Job)>, workers: Res<Workers>) {
    if let Ok((name, mut job)) = jobs.get_mut(added.entity)
        && let Some(work) = job.work.get().take()
    {
        workers.0(name, work);
    }
}

fn finish(mut jobs: Query<(Entity, &Name, &mut Job)>, mut commands: Commands) {
    for (entity, name, mut job) in &mut jobs {
        match job.answer.get().try_recv() {
            Err(TryRecvError::Empty) => {}
            Ok(mut answer) => {
                commands.entity(entity).try_despawn();
                commands.append(&mut answer);
            }
            Err(TryRecvError::Disconnected) => {
                commands.trigger(Notice::warning(format!("{name} failed. You can play on")));
                commands.trigger(JobFailed(entity));
                commands.entity(entity).try_despawn();
            }
        }
    }
}
