//! Many levels on many threads, in the order that one thread would make them.

use std::collections::{BTreeMap, HashSet};
use std::iter::successors;
use std::num::NonZeroUsize;
use std::sync::{Mutex, mpsc};
use std::thread;

use super::{Generated, Likeness, Order, generate};
use crate::solver::Control;

const MOST_THREADS: usize = 256;

/// Hands `take` the levels of `first` and the orders after it, leaving out any that is like an
/// earlier one, until it has had `count` or fails.
pub fn generate_series<E>(
    first: Order,
    count: usize,
    threads: NonZeroUsize,
    mut take: impl FnMut(Generated) -> Result<(), E>,
) -> Result<(), E> {
    let orders = Mutex::new(successors(Some(first), |order| Some(order.next())).enumerate());
    let control = Control::default();
    let threads = threads.get().min(count).min(MOST_THREADS);
    thread::scope(|scope| {
        // Bounded, so that the threads rest while nobody reads.
        let (sender, receiver) = mpsc::sync_channel(threads);
        for sender in vec![sender; threads] {
            let (orders, control) = (&orders, &control);
            scope.spawn(move || {
                while let Some((turn, order)) = orders.lock().ok().and_then(|mut all| all.next())
                    && let Some(level) = generate(order, control)
                    && sender.send((turn, level)).is_ok()
                {}
            });
        }

        let (mut early, mut seen) = (BTreeMap::new(), HashSet::new());
        let in_order = (0..).map_while(|turn| {
            while !early.contains_key(&turn) {
                early.extend([receiver.recv().ok()?]);
            }
            early.remove(&turn)
        });
        let new = in_order.filter(|made: &Generated| seen.insert(Likeness::of(&made.level)));
        let result = new.take(count).try_for_each(&mut take);
        control.stop();
        result
    })
}
