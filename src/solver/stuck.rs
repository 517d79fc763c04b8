//! What can be said of a position at a glance, with no search.

use super::floor::{Floor, WALL, Way};
use super::prune::Freeze;
use crate::puzzle::{Level, Position, Square, SquareMap};

/// Knows a level's dead squares, and spots crates that can never be stored.
pub(crate) struct Lookout {
    floor: Floor,
    cells: SquareMap<u32>,
    freeze: Freeze,
}

impl Lookout {
    pub fn new(level: &Level) -> Self {
        let floor = Floor::new(level, &Position::start(level));
        let mut cells = SquareMap::filled(level.width(), level.height(), 0);
        floor.squares.iter().zip(0..).for_each(|(&square, cell)| cells.set(square, cell));
        Self { freeze: Freeze::new(&floor), floor, cells }
    }

    fn cell(&self, square: Square) -> usize {
        self.cells.get(square).unwrap_or(0) as usize
    }

    /// Floor from which no crate can reach any goal.
    pub fn is_dead(&self, square: Square) -> bool {
        self.cell(square) != 0 && !self.floor.is_live(Way::Push, self.cell(square))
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
            .map(|square| self.cell(square))
            .collect();
        let floor = &self.floor;
        let is_blocked = |cell| cell == WALL || position.crate_at(floor.squares[cell]).is_some();
        let frozen = self
            .freeze
            .frozen_among(floor, is_blocked, &suspects)
            .iter()
            .filter(|&&cell| !floor.is_goal[cell]);
        let dead = suspects.iter().filter(|&&cell| !floor.is_live(Way::Push, cell));
        let mut stuck: Vec<_> = frozen.chain(dead).map(|&cell| floor.squares[cell]).collect();
        stuck.sort_unstable();
        stuck.dedup();
        stuck
    }
}
