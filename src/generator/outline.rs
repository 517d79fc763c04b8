//! Measures of a room's shape.

use super::area::Area;
use super::room::Room;
use crate::puzzle::{Direction, Square};

impl Room {
    /// Single walls with floor all round them.
    pub(super) fn pillars(self) -> usize {
        let between = |area: Area, one: Direction| area.step(one) & area.step(one.opposite());
        let sides = between(self.floor, Direction::Left);
        ((sides & between(sides & self.floor, Direction::Up)) - self.floor).len()
    }

    /// What the walls round the floor would close in, without being floor or wall itself.
    pub(super) fn pockets(self) -> Area {
        let wide =
            self.floor | self.floor.step(Direction::Left) | self.floor.step(Direction::Right);
        let beyond = Area::FRAME - wide - wide.step(Direction::Up) - wide.step(Direction::Down);
        let edge: Area =
            Direction::ALL.map(|way| Area::FRAME - Area::FRAME.step(way)).into_iter().collect();
        beyond - (beyond & edge).flood(beyond)
    }

    /// The area of the smallest box round the floor.
    pub(super) fn extent(self) -> usize {
        let span = |along: fn(Square) -> i16| {
            let places = || self.floor.squares().map(along);
            places().max().zip(places().min()).map_or(0, |(last, first)| last + 1 - first)
        };
        (span(|square| square.column) * span(|square| square.row)) as usize
    }

    /// Squares that end a blind alley.
    pub(super) fn nooks(self) -> usize {
        self.floor.spots().filter(|spot| (spot.grown() & self.floor).len() <= 2).count()
    }

    /// How far the outline is from clean: its corners, and more for walls that touch only at one.
    pub(super) fn raggedness(self) -> usize {
        use Direction::{Down, Left, Right, Up};
        let floor = self.floor;
        let count = |(along, across)| {
            let corners = floor - floor.step(along) - floor.step(across);
            corners.len() + 2 * (corners & floor.step(along).step(across)).len()
        };
        [(Up, Left), (Up, Right), (Down, Left), (Down, Right)].into_iter().map(count).sum()
    }
}
