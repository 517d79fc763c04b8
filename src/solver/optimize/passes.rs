//! The ways to look for a shorter solution, from the cheapest up.

use super::cheapest::{self, Task};
use super::cost::Measure;
use super::line::{Line, Step};
use super::rearrange::{LONGEST_BLOCK, rearrange};
use super::vicinity::Leeway;
use crate::solver::budget::Budget;
use crate::solver::floor::{Floor, Way};

const ANY: u16 = u16::MAX;
/// Steps in one search of a vicinity. A longer solution is searched in stretches that overlap.
const STRETCH: usize = 1500;
/// With fewer layouts than this in all, it is quicker to try them all than each vicinity in turn.
const FEW_LAYOUTS: f64 = 3e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pass {
    /// Exchanges blocks of up to this many runs.
    Rearrange(usize),
    Near(Leeway),
    /// Tries every layout, and so proves its result.
    Everywhere,
}

/// These take a few milliseconds.
pub(super) const QUICK: [Pass; 3] =
    [Pass::Rearrange(1), Pass::Near(&[]), Pass::Rearrange(LONGEST_BLOCK)];

/// These gain the most in a tenth of a second.
pub(super) const POLISHING: [Pass; 4] =
    [Pass::Near(&[2]), Pass::Rearrange(LONGEST_BLOCK), Pass::Near(&[ANY]), Pass::Rearrange(1)];

/// Each has a few times as many layouts as the one before.
const THOROUGH: [Pass; 8] = [
    Pass::Near(&[2]),
    Pass::Near(&[ANY]),
    Pass::Near(&[3, 1]),
    Pass::Near(&[ANY, 2]),
    Pass::Near(&[2, 2, 1]),
    Pass::Near(&[ANY, ANY]),
    Pass::Near(&[2, 2, 1, 1]),
    Pass::Near(&[ANY, 4, 2]),
];

/// The passes for a level. If only a proof will do, there is no use in many that prove nothing.
pub(super) fn ladder(floor: &Floor, wants_proof: bool) -> Vec<Pass> {
    let live = floor.cells().filter(|&cell| floor.is_live(Way::Push, cell)).count();
    let layouts: f64 =
        (0..floor.crates.len()).map(|at| (live as f64 - at as f64) / (at + 1) as f64).product();
    let thorough = if wants_proof || layouts < FEW_LAYOUTS { &THOROUGH[..3] } else { &THOROUGH };
    [&QUICK, thorough, &[Pass::Everywhere]].concat()
}

pub(super) struct Passed {
    pub line: Line,
    pub is_proved: bool,
}

pub(super) struct Optimizer<'a> {
    pub floor: &'a Floor,
    pub measure: Measure,
    pub memory_limit: usize,
}

impl Optimizer<'_> {
    /// The line that it returns is never worse.
    pub(super) fn run(&self, pass: Pass, mut line: Line, budget: &mut Budget) -> Passed {
        let Self { floor, measure, memory_limit } = *self;
        let leeway = match pass {
            Pass::Rearrange(block) => {
                let better = Some(rearrange(floor, line.steps.clone(), block, budget));
                let better = better.filter(|steps| *steps != line.steps);
                return Passed {
                    line: self.measured(better, budget).unwrap_or(line),
                    is_proved: false,
                };
            }
            Pass::Near(leeway) => Some(leeway),
            Pass::Everywhere => None,
        };
        let longest =
            if leeway.is_some_and(|leeway| !leeway.is_empty()) { STRETCH } else { usize::MAX };
        let mut start = 0_usize;
        loop {
            let steps = line.steps.len();
            let stretch = start..steps.min(start.saturating_add(longest));
            let task = Task {
                floor,
                line: &line,
                stretch: stretch.clone(),
                leeway,
                measure,
                memory_limit,
            };
            let found = cheapest::search(&task, budget);
            let is_best = found.better.is_none();
            let better = self.measured(found.better, budget);
            let is_proved = leeway.is_none() && found.is_complete && (is_best || better.is_some());
            line = better.unwrap_or(line);
            let done = if found.is_complete { stretch.end } else { found.reached };
            start += (done - start) / 2;
            if leeway.is_none()
                || done == steps
                || done < stretch.start + 2
                || start >= line.steps.len()
                || budget.is_over
            {
                return Passed { line, is_proved };
            }
        }
    }

    /// What was found in the last moment is not thrown away, so this runs outside the budget.
    fn measured(&self, steps: Option<Vec<Step>>, budget: &mut Budget) -> Option<Line> {
        budget.without_limit(|budget| Line::new(self.floor, steps?, budget))
    }
}
