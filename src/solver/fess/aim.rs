//! Rates positions by how near they are to another, or how far from it.

use oorandom::Rand32;

use super::features::{Features, small};
use super::rater::Rater;
use crate::solver::board::Board;
use crate::solver::floor::{Cell, Floor, Way};
use crate::solver::matching::Matcher;
use crate::solver::prune::Destination;
use crate::solver::work::Work;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Towards,
    Away,
}

pub(super) struct Aim<'a> {
    heading: Heading,
    mark: Destination,
    matcher: Matcher<'a>,
    /// Besides regions and distance, what counts in this search.
    counts_astray: bool,
    counts_contacts: bool,
    counts_shut: bool,
    /// Of the position that was rated last, and then of all its crates but the lifted one.
    astray: [usize; 2],
    is_matched: bool,
    prices: Vec<i32>,
}

impl<'a> Aim<'a> {
    /// For a search that goes that way. `crates` and `man` are the position to head for, or from.
    pub(super) fn new(
        floor: &'a Floor,
        way: Way,
        heading: Heading,
        crates: &[Cell],
        man: Option<Cell>,
        dice: &mut Rand32,
    ) -> Self {
        let way = if heading == Heading::Away { way.reversed() } else { way };
        let mut matcher = Matcher::with_columns(floor, way, crates.len());
        crates.iter().enumerate().for_each(|(column, &cell)| matcher.set_target(column, cell));
        Self {
            heading,
            mark: Destination::new(floor, crates, man),
            matcher,
            counts_astray: dice.rand_range(0..4) < if heading == Heading::Away { 2 } else { 3 },
            counts_contacts: dice.rand_range(0..2) == 0,
            counts_shut: dice.rand_range(0..2) == 0,
            astray: [0; 2],
            is_matched: false,
            prices: Vec::new(),
        }
    }

    fn is_astray(&self, cell: Cell) -> bool {
        self.mark.has_crate[cell] == (self.heading == Heading::Away)
    }

    fn features(&self, plain: Features, astray: usize, distance: Option<u32>) -> Features {
        let steps = distance.unwrap_or(0).min(u16::MAX.into()) as u16;
        Features {
            stranded: u8::from(distance.is_none()),
            unpacked: if self.counts_astray { small(astray) } else { 0 },
            in_the_way: if self.counts_contacts { plain.in_the_way } else { 0 },
            shut: if self.counts_shut { plain.shut } else { 0 },
            distance: if self.heading == Heading::Away { u16::MAX - steps } else { steps },
            astray: small(astray),
            ..plain
        }
    }
}

impl Rater for Aim<'_> {
    fn rate(&mut self, board: &Board, plain: Features, work: &mut Work) -> Features {
        *work += 4 * self.matcher.work();
        let distance = self.matcher.assign(board.crates());
        self.is_matched = distance.is_some();
        self.astray[0] = board.crates().filter(|&cell| self.is_astray(cell)).count();
        self.features(plain, self.astray[0], distance)
    }

    fn lift(&mut self, from: Cell, work: &mut Work) {
        self.astray[1] = self.astray[0] - usize::from(self.is_astray(from));
        if self.is_matched {
            *work += self.matcher.work();
            self.matcher.lift(from, &mut self.prices);
        }
    }

    fn put_down(&mut self, to: Cell, plain: Features) -> Features {
        let distance = self.is_matched.then(|| self.matcher.with_crate_on(to, &self.prices));
        self.features(plain, self.astray[1] + usize::from(self.is_astray(to)), distance.flatten())
    }

    fn destination(&self) -> Option<&Destination> {
        (self.heading == Heading::Towards).then_some(&self.mark)
    }
}
