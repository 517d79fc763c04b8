//! What can be said of a position at a glance, with no search.

use super::board::CellSet;
use super::floor::{Cell, Floor, WALL, Way};
use super::prune::Freeze;
use crate::puzzle::{Level, Position, Square};

/// How many crates beyond the suspects one call looks at, since a huge board may be packed with
/// them. Leaving crates out can only hide a deadlock, never invent one.
const MOST_NEIGHBOURS: usize = 1000;

/// Knows a level's dead squares, and spots crates that can never be stored.
pub struct DeadlockDetector {
    floor: Floor,

    freeze: Freeze,
    /// The crates that this call looks at.
    nearby: CellSet,
}

impl DeadlockDetector {
    /// Finds the dead squares, which takes a few passes over the whole board.
    pub fn new(level: &Level) -> Self {
        let floor = Floor::new(level, &Position::start(level));

        Self { freeze: Freeze::new(&floor), nearby: CellSet::new(floor.len()), floor }
    }

    /// Floor from which no crate can reach any goal.
    pub fn is_dead(&self, square: Square) -> bool {
        self.floor.spot(square) != WALL && !self.floor.is_live(Way::Push, self.floor.spot(square))
    }

    /// Floor from which no crate can be pulled to where any crate starts.
    pub(crate) fn is_dead_backward(&self, square: Square) -> bool {
        self.floor.spot(square) != WALL && !self.floor.is_live(Way::Pull, self.floor.spot(square))
    }

    /// The crates that are on dead squares or frozen off a goal, among the suspects and the crates
    /// that touch them. The cost does not depend on the size of the board.
    pub fn stuck_crates(
        &mut self,
        position: &Position,
        suspects: impl Iterator<Item = Square>,
    ) -> Vec<Square> {
        let suspects: Vec<_> = suspects
            .filter(|&square| position.crate_at(square).is_some())
            .map(|square| self.floor.spot(square))
            .collect();
        self.stuck_among(|square| position.crate_at(square).is_some(), &suspects)
    }

    /// Whether a crate would be stuck, or make another so, if it were moved there.
    pub(crate) fn is_fatal(&mut self, position: &Position, from: Square, to: Square) -> bool {
        let has_crate =
            |square| square == to || (square != from && position.crate_at(square).is_some());
        !self.stuck_among(has_crate, &[self.floor.spot(to)]).is_empty()
    }

    fn stuck_among(
        &mut self,
        has_crate: impl Fn(Square) -> bool,
        suspects: &[Cell],
    ) -> Vec<Square> {
        self.mark_nearby(has_crate, suspects);
        let Self { floor, freeze, nearby, .. } = self;
        let frozen = freeze.frozen_among(floor, |cell| cell == WALL || nearby.has(cell), suspects);
        let frozen = frozen.iter().filter(|&&cell| !floor.is_goal[cell]);
        let dead = suspects.iter().filter(|&&cell| !floor.is_live(Way::Push, cell));
        let mut stuck: Vec<_> = frozen.chain(dead).map(|&cell| floor.square(cell)).collect();
        stuck.sort_unstable();
        stuck.dedup();
        stuck
    }

    /// Marks the suspects and the crates that are joined to them, nearest first.
    fn mark_nearby(&mut self, has_crate: impl Fn(Square) -> bool, suspects: &[Cell]) {
        self.nearby.clear();
        for &cell in suspects {
            self.nearby.add(cell);
        }
        let (mut found, mut done) = (suspects.to_vec(), 0);
        while done < found.len() && found.len() < suspects.len() + MOST_NEIGHBOURS {
            for next in self.floor.around(found[done]) {
                if has_crate(self.floor.square(next)) && self.nearby.add(next) {
                    found.push(next);
                }
            }
            done += 1;
        }
    }
}
