//! Keeps a search within its time and memory, by counting its work.

use super::clock::Deadline;
use super::control::Control;
use super::options::Options;

/// Work is counted in squares visited. This much passes between looks at the clock.
const WORK_BETWEEN_LOOKS: usize = 20_000;

#[derive(Clone)]
pub(super) struct Budget {
    deadline: Deadline,
    caller: Control,
    /// Stopped by whichever thread has the answer.
    pub answered: Control,
    pub work: usize,
    /// The bytes that may still be stored in this turn.
    pub room: usize,
    next_look: usize,
    positions: u64,
    /// The time is up, or the search was stopped.
    pub is_over: bool,
}

impl Budget {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            deadline: Deadline::after(options.time_limit),
            caller: options.control.clone(),
            answered: Control::default(),
            work: 0,
            room: usize::MAX,
            next_look: 0,
            positions: 0,
            is_over: false,
        }
    }

    /// On a huge board, the children of a single position can fill the memory.
    pub(super) fn store(&mut self, bytes: usize) -> Option<()> {
        self.room = self.room.checked_sub(bytes)?;
        self.spend(bytes)
    }

    /// Counts one position. `None` once the search must end.
    pub(super) fn spend(&mut self, work: usize) -> Option<()> {
        self.work += work;
        self.positions += 1;
        if self.work >= self.next_look {
            self.next_look = self.work + WORK_BETWEEN_LOOKS;
            self.caller.add_positions(std::mem::take(&mut self.positions));
            self.is_over = self.caller.is_stopped()
                || self.answered.is_stopped()
                || self.deadline.time_left().is_zero();
        }
        (!self.is_over).then_some(())
    }
}
