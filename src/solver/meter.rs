//! Keeps a search within its time, and lets another thread watch it or stop it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use super::Options;

/// Work is counted in squares visited. This much passes between looks at the clock.
const WORK_BETWEEN_LOOKS: usize = 20_000;

/// A handle on a running search. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<(AtomicBool, AtomicU64)>);

impl Control {
    pub fn stop(&self) {
        self.0.0.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.0.0.load(Relaxed)
    }

    /// How many positions have been looked at so far.
    pub fn positions(&self) -> u64 {
        self.0.1.load(Relaxed)
    }
}

#[derive(Clone)]
pub(super) struct Meter {
    deadline: Option<Instant>,
    caller: Control,
    /// Stopped by whichever thread has the answer.
    pub race: Control,
    pub work: usize,
    /// The bytes that may still be stored in this turn.
    pub room: usize,
    next_look: usize,
    positions: u64,
    is_over: bool,
}

impl Meter {
    pub fn new(options: &Options) -> Self {
        let deadline = Instant::now().checked_add(options.time_limit);
        Self {
            deadline,
            caller: options.control.clone(),
            race: Control::default(),
            work: 0,
            room: usize::MAX,
            next_look: 0,
            positions: 0,
            is_over: false,
        }
    }

    /// On a huge board, the children of a single position can fill the memory.
    pub fn store(&mut self, bytes: usize) -> Option<()> {
        self.room = self.room.checked_sub(bytes)?;
        self.spend(bytes)
    }

    /// Counts one position. `None` once the search must end.
    pub fn spend(&mut self, work: usize) -> Option<()> {
        self.work += work;
        self.positions += 1;
        if self.work >= self.next_look {
            self.next_look = self.work + WORK_BETWEEN_LOOKS;
            self.caller.0.1.fetch_add(std::mem::take(&mut self.positions), Relaxed);
            self.is_over = self.caller.is_stopped()
                || self.race.is_stopped()
                || self.deadline.is_some_and(|end| Instant::now() >= end);
        }
        (!self.is_over).then_some(())
    }
}
