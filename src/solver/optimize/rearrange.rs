//! Makes the same pushes in a better order.
//!
//! It exchanges two neighbouring blocks of runs, where that is legal and saves walking. Crates end
//! on the same cells either way, so only the blocks and the push after them need be replayed.

use super::line::{Step, runs};
use super::trial::Trial;
use crate::solver::budget::Budget;
use crate::solver::floor::Floor;

/// The most runs in a block.
pub(super) const LONGEST_BLOCK: usize = 60;

/// The shorter of the two blocks has at most `block` runs.
pub(super) fn rearrange(
    floor: &Floor,
    mut steps: Vec<Step>,
    block: usize,
    budget: &mut Budget,
) -> Vec<Step> {
    let (mut trial, mut at) = (Trial::new(floor), 0);
    while at < steps.len() && !budget.is_over {
        let mut ends = vec![0];
        for run in runs(floor, &steps[at..]).take(LONGEST_BLOCK + block) {
            ends.push(ends[ends.len() - 1] + run.len());
        }
        match exchange(&mut trial, &steps[at..], &ends, block, budget) {
            Some(Exchange { middle, end }) => steps[at..at + end].rotate_left(middle),
            None => {
                trial.pass(&steps[at..at + ends[1]]);
                at += ends[1];
            }
        }
    }
    steps
}

/// The steps at which the two blocks end.
struct Exchange {
    middle: usize,
    end: usize,
}

/// The first that pays, of those that begin with the first step. `ends` are those of the runs.
fn exchange(
    trial: &mut Trial,
    steps: &[Step],
    ends: &[usize],
    block: usize,
    budget: &mut Budget,
) -> Option<Exchange> {
    let steps = &steps[..steps.len().min(ends[ends.len() - 1] + 1)];
    trial.make(steps, budget);
    let as_it_is = trial.toils();
    trial.keep(0);

    for (runs, &middle) in ends.iter().enumerate().skip(1) {
        let most = if runs <= block { LONGEST_BLOCK } else { block };
        for run in ends[runs..].windows(2).take(most) {
            let end = run[1];
            // A longer second block would begin with the same steps.
            if !trial.make(&steps[run[0]..end], budget) {
                break;
            }
            let next = &steps[end..steps.len().min(end + 1)];
            if trial.make(&steps[..middle], budget)
                && trial.make(next, budget)
                && as_it_is.get(end + next.len() - 1).is_some_and(|&old| trial.toil() < old)
            {
                trial.keep(0);
                return Some(Exchange { middle, end });
            }
            trial.keep(end - middle);
        }
        trial.keep(0);
    }
    None
}
