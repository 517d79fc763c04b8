//! The solver's only use of threads.

use std::thread;

/// Runs the work once for each number, and returns the results. The caller's own thread is the first.
pub(super) fn on_threads<T: Send>(threads: usize, run: impl Fn(usize) -> T + Sync) -> Vec<T> {
    if threads <= 1 {
        return vec![run(0)];
    }
    let run = &run;
    thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|number| scope.spawn(move || run(number))).collect();
        let first = run(0);
        [first]
            .into_iter()
            .chain(others.into_iter().filter_map(|other| other.join().ok()))
            .collect()
    })
}
