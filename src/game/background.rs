//! Work that is too slow for a frame, and its way back into the world.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, OnceLock};

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;

use super::schedule::Frame;

type Delivery = Box<dyn FnOnce(&mut World) + Send>;

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    let mailbox = Mailbox { sender, wake: Arc::default() };
    app.insert_resource(Background {
        mailbox,
        receiver: Mutex::new(receiver),
        running: 0,
        holding: 0,
    })
    .add_systems(Update, deliver.in_set(Frame::Gather));
}

/// Lets any thread change the world, waking the game if it sleeps.
#[derive(Clone)]
pub struct Mailbox {
    sender: Sender<Delivery>,
    wake: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

impl Mailbox {
    pub fn post(&self, delivery: impl FnOnce(&mut World) + Send + 'static) {
        self.sender.send(Box::new(delivery)).ok();
        if let Some(wake) = self.wake.get() {
            wake();
        }
    }

    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake.set(Box::new(wake)).ok();
    }
}

/// What becomes of presses while a job runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presses {
    GoOn,
    /// They were meant for whatever the job is about to show.
    Wait,
}

#[derive(Resource)]
pub struct Background {
    mailbox: Mailbox,
    receiver: Mutex<Receiver<Delivery>>,
    running: usize,
    holding: usize,
}

impl Background {
    pub fn run<T: Send + 'static>(
        &mut self,
        presses: Presses,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        let holds = usize::from(presses == Presses::Wait);
        self.running += 1;
        self.holding += holds;
        let mailbox = self.mailbox.clone();
        let job = async move {
            let result = work();
            mailbox.post(move |world| {
                let mut background = world.resource_mut::<Self>();
                background.running -= 1;
                background.holding -= holds;
                finish(result, world);
            });
        };
        AsyncComputeTaskPool::get().spawn(job).detach();
    }

    pub fn mailbox(&self) -> Mailbox {
        self.mailbox.clone()
    }

    pub fn holds_input(&self) -> bool {
        self.holding > 0
    }

    pub fn is_busy(&self) -> bool {
        self.running > 0
    }
}

fn deliver(world: &mut World) {
    let next = |world: &World| world.resource::<Background>().receiver.lock().ok()?.try_recv().ok();
    while let Some(delivery) = next(world) {
        delivery(world);
        world.flush();
    }
}
