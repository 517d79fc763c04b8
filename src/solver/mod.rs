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
mod budget;
mod clock;
mod control;
mod deadlock;
mod explain;
mod fess;
mod floor;
mod macro_moves;
mod matching;
mod meeting;
mod optimize;
mod options;
mod portfolio;
mod prune;
mod route;
mod search;
mod sparse;
mod starts;
mod store;
mod strategy;
mod team;
mod threads;
mod work;

pub use control::Control;
pub(crate) use explain::{Counsel, Rewind, RewindPlace, counsel, diagnose};
pub use optimize::{Measure, NotASolution, Optimized, optimize};
pub use options::Options;

// For the game, and public only so that tests reach them without the engine. Not supported.
#[doc(hidden)]
pub use {
    advice::{Advice, KnownSolution, advise},
    deadlock::DeadlockDetector,
    explain::{Cause, Explanation, Loss, Nudge, NudgeKind, explain},
};

use serde::{Deserialize, Serialize};

use crate::puzzle::{Direction, Level, Position, Push, Replay, play_pushes};
use budget::Budget;
use floor::Floor;
use optimize::{Effort, shorten, tidy};

/// Any solution is tidied with this much work, a few milliseconds, and a share of what finding it took.
const TIDYING: u64 = 1_000_000;
const TIDYING_SHARE: u64 = 10;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The moves from the position on. They have been replayed, and each walk is a shortest one.
    Solved(Vec<Direction>),
    /// A proof: every position that could lead to a solution has been tried.
    Unsolvable,
    /// Out of time or memory, or stopped. This says nothing about the level.
    GaveUp,
}

/// Searches for a solution from `position`, which must be a position on `level`.
pub fn solve(level: &Level, position: &Position, options: &Options) -> Verdict {
    let (budget, floor) = (Budget::new(options), Floor::new(level, position));
    solve_with(level, position, &floor, &strategy::choose(&floor, options), budget, options)
}

/// For testing: on an easy level the first strategy always wins, and would hide faults in the rest.
/// The last verdict is from the strategy for large boards, whatever the size of this one.
#[doc(hidden)]
pub fn solve_with_each_strategy(
    level: &Level,
    position: &Position,
    options: &Options,
) -> Vec<Verdict> {
    let floor = Floor::new(level, position);
    let alone = |one| solve_with(level, position, &floor, &[one], Budget::new(options), options);
    let mut strategies = strategy::choose(&floor, options);
    strategies.push((strategy::sparse(options), 1));
    strategies.into_iter().map(alone).collect()
}

fn solve_with(
    level: &Level,
    position: &Position,
    floor: &Floor,
    strategies: &[strategy::TimeShare],
    mut budget: Budget,
    options: &Options,
) -> Verdict {
    if position.is_solved() {
        return Verdict::Solved(Vec::new());
    }
    match portfolio::run(floor, strategies, &mut budget, options) {
        team::Outcome::Solved(pushes) => shortened(floor, pushes, budget, options)
            .and_then(|pushes| play_pushes(level, &mut position.clone(), pushes))
            .filter(|moves| Replay::from_position(level, position.clone(), moves).solves())
            .map_or(Verdict::GaveUp, Verdict::Solved),
        team::Outcome::Exhausted => Verdict::Unsolvable,
        team::Outcome::Unfinished => Verdict::GaveUp,
    }
}

/// `None` if only the fewest moves will do, and they could not be proved.
fn shortened(
    floor: &Floor,
    pushes: Vec<Push>,
    mut budget: Budget,
    options: &Options,
) -> Option<Vec<Push>> {
    budget.answered = Control::default();
    let (measure, effort) = if options.fewest_moves {
        (Measure::Moves, Effort::Proof)
    } else if options.fewest_pushes && floor.len() <= strategy::LARGE {
        (Measure::Pushes, Effort::All)
    } else {
        let work = TIDYING + budget.work.0 / TIDYING_SHARE;
        return tidy(floor, &pushes, work, &mut budget, options).or(Some(pushes));
    };
    // More threads could only change which of the shortest solutions is found.
    let options = Options { threads: 1, ..options.clone() };
    match shorten(floor, &pushes, measure, effort, &budget, &options) {
        Some(shorter) if shorter.is_proved || effort != Effort::Proof => Some(shorter.pushes),
        _ => (effort != Effort::Proof).then_some(pushes),
    }
}

/// Whether the solver's pruning calls the position lost. For testing that it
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
        || prune::Untangler::new(&floor).untangle(&board, &mut Default::default()).is_lost
        || pruner.forced_crates(&board).is_some_and(<[_]>::is_empty)
        || prune::Lessons::new(&floor, &Default::default()).study(
            &board,
            200,
            &mut Budget::new(&Options::default()),
        ) == Some(prune::Finding::Lost)
        || cannot_be_pulled_back(level, &board)
}

fn cannot_be_pulled_back(level: &Level, reached: &board::Board) -> bool {
    let floor = Floor::new(level, &Position::start(level));
    let mut board = board::Board::new(&floor);
    board.load(&reached.bits, reached.man);
    let start = prune::Destination::new(&floor, &floor.crates, Some(floor.man));
    prune::Pruner::new(&floor).is_stuck(&board, floor::Way::Pull, &start)
}
