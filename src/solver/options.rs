//! What a caller may ask of a search.

use std::time::Duration;

use super::control::Control;

/// The limits of a search. Start from [`Options::default`], and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The search gives up after this long. The default is 10 seconds.
    pub time_limit: Duration,
    /// In bytes, for the tables of the search, on all threads together. The level and the
    /// solution are not counted. The default is 448 MiB.
    pub memory_limit: usize,
    /// The most threads to use, the caller's included. With 1, the default, none is spawned.
    pub threads: usize,
    /// Accept only a solution with the fewest pushes. Any time that is left goes to saving moves.
    pub fewest_pushes: bool,
    /// Accept only a solution with the fewest moves, and of those the fewest pushes. It takes the
    /// place of `fewest_pushes`.
    pub fewest_moves: bool,
    /// Lets another thread watch the search or stop it.
    pub control: Control,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            time_limit: Duration::from_secs(10),
            memory_limit: 448 << 20,
            threads: 1,
            fewest_pushes: false,
            fewest_moves: false,
            control: Control::default(),
        }
    }
}
