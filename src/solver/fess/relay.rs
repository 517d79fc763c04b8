//! Two paths, one pushed from the start and one pulled from the solved board, that head for one
//! another by turns.
//!
//! In each leg, one path is made longer by a short search that aims at the end of the other. Pulling
//! finds the order of packing, and pushing the way out of the opening, so each does what the other
//! is poor at. When a leg gets no nearer, one of the ends is probably lost. Both paths are then cut
//! back at random, and a new round begins.

use oorandom::Rand32;

use super::aim::{Aim, Heading};
use super::restarts::luby;
use super::{Fess, Guide};
use crate::solver::board::cells_of;
use crate::solver::budget::Budget;
use crate::solver::floor::Way;
use crate::solver::search::{Progress, Search, Shared};
use crate::solver::store::{State, Store};

/// A leg ends after this much work without a better position. Some rounds allow a multiple of it.
const PATIENCE: u64 = 3_000_000;

/// What parts the two ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    crates: u8,
    pushes: u16,
}

pub(in crate::solver) struct Relay<'a> {
    leg: Fess<'a>,
    heading: Heading,
    /// The work of this leg since its best position.
    idle: u64,
    /// Pushed, then pulled.
    paths: [Vec<State>; 2],
    round: usize,
    /// The least in this round.
    gap: Option<Gap>,
    dice: Rand32,
}

impl<'a> Relay<'a> {
    pub(crate) fn new(shared: &'a Shared<'a>, seed: u64) -> Self {
        let (paths, mut dice) = (Default::default(), Rand32::new(seed));
        let leg = leg(shared, &paths, Way::Pull, Heading::Away, &mut dice);
        Self { leg, heading: Heading::Away, idle: 0, paths, round: 1, gap: None, dice }
    }

    fn hand_over(&mut self, budget: &mut Budget) {
        let Fess { shared, way, best, ref store, .. } = self.leg;
        if let Some((_, id)) = best {
            let path = &mut self.paths[way as usize];
            path.pop();
            path.extend(store.lineage(id).into_iter().rev());
        }
        let gap = best.map(|(best, _)| Gap { crates: best.astray, pushes: best.distance });
        let mut next = (way.reversed(), Heading::Towards);
        if self.heading == Heading::Towards {
            self.gap = gap.filter(|&gap| self.gap.is_none_or(|least| gap < least));
            if self.gap.is_none() {
                next = self.cut_back();
            }
        }
        let (way, heading) = next;
        self.leg.give_way_to(leg(shared, &self.paths, way, heading, &mut self.dice));
        (self.heading, self.idle) = (heading, 0);
        budget.work += 8 * shared.floor.len() * shared.floor.crates.len();
    }

    /// Begins a round. Half of them keep nothing of the paths, and half first loosen the board, by
    /// heading away from where a path began.
    fn cut_back(&mut self) -> (Way, Heading) {
        self.round += 1;
        let most = self.dice.rand_range(0..2) as f32;
        for path in &mut self.paths {
            path.truncate((path.len() as f32 * most * self.dice.rand_float()) as usize);
        }
        let mut toss = || self.dice.rand_range(0..2) as usize;
        ([Way::Push, Way::Pull][toss()], [Heading::Towards, Heading::Away][toss()])
    }

    /// Only such a leg leaves out nothing that could win, and knows when it has won.
    fn is_complete(&self) -> bool {
        let is_from_the_start = self.paths[Way::Push as usize].len() < 2;
        self.heading == Heading::Away && self.leg.way == Way::Push && is_from_the_start
    }
}

fn leg<'a>(
    shared: &'a Shared<'a>,
    paths: &[Vec<State>; 2],
    way: Way,
    heading: Heading,
    dice: &mut Rand32,
) -> Fess<'a> {
    // A path of one position is only one of the places where its end of the level can be.
    let [own, other] = [way, way.reversed()].map(|way| paths[way as usize].iter().skip(1).last());
    let floor = shared.floor;
    let (crates, man) = match (heading, other) {
        (Heading::Away, _) => (floor.targets(way.reversed()).to_vec(), None),
        (Heading::Towards, None) => (floor.targets(way).to_vec(), None),
        (Heading::Towards, Some(end)) => (cells_of(&end.bits).collect(), Some(end.man)),
    };
    let aim = Aim::new(floor, way, heading, &crates, man, dice);
    Fess::new(shared, way, Guide::aimed(dice), Box::new(aim), own)
}

impl Search for Relay<'_> {
    fn advance(&mut self, _: Option<&Store>, budget: &mut Budget) -> Option<Progress> {
        let (before, best) = (budget.work, self.leg.best);
        let progress = self.leg.advance(None, budget)?;
        self.idle = if self.leg.best == best { self.idle + (budget.work - before) } else { 0 };
        match progress {
            Progress::Exhausted if !self.is_complete() => self.hand_over(budget),
            Progress::Going if self.idle / luby(self.round) as u64 > PATIENCE => {
                self.hand_over(budget)
            }
            progress => return Some(progress),
        }
        budget.spend(0).map(|()| Progress::Going)
    }

    fn store(&self) -> &Store {
        self.leg.store()
    }

    fn bytes(&self) -> usize {
        self.leg.bytes()
    }
}
