//! Shortens solutions. `docs/optimizer.md` explains how.

mod cheapest;
mod cost;
mod line;
mod passes;
mod rearrange;
mod straighten;
mod tidy;
mod trial;
mod vicinity;

use std::sync::{Mutex, PoisonError};

use thiserror::Error;

pub use cost::Measure;
pub(super) use tidy::{Purpose, tidy};

use super::Options;
use super::budget::Budget;
use super::floor::Floor;
use super::threads::on_threads;
use crate::puzzle::{Direction, IllegalMove, Level, Position, Push, Replay, Solution, play_pushes};
use line::{Line, Step};
use passes::{Optimizer, Pass, Passed};

/// What [`optimize`] made of a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Optimized {
    /// It has been replayed. If nothing shorter was found, it is the one that was given.
    pub solution: Solution,
    /// No solution is shorter, by the measure and then by the other count.
    pub is_proved: bool,
}

/// Why moves cannot be optimised.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotASolution {
    /// The rules refuse one of them.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// They are legal, but the board is not solved after the last.
    #[error("the moves do not solve the level")]
    Unfinished,
}

impl NotASolution {
    pub(crate) fn check(level: &Level, moves: &[Direction]) -> Result<Solution, Self> {
        Solution::verify(level, moves).ok_or_else(|| {
            Replay::new(level, moves).illegal.map_or(Self::Unfinished, Self::Illegal)
        })
    }
}

/// Shortens a solution, until that is proved best or a limit of `options` is reached.
///
/// [`Control`](super::Control) stops it at any time, and tells how far it has got.
///
/// ```
/// use sokoban::puzzle::{Direction::*, Level};
/// use sokoban::solver::{Measure, Options, optimize};
///
/// let level: Level = "#######\n# @$ .#\n#######".parse()?;
/// let best = optimize(&level, &[Left, Right, Right, Right], Measure::Moves, &Options::default())?;
/// assert!(best.is_proved && best.solution.score().moves == 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn optimize(
    level: &Level,
    moves: &[Direction],
    measure: Measure,
    options: &Options,
) -> Result<Optimized, NotASolution> {
    let (budget, start) = (Budget::new(options), Position::start(level));
    let given = NotASolution::check(level, moves)?;
    options.control.set_best(given.score());
    let (floor, pushes) = (Floor::new(level, &start), Push::all_in(start.man(), given.moves()));
    let shorter = shorten(&floor, &pushes, measure, Effort::All, &budget, options);
    let replayed = shorter.as_ref().and_then(|shorter| {
        let moves = play_pushes(level, &mut start.clone(), shorter.pushes.iter().copied())?;
        Solution::verify(level, &moves)
    });
    let is_proved = replayed.is_some() && shorter.is_some_and(|shorter| shorter.is_proved);
    let solution = replayed.filter(|new| measure.prefers(new.score(), given.score()));
    Ok(Optimized { solution: solution.unwrap_or(given), is_proved })
}

/// How hard to try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    All,
    /// Only a result that is proved best is of any use.
    Proof,
}

pub(super) struct Shortened {
    pub pushes: Vec<Push>,
    pub is_proved: bool,
}

/// What the threads share. Each takes the next pass, and any gain leads back to the first.
struct Ladder {
    best: Line,
    rung: usize,
    is_proved: bool,
}

/// `pushes` must solve the floor. `None` if there was not even time to count their moves.
pub(super) fn shorten(
    floor: &Floor,
    pushes: &[Push],
    measure: Measure,
    effort: Effort,
    budget: &Budget,
    options: &Options,
) -> Option<Shortened> {
    let best = Line::new(floor, Step::all_of(floor, pushes), &mut budget.clone())?;
    options.control.set_best(best.score());
    let passes = passes::ladder(floor, effort == Effort::Proof);
    let threads = options.threads.clamp(1, passes.len() / 2);
    let optimizer = Optimizer { floor, measure, memory_limit: options.memory_limit / threads };
    let ladder = Mutex::new(Ladder { best, rung: 0, is_proved: false });
    on_threads(threads, |_| climb(&optimizer, &passes, &ladder, budget.clone(), options));
    let Ladder { best, is_proved, .. } = ladder.into_inner().ok()?;
    Some(Shortened { pushes: best.steps.iter().map(|step| step.push(floor)).collect(), is_proved })
}

fn climb(
    optimizer: &Optimizer,
    passes: &[Pass],
    ladder: &Mutex<Ladder>,
    mut budget: Budget,
    options: &Options,
) {
    let lock = || ladder.lock().unwrap_or_else(PoisonError::into_inner);
    let cost = |line: &Line| line.cost(optimizer.measure);
    while !budget.is_over {
        let (pass, line) = {
            let mut ladder = lock();
            if ladder.is_proved {
                return;
            }
            let Some(&pass) = passes.get(ladder.rung) else { return };
            ladder.rung += 1;
            (pass, ladder.best.clone())
        };
        let Passed { line, is_proved } = optimizer.run(pass, line, &mut budget);
        let mut ladder = lock();
        if cost(&line) <= cost(&ladder.best) {
            if cost(&line) < cost(&ladder.best) {
                ladder.rung = 0;
                options.control.set_best(line.score());
            }
            ladder.best = line;
        }
        if is_proved {
            ladder.is_proved = true;
            budget.answered.stop();
        }
    }
}
