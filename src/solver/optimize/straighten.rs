//! Makes a solution easier to follow, by taking each crate as far as it goes in one haul.
//!
//! Several runs of a crate give way to one, by any route that takes no more pushes, and at any
//! moment from the first of them to the last. It may cost a few moves.

use std::ops::Range;

use super::line::{Step, runs};
use super::trial::Trial;
use crate::solver::board::Board;
use crate::solver::budget::Budget;
use crate::solver::floor::{Cell, Floor, Way};
use crate::solver::macro_moves::MacroMoveFinder;

pub(super) fn straighten(floor: &Floor, mut steps: Vec<Step>, budget: &mut Budget) -> Vec<Step> {
    let (mut board, mut finder) = (Board::new(floor), MacroMoveFinder::new(floor));
    let mut has_gained = true;
    while std::mem::take(&mut has_gained) {
        let (mut trial, mut at) = (Trial::new(floor), 0);
        while at < steps.len() && budget.spend(steps.len() - at).is_some() {
            let own = runs_of_first_crate(floor, &steps[at..]);
            let mut joiner = Joiner { trial: &mut trial, board: &mut board, finder: &mut finder };
            let joined =
                (2..=own.len()).rev().find_map(|n| joiner.join(&steps[at..], &own[..n], budget));
            if let Some(rest) = joined {
                steps.splice(at.., rest);
                has_gained = true;
            } else {
                trial.pass(&steps[at..][own[0].clone()]);
                at += own[0].len();
            }
        }
    }
    steps
}

fn runs_of_first_crate(floor: &Floor, steps: &[Step]) -> Vec<Range<usize>> {
    let (mut own, mut start, mut cell) = (Vec::new(), 0, steps[0].from);
    for run in runs(floor, steps) {
        if run[0].from == cell {
            own.push(start..start + run.len());
            cell = run[run.len() - 1].to(floor);
        }
        start += run.len();
    }
    own
}

struct Joiner<'a, 'b> {
    trial: &'b mut Trial<'a>,
    board: &'b mut Board<'a>,
    finder: &'b mut MacroMoveFinder,
}

impl Joiner<'_, '_> {
    /// The steps, with one haul in place of those runs.
    fn join(
        &mut self,
        steps: &[Step],
        own: &[Range<usize>],
        budget: &mut Budget,
    ) -> Option<Vec<Step>> {
        let (floor, end) = (self.board.floor, own[own.len() - 1].end);
        let (from, to) = (steps[0].from, steps[end - 1].to(floor));
        let others: Vec<_> =
            own.windows(2).flat_map(|pair| &steps[pair[0].end..pair[1].start]).copied().collect();
        let next = &steps[end..steps.len().min(end + 1)];
        let (mut joined, mut made) = (None, 0);
        for run in [&[][..]].into_iter().chain(runs(floor, &others)) {
            if !self.trial.make(run, budget) {
                break;
            }
            made += run.len();
            let haul = self.haul(from, to, budget).filter(|haul| haul.len() + others.len() <= end);
            let Some(haul) = haul else { continue };
            if [&haul, &others[made..], next].iter().all(|steps| self.trial.make(steps, budget)) {
                joined = Some([&others[..made], &haul, &others[made..], &steps[end..]].concat());
                break;
            }
            self.trial.keep(made);
        }
        self.trial.keep(0);
        joined
    }

    /// The fewest pushes that take the crate there now.
    fn haul(&mut self, from: Cell, to: Cell, budget: &mut Budget) -> Option<Vec<Step>> {
        let (floor, player) = (self.board.floor, self.trial.player());
        if from == to || player.is_blocked[to] {
            return (from == to).then(Vec::new);
        }
        let crates: Vec<_> = floor.cells().filter(|&cell| player.is_blocked[cell]).collect();
        self.board.set_up(&crates, player.man);
        let work = self.finder.search_until(self.board, Way::Push, from, |cell| cell == to);
        budget.spend(work + 2 * floor.len())?;
        let moves = &self.finder.moves;
        let last = moves.last().filter(|last| last.to == to);
        let mut haul = Vec::new();
        for push in std::iter::successors(Some(last?), |push| moves.get(push.before? as usize)) {
            let side = floor.around(push.man).iter().position(|&cell| cell == push.to)?;
            haul.push(Step { from: push.man, side });
        }
        haul.reverse();
        Some(haul)
    }
}
