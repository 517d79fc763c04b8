//! Many levels on many threads, in the order that one thread would make them. This is the
//! generator's only use of threads, and it spawns none if one is enough.

use std::collections::{BTreeMap, HashSet};
use std::iter::successors;
use std::num::NonZeroUsize;
use std::sync::{Mutex, mpsc};
use std::thread;

use super::{CanonicalForm, Generated, LevelRequest, generate};
use crate::solver::Control;

const MOST_THREADS: usize = 256;

/// Hands `take` the levels of `first` and the requests after it, leaving out any that is like an
/// earlier one, until it has had `count` or fails.
///
/// # Errors
///
/// The first error that `take` returns.
pub(crate) fn generate_series<E>(
    first: LevelRequest,
    count: usize,
    threads: NonZeroUsize,
    take: impl FnMut(Generated) -> Result<(), E>,
) -> Result<(), E> {
    let requests = successors(Some(first), |request| Some(request.next()));
    let control = Control::default();
    let threads = threads.get().min(count).min(MOST_THREADS);
    if threads <= 1 {
        return take_new(requests.map_while(|request| generate(request, &control)), count, take);
    }

    let requests = Mutex::new(requests.enumerate());
    thread::scope(|scope| {
        // Bounded, so that the threads rest while nobody reads.
        let (sender, receiver) = mpsc::sync_channel(threads);
        for sender in vec![sender; threads] {
            let (requests, control) = (&requests, &control);
            scope.spawn(move || {
                while let Some((turn, request)) =
                    requests.lock().ok().and_then(|mut all| all.next())
                    && let Some(level) = generate(request, control)
                    && sender.send((turn, level)).is_ok()
                {}
            });
        }

        let mut early = BTreeMap::new();
        let in_order = (0..).map_while(|turn| {
            while !early.contains_key(&turn) {
                early.extend([receiver.recv().ok()?]);
            }
            early.remove(&turn)
        });
        let result = take_new(in_order, count, take);
        control.stop();
        result
    })
}

fn take_new<E>(
    levels: impl Iterator<Item = Generated>,
    count: usize,
    take: impl FnMut(Generated) -> Result<(), E>,
) -> Result<(), E> {
    let mut seen = HashSet::new();
    levels.filter(|made| seen.insert(CanonicalForm::of(&made.level))).take(count).try_for_each(take)
}
