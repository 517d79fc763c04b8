//! The macro moves from a position, each with the features that it would lead to.

use super::features::{Features, contacts};
use super::{Fess, Move};
use crate::solver::board::has_bit;
use crate::solver::floor::{Cell, Way};
use crate::solver::meter::Meter;

impl Fess<'_> {
    /// Lists the moves from the position on the board, and returns its own features unless it is
    /// lost. The outer `None` is the meter running out.
    pub(super) fn list_moves(&mut self, meter: &mut Meter) -> Option<Option<Features>> {
        let tangle = (self.way == Way::Push && self.guide.untangles)
            .then(|| self.untangler.untangle(&self.board, &mut meter.work));
        if tangle.is_some_and(|tangle| tangle.is_lost) {
            return Some(None);
        }
        let knot =
            tangle.filter(|tangle| tangle.size > 0).map(|tangle| self.untangler.crates(tangle));
        let Self { board, hauler, judge, moves, way, .. } = self;
        let area = board.area as u32;
        let regions = board.count_regions();
        let (mut bits, mut crates, mut completions) =
            (board.bits.clone(), board.crates().collect::<Vec<_>>(), Vec::new());
        let own =
            judge.rate(&bits, &crates, judge.stage_without(&bits, &mut completions), regions, area);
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
            let work = hauler.search(board, *way, from);
            if hauler.hauls.is_empty() {
                continue;
            }
            meter.spend(work + hauler.hauls.len() * crates.len())?;
            flip(&mut bits, from);
            let stage = judge.stage_without(&bits, &mut completions);
            let contact =
                |cell| contacts(floor, cell, |next| !board.is_blocked[next] || next == from);
            let others = touching.map(|count| count.wrapping_sub(contact(from)));
            for haul in &hauler.hauls {
                let stage = completions
                    .iter()
                    .find(|&&(cell, _)| cell == haul.to)
                    .map_or(stage, |&(_, stage)| stage);
                crates[at] = haul.to;
                flip(&mut bits, haul.to);
                let features = judge.rate(
                    &bits,
                    &crates,
                    stage,
                    regions + hauler.pieces(haul.to) - hauler.pieces(from),
                    hauler.area(haul),
                );
                flip(&mut bits, haul.to);
                let in_the_way = others.map_or(features.in_the_way, |count| {
                    count.wrapping_add(contact(haul.to)) as u8
                });
                let features = Features {
                    in_the_way,
                    tangled: u8::from(knot.is_some_and(|knot| !has_bit(knot, from))),
                    ..features
                };
                moves.push(Move {
                    features,
                    from: from as u16,
                    to: haul.to as u16,
                    man: haul.man as u16,
                });
            }
            crates[at] = from;
            flip(&mut bits, from);
        }
        meter.spend(3 * board.floor.len())?;
        Some(Some(Features { tangled: tangle.map_or(0, |tangle| tangle.size), ..own }))
    }

    /// Makes a move from the board on the trial board. False if that is lost, or has been seen.
    pub(super) fn try_move(&mut self, made: Move, meter: &mut Meter) -> bool {
        let (trial, to) = (&mut self.trial, Cell::from(made.to));
        trial.bits.copy_from_slice(&self.board.bits);
        trial.is_blocked.copy_from_slice(&self.board.is_blocked);
        trial.swap(made.from.into(), to);
        meter.work += 20;
        if self.way == Way::Push && self.pruner.is_frozen_off_goal(trial, to) {
            return false;
        }
        trial.walk_from(made.man.into());
        let is_good = self.store.find(trial).is_none()
            && (self.way == Way::Pull || !self.pruner.is_lost(trial, to));
        meter.work += 2 * trial.area + self.pruner.take_work();
        is_good
    }
}
