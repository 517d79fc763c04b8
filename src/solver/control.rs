//! Lets another thread watch a search or stop it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use crate::puzzle::Score;

/// A handle on a running search. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    is_stopped: AtomicBool,
    positions: AtomicU64,
    best: Mutex<Option<Score>>,
    /// Told each new count of positions.
    report: Option<fn(u64)>,
}

impl Control {
    /// For a search that no other thread can watch.
    #[cfg(all(target_family = "wasm", not(feature = "gui")))]
    pub(crate) fn reporting_to(report: fn(u64)) -> Self {
        Self(Arc::new(Shared { report: Some(report), ..Shared::default() }))
    }

    /// Asks the search to end soon, with whatever it has found.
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

    /// The length of the best solution so far, once there is one to shorten.
    pub fn best(&self) -> Option<Score> {
        *self.0.best.lock().ok()?
    }

    pub(super) fn set_best(&self, score: Score) {
        if let Ok(mut best) = self.0.best.lock() {
            *best = Some(score);
        }
    }

    pub(crate) fn add_positions(&self, count: u64) {
        let before = self.0.positions.fetch_add(count, Relaxed);
        if let Some(report) = self.0.report {
            report(before + count);
        }
    }
}
