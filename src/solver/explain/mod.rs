//! Says what every solution from a position must do, or why there is none. `docs/explain.md` has
//! the meaning of each claim.

mod backward;
mod cause;
mod counsel;
mod culprits;
mod doors;
mod graph;
mod nudge;
mod order;
mod proofs;

pub use cause::Cause;
pub(crate) use counsel::{Counsel, Rewind, RewindPlace, counsel, diagnose};
pub use culprits::Loss;
pub use nudge::{Nudge, NudgeKind};

use super::advice::KnownSolution;
use super::clock::Deadline;
use super::floor::Floor;
use super::{Options, Verdict};
use crate::puzzle::{Level, Position};

/// What is known of a position by the time limit.
#[derive(Clone, Debug)]
pub enum Explanation {
    /// The most surprising nudge is first.
    Winnable(Vec<Nudge>),
    /// It is proved lost.
    Lost(Loss),
    /// No solution was found. These hold if there is one.
    GaveUp(Vec<Nudge>),
}

/// `known` are solutions that may pass through the position, which saves a search.
pub fn explain(
    level: &Level,
    position: &Position,
    known: &[KnownSolution],
    options: &Options,
) -> Explanation {
    let deadline = Deadline::after(options.time_limit);
    let on_known = known.iter().find_map(|known| known.moves_from(level, position));
    let verdict =
        on_known.map_or_else(|| culprits::judge(level, position, options), Verdict::Solved);
    let options = Options { time_limit: deadline.time_left(), ..options.clone() };
    match verdict {
        Verdict::Solved(moves) => {
            Explanation::Winnable(proofs::nudges(level, position, &moves, &options))
        }
        Verdict::Unsolvable => Explanation::Lost(culprits::of_pushes(level, position, &options)),
        Verdict::GaveUp => Explanation::GaveUp(
            order::fill_before(&Floor::new(level, position)).into_iter().collect(),
        ),
    }
}
