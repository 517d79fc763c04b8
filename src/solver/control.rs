//! Lets another thread watch a search or stop it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A handle on a running search. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    is_stopped: AtomicBool,
    positions: AtomicU64,
}

impl Control {
    /// Asks the search to end soon, with [`Verdict::GaveUp`](super::Verdict::GaveUp).
    pub fn stop(&self) {
        self.0.is_stopped.store(true, Relaxed);
    }

    /// Whether [`Self::stop`] has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.is_stopped.load(Relaxed)
    }

    /// How many positions have been looked at so far.
    pub fn positions(&self) -> u64 {
        self.0.positions.load(Relaxed)
    }

    pub(super) fn add_positions(&self, count: u64) {
        self.0.positions.fetch_add(count, Relaxed);
    }
}
