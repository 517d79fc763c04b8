//! Makes the pushes that a search has found fit to show, within a little work.

use super::cost::Measure;
use super::line::{Line, Step};
use super::passes::{Optimizer, POLISHING, Pass, QUICK};
use super::straighten::straighten;
use crate::puzzle::Push;
use crate::solver::Options;
use crate::solver::budget::Budget;
use crate::solver::floor::Floor;

/// The work for cutting loops and straightening: a few milliseconds.
const TIDYING: u64 = 1_000_000;
/// The work for polishing, by the length of the solution, up to about a tenth of a second.
const POLISHING_A_PUSH: u64 = 100_000;
const MOST_POLISHING: u64 = 20_000_000;
/// Each also gets one part in this many of the work that the search took.
const SHARE: u64 = 10;

/// What a solution is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::solver) enum Purpose {
    /// Chiefly to know that there is one.
    Verdict,
    /// To be played or kept, so it has few moves.
    Answer,
    /// To be learned from, so it has few pushes, and seldom changes crates.
    Hint,
}

/// The pushes must solve the floor. `None` if there was not even time to count their moves.
pub(in crate::solver) fn tidy(
    floor: &Floor,
    pushes: &[Push],
    purpose: Purpose,
    budget: &mut Budget,
    options: &Options,
) -> Option<Vec<Push>> {
    let (share, memory_limit) = (budget.work.0 / SHARE, options.memory_limit);
    let run = |passes: &[Pass], measure, line, budget: &mut Budget| {
        let optimizer = Optimizer { floor, measure, memory_limit };
        passes.iter().fold(line, |line, &pass| optimizer.run(pass, line, budget).line)
    };
    let straightened = |line: Line, budget: &mut Budget| {
        budget.allow((TIDYING + share) / 2);
        straighten(floor, line.steps, budget)
    };
    budget.allow((TIDYING + share) / 2);
    let line = Line::new(floor, Step::all_of(floor, pushes), budget)?;
    let mut steps = straightened(run(&QUICK[..2], Measure::Pushes, line, budget), budget);

    if purpose != Purpose::Verdict {
        let measure = if purpose == Purpose::Hint { Measure::Pushes } else { Measure::Moves };
        budget.allow(MOST_POLISHING.min(POLISHING_A_PUSH * steps.len() as u64) + share);
        if let Some(mut line) = Line::new(floor, steps.clone(), budget) {
            let mut before = None;
            while !budget.is_over && before.replace(line.score()) != Some(line.score()) {
                line = run(&POLISHING, measure, line, budget);
            }
            steps = if purpose == Purpose::Hint { straightened(line, budget) } else { line.steps };
        }
    }
    Some(steps.iter().map(|step| step.push(floor)).collect())
}
