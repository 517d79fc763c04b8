//! Solves levels, or proves that they cannot be solved. `docs/solver.md` explains how.
//!
//! ```
//! use sokoban::puzzle::{Level, Position};
//! use sokoban::solver::{Options, Verdict, solve};
//!
//! let level: Level = "######\n#@$ .#\n######".parse()?;
//! let verdict = solve(&level, &Position::start(&level), &Options::default());
//! assert!(matches!(verdict, Verdict::Solved(moves) if moves.len() == 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod astar;
mod board;
mod fess;
mod floor;
mod hauls;
mod matching;
mod meter;
mod portfolio;
mod prune;
mod route;
mod seeds;
mod store;
mod strategy;
mod stuck;

use std::time::Duration;

pub(crate) use advice::{Advice, Line, advise};
pub use meter::Control;
pub(crate) use stuck::Lookout;

use crate::puzzle::{Direction, Level, Position, Replay};
use floor::Floor;
use meter::Meter;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    pub time_limit: Duration,
    /// In bytes, for the search's tables.
    pub memory_limit: usize,
    pub threads: usize,
    /// Accept only a solution with the fewest pushes.
    pub fewest_pushes: bool,
    pub control: Control,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            time_limit: Duration::from_secs(10),
            memory_limit: 448 << 20,
            threads: 1,
            fewest_pushes: false,
            control: Control::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The moves from the position on. They have been replayed, and each walk is a shortest one.
    Solved(Vec<Direction>),
    /// A proof: every position that could lead to a solution has been tried.
    Unsolvable,
    /// Out of time or memory, or stopped. This says nothing about the level.
    GaveUp,
}

pub fn solve(level: &Level, position: &Position, options: &Options) -> Verdict {
    let (meter, floor) = (Meter::new(options), Floor::new(level, position));
    solve_with(level, position, &floor, &strategy::choose(&floor, options), meter, options)
}

/// For testing: on an easy level the first strategy always wins, and would hide faults in the rest.
#[doc(hidden)]
pub fn solve_with_each_strategy(
    level: &Level,
    position: &Position,
    options: &Options,
) -> Vec<Verdict> {
    let floor = Floor::new(level, position);
    let alone = |one| solve_with(level, position, &floor, &[one], Meter::new(options), options);
    strategy::choose(&floor, options).into_iter().map(alone).collect()
}

fn solve_with(
    level: &Level,
    position: &Position,
    floor: &Floor,
    strategies: &[strategy::Entrant],
    meter: Meter,
    options: &Options,
) -> Verdict {
    if position.is_solved() {
        return Verdict::Solved(Vec::new());
    }
    match portfolio::run(floor, strategies, meter, options) {
        portfolio::Outcome::Path(states) => route::moves_along(level, position, floor, &states)
            .filter(|moves| Replay::from_position(level, position.clone(), moves).solves())
            .map_or(Verdict::GaveUp, Verdict::Solved),
        portfolio::Outcome::Exhausted => Verdict::Unsolvable,
        portfolio::Outcome::Unfinished => Verdict::GaveUp,
    }
}

/// Whether the solver's pruning, without a search, calls the position lost. For testing that it
/// never does so along a known solution.
#[doc(hidden)]
pub fn is_pruned(level: &Level, position: &Position) -> bool {
    let floor = Floor::new(level, position);
    let (mut board, mut pruner) = (board::Board::new(&floor), prune::Pruner::new(&floor));
    board.set_up(&floor.crates, floor.man);
    let is_lost = |&cell: &floor::Cell| {
        !floor.is_live(floor::Way::Push, cell)
            || pruner.is_frozen_off_goal(&board, cell)
            || pruner.is_lost(&board, cell)
    };
    floor.crates.iter().any(is_lost)
        || prune::Untangler::new(&floor).untangle(&board, &mut 0).is_lost
        || pruner.forced_crates(&board).is_some_and(<[_]>::is_empty)
}
