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
mod audit;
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
mod roam;
mod route;
mod search;
mod sparse;
mod starts;
mod stepper;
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
    audit::{is_pruned, pairs_allow},
    deadlock::DeadlockDetector,
    explain::{Cause, Explanation, Loss, Nudge, NudgeKind, explain},
};

use serde::{Deserialize, Serialize};

use crate::puzzle::{Direction, Level, Position, Push, Replay, play_pushes};
use budget::Budget;
use floor::Floor;
use optimize::{Effort, Purpose, shorten, tidy};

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
    solve_for(Purpose::Answer, level, position, options)
}

fn solve_for(purpose: Purpose, level: &Level, position: &Position, options: &Options) -> Verdict {
    let (budget, floor) = (Budget::new(options), Floor::new(level, position));
    let strategies = strategy::choose(&floor, options);
    solve_with(level, position, &floor, &strategies, purpose, budget, options)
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
    let alone = |one| {
        solve_with(level, position, &floor, &[one], Purpose::Verdict, Budget::new(options), options)
    };
    let mut strategies = strategy::choose(&floor, options);
    strategies.push((strategy::sparse(options), 1));
    strategies.into_iter().map(alone).collect()
}

fn solve_with(
    level: &Level,
    position: &Position,
    floor: &Floor,
    strategies: &[strategy::TimeShare],
    purpose: Purpose,
    mut budget: Budget,
    options: &Options,
) -> Verdict {
    if position.is_solved() {
        return Verdict::Solved(Vec::new());
    }
    match portfolio::run(floor, strategies, &mut budget, options) {
        team::Outcome::Solved(pushes) => shortened(floor, pushes, purpose, budget, options)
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
    purpose: Purpose,
    mut budget: Budget,
    options: &Options,
) -> Option<Vec<Push>> {
    budget.answered = Control::default();
    let (measure, effort) = if options.fewest_moves {
        (Measure::Moves, Effort::Proof)
    } else if options.fewest_pushes && floor.len() <= strategy::LARGE {
        (Measure::Pushes, Effort::All)
    } else {
        // Saving moves could add pushes.
        let purpose = if options.fewest_pushes { Purpose::Hint } else { purpose };
        return tidy(floor, &pushes, purpose, &mut budget, options).or(Some(pushes));
    };
    // More threads could only change which of the shortest solutions is found.
    let options = Options { threads: 1, ..options.clone() };
    match shorten(floor, &pushes, measure, effort, &budget, &options) {
        Some(shorter) if shorter.is_proved || effort != Effort::Proof => Some(shorter.pushes),
        _ => (effort != Effort::Proof).then_some(pushes),
    }
}
