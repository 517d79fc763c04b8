//! The limits of a search, and the progress bar that follows it.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::args::{Limits, threads_or_all};
use super::plurals::score;
use crate::solver::{Control, Options};

/// Of the memory limit, up to this much is left for the program itself and a pack of ordinary size.
/// A pack is read whole before any search begins, so the limit cannot cover a larger one.
const RESERVED_BYTES: usize = 16 << 20;

impl Limits {
    pub(super) fn options(&self) -> Options {
        let limit = self.memory_limit.get().saturating_mul(1 << 20);
        Options {
            time_limit: self.time_limit,
            // The allocator keeps some of what a search lets go of.
            memory_limit: (limit - RESERVED_BYTES.min(limit / 2)) / 4 * 3,
            threads: threads_or_all(self.threads).get(),
            ..Options::default()
        }
    }
}

/// Searches, while another thread keeps the progress bar moving.
pub(super) fn watched<T>(
    bar: &ProgressBar,
    level: usize,
    control: &Control,
    search: impl FnOnce() -> T,
) -> T {
    let (running, ended) = channel::<()>();
    let began = Instant::now();
    let report = move || {
        while ended.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
            let so_far =
                control.best().map_or_else(|| format!("{} positions", control.positions()), score);
            let seconds = began.elapsed().as_secs_f32();
            bar.set_message(format!("level {level}: {seconds:.1} s, {so_far}"));
        }
    };
    thread::scope(|scope| {
        if !bar.is_hidden() {
            scope.spawn(report);
        }
        let _running = running;
        search()
    })
}

/// To the microsecond.
pub(super) fn seconds_since(began: Instant) -> f64 {
    (began.elapsed().as_secs_f64() * 1e6).round() / 1e6
}
