//! The macro moves from a position, each with the features that it would lead to.

use super::features::Features;
use super::rater::contacts;
use super::{Fess, Move};
use crate::solver::board::has_bit;
use crate::solver::budget::Budget;
use crate::solver::floor::{Cell, Way};

impl Fess<'_> {
    /// Lists the moves from the position on the board, and returns its own features unless it is
    /// lost. The outer `None` is the budget running out.
    pub(super) fn list_moves(&mut self, budget: &mut Budget) -> Option<Option<Features>> {
        let tangle = (self.way == Way::Push && self.guide.untangles)
            .then(|| self.untangler.untangle(&self.board, &mut budget.work));
        if tangle.is_some_and(|tangle| tangle.is_lost) {
            return Some(None);
        }
        let knot =
            tangle.filter(|tangle| tangle.size > 0).map(|tangle| self.untangler.crates(tangle));
        let Self { board, finder, rater, moves, way, .. } = self;
        let area = board.area as u32;
        let regions = board.count_regions();
        let (mut bits, mut crates, mut completions) =
            (board.bits.clone(), board.crates().collect::<Vec<_>>(), Vec::new());
        let own =
            rater.rate(&bits, &crates, rater.stage_without(&bits, &mut completions), regions, area);
        let floor = board.floor;
        // Crates are put down one by one, so that each contact between two counts once.
        let contact =
            |&cell: &Cell| contacts(floor, cell, |next| !board.is_blocked[next] || next > cell);
        let touching = self.guide.counts_contacts.then(|| crates.iter().map(contact).sum::<u32>());
        let own =
            Features { in_the_way: touching.map_or(own.in_the_way, |count| count as u8), ..own };
        let forced = (*way == Way::Push).then(|| self.pruner.forced_crates(board)).flatten();

        moves.clear();
        let flip = |bits: &mut [u64], cell: Cell| bits[cell / 64] ^= 1 << (cell % 64);
        for at in 0..crates.len() {
            let from = crates[at];
            if forced.is_some_and(|forced| !forced.contains(&from)) {
                continue;
            }
            let work = finder.search(board, *way, from);
            if finder.moves.is_empty() {
                continue;
            }
            budget.spend(work + finder.moves.len() * crates.len())?;
            flip(&mut bits, from);
            let stage = rater.stage_without(&bits, &mut completions);
            let contact =
                |cell| contacts(floor, cell, |next| !board.is_blocked[next] || next == from);
            let others = touching.map(|count| count.wrapping_sub(contact(from)));
            for macro_move in &finder.moves {
                let stage = completions
                    .iter()
                    .find(|&&(cell, _)| cell == macro_move.to)
                    .map_or(stage, |&(_, stage)| stage);
                crates[at] = macro_move.to;
                flip(&mut bits, macro_move.to);
                let features = rater.rate(
                    &bits,
                    &crates,
                    stage,
                    regions + finder.pieces(macro_move.to) - finder.pieces(from),
                    finder.area(macro_move),
                );
                flip(&mut bits, macro_move.to);
                let in_the_way = others.map_or(features.in_the_way, |count| {
                    count.wrapping_add(contact(macro_move.to)) as u8
                });
                let features = Features {
                    in_the_way,
                    tangled: u8::from(knot.is_some_and(|knot| !has_bit(knot, from))),
                    ..features
                };
                moves.push(Move {
                    features,
                    from: from as u16,
                    to: macro_move.to as u16,
                    man: macro_move.man as u16,
                });
            }
            crates[at] = from;
            flip(&mut bits, from);
        }
        budget.spend(3 * board.floor.len())?;
        Some(Some(Features { tangled: tangle.map_or(0, |tangle| tangle.size), ..own }))
    }

    /// Makes a move from the board on the trial board. False if that is lost, or has been seen.
    pub(super) fn try_move(&mut self, made: Move, budget: &mut Budget) -> bool {
        let (trial, to) = (&mut self.trial, Cell::from(made.to));
        trial.bits.copy_from_slice(&self.board.bits);
        trial.is_blocked.copy_from_slice(&self.board.is_blocked);
        trial.swap(made.from.into(), to);
        budget.work += 20;
        if self.way == Way::Push && self.pruner.is_frozen_off_goal(trial, to) {
            return false;
        }
        trial.walk_from(made.man.into());
        let is_good = self.store.find(trial).is_none()
            && (self.way == Way::Pull || !self.pruner.is_lost(trial, to));
        budget.work += 2 * trial.area + self.pruner.take_work();
        is_good
    }
}
