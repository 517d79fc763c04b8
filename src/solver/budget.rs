//! Keeps a search within its time and memory, by counting its work.

use super::clock::Deadline;
use super::control::Control;
use super::options::Options;
use super::work::Work;

/// This much work passes between looks at the clock.
const WORK_BETWEEN_LOOKS: usize = 20_000;

#[derive(Clone)]
pub(super) struct Budget {
    deadline: Deadline,
    caller: Control,
    /// Stopped by whichever thread has the answer.
    pub answered: Control,
    pub work: Work,
    /// The search ends when its work has come to this.
    most_work: Work,
    /// The bytes that may still be stored in this turn.
    pub room: usize,
    next_look: Work,
    /// Those not yet told to the caller. `None` once the work is no longer a search of positions.
    positions: Option<u64>,
    /// The time is up, or the search was stopped.
    pub is_over: bool,
}

impl Budget {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            deadline: Deadline::after(options.time_limit),
            caller: options.control.clone(),
            answered: Control::default(),
            work: Work(0),
            most_work: Work::ENDLESS,
            room: usize::MAX,
            next_look: Work(0),
            positions: Some(0),
            is_over: false,
        }
    }

    /// For tidying up after a search. Only this much more work may be done.
    pub(super) fn allow(&mut self, work: u64) {
        self.positions = None;
        (self.most_work, self.next_look, self.is_over) =
            (Work(self.work.0 + work), self.work, false);
    }

    /// For work that must be finished once it is begun.
    pub(super) fn without_limit<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut free = Self { next_look: Work::ENDLESS, is_over: false, ..self.clone() };
        let done = work(&mut free);
        self.work = free.work;
        done
    }

    /// On a huge board, the children of a single position can fill the memory.
    pub(super) fn store(&mut self, bytes: usize) -> Option<()> {
        self.room = self.room.checked_sub(bytes)?;
        self.spend(bytes)
    }

    /// Counts one position. `None` once the search must end.
    pub(super) fn spend(&mut self, work: usize) -> Option<()> {
        self.work += work;
        self.positions = self.positions.map(|positions| positions + 1);
        if self.work >= self.next_look {
            self.next_look = self.work + WORK_BETWEEN_LOOKS;
            self.caller.add_positions(self.positions.as_mut().map_or(0, std::mem::take));
            self.is_over = self.caller.is_stopped()
                || self.work >= self.most_work
                || self.answered.is_stopped()
                || self.deadline.time_left().is_zero();
        }
        (!self.is_over).then_some(())
    }
}
