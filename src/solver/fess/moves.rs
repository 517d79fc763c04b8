//! The macro moves from a position, each with the features that it would lead to.

use super::features::{Features, small};
use super::rater::contacts;
use super::{Fess, Memory, Move};
use crate::solver::board::has_bit;
use crate::solver::budget::Budget;
use crate::solver::floor::{Cell, Way};
use crate::solver::macro_moves::MacroMove;

impl Fess<'_> {
    /// Lists the moves from the position on the board, and returns its own features unless it is
    /// lost. The outer `None` is the budget running out.
    pub(super) fn list_moves(&mut self, budget: &mut Budget) -> Option<Option<Features>> {
        let tangle = (self.way == Way::Push && self.guide.untangles)
            .then(|| self.memory.untangler.untangle(&self.board, &mut budget.work));
        if tangle.is_some_and(|tangle| tangle.is_lost) {
            return Some(None);
        }
        let knot = tangle
            .filter(|tangle| tangle.size > 0)
            .map(|tangle| self.memory.untangler.crates(tangle));
        let Self { board, finder, rater, moves, way, .. } = self;
        let (floor, regions) = (board.floor, board.count_regions());
        let crates: Vec<_> = board.crates().collect();
        let plain = |regions: u32, contacts: u32, area: usize| Features {
            regions: small(regions as usize),
            in_the_way: small(contacts as usize),
            shut: (floor.len() - crates.len() - area) as u16,
            ..Features::default()
        };
        // Crates are put down one by one, so that each contact between two counts once.
        let contact =
            |&cell: &Cell| contacts(floor, cell, |next| !board.is_blocked[next] || next > cell);
        let touching = self.guide.counts_contacts.then(|| crates.iter().map(contact).sum::<u32>());
        let own = plain(regions, touching.unwrap_or(0), board.area);
        let own = rater.rate(board, own, &mut budget.work);
        let forced = (*way == Way::Push).then(|| self.memory.pruner.forced_crates(board)).flatten();

        moves.clear();
        for &from in crates.iter().filter(|from| forced.is_none_or(|forced| forced.contains(from)))
        {
            let work = finder.search(board, *way, from);
            if finder.moves.is_empty() {
                continue;
            }
            budget.spend(work + finder.moves.len() * crates.len())?;
            rater.lift(from, &mut budget.work);
            let contact =
                |cell| contacts(floor, cell, |next| !board.is_blocked[next] || next == from);
            let others = touching.map(|count| count.saturating_sub(contact(from)));
            let tangled = u8::from(knot.is_some_and(|knot| !has_bit(knot, from)));
            for made @ &MacroMove { to, man, .. } in &finder.moves {
                let regions = regions + finder.pieces(to) - finder.pieces(from);
                let (touching, area) = (others.map(|count| count + contact(to)), finder.area(made));
                let plain = plain(regions, touching.unwrap_or(0), area as usize);
                let features = rater.put_down(to, Features { tangled, ..plain });
                let [from, to, man] = [from, to, man].map(|cell| cell as u16);
                moves.push(Move { features, from, to, man, area: area as u16 });
            }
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
        if self.way == Way::Push && self.memory.pruner.is_frozen_off_goal(trial, to) {
            return false;
        }
        trial.walk_from(made.man.into());
        let Memory { pruner, lessons, .. } = &mut self.memory;
        let end = self.rater.destination();
        let is_good = self.store.find(trial).is_none()
            && match self.way {
                Way::Push => {
                    !lessons.condemn(trial)
                        && !pruner.is_lost(trial, to)
                        && end.is_none_or(|end| !pruner.is_stuck(trial, Way::Push, end))
                }
                Way::Pull => !pruner.is_stuck(trial, Way::Pull, end.unwrap_or(&self.shared.start)),
            };
        budget.work += 2 * trial.area + self.memory.lessons.len() + self.memory.pruner.take_work();
        is_good
    }
}
