//! From squares to the world's coordinates, and back.

use bevy::prelude::*;

use crate::game::input::Orientation;
use crate::puzzle::{Direction, Level, Square};

/// From the bottom up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Light,
    Ground,
    Verge,
    Prop,
    /// It darkens the scenery, away from the board.
    Shade,
    Floor,
    Goal,
    Shadow,
    Wall,
    Trail,
    Piece,
    Mark,
    Particle,
}

impl Layer {
    /// Within a layer, whatever is lower on screen is in front.
    pub(crate) fn at(self, place: Vec2) -> Vec3 {
        place.extend(f32::from(self as u8) * 10.0 - place.y * 0.01)
    }
}

impl Orientation {
    /// From the level's own axes to the world's.
    pub(super) fn turn(self, place: Vec2) -> Vec2 {
        if self == Self::Turned { -place.perp() } else { place }
    }

    pub(crate) fn centre(self, square: Square) -> Vec2 {
        self.turn(Vec2::new(square.column.into(), (-square.row).into()))
    }

    pub(super) fn square_at(self, place: Vec2) -> Square {
        let place = if self == Self::Turned { place.perp() } else { place };
        Square::new(place.x.round() as i16, (-place.y).round() as i16)
    }

    pub(crate) fn unit(self, direction: Direction) -> Vec2 {
        self.centre(Square::new(0, 0).step(direction))
    }
}

/// A square as a point of an [`IRect`] of columns and rows, which includes both its ends.
pub(super) fn point(square: Square) -> IVec2 {
    IVec2::new(square.column.into(), square.row.into())
}

pub(super) fn rectangle(area: crate::drawing::Area) -> IRect {
    IRect::from_corners(point(area.min), point(area.max))
}

pub(super) fn whole(level: &Level) -> IRect {
    IRect::new(0, 0, i32::from(level.width()) - 1, i32::from(level.height()) - 1)
}

pub(super) fn squares(IRect { min, max }: IRect) -> impl Iterator<Item = Square> {
    let row = move |row| (min.x..=max.x).map(move |column| Square::new(column as i16, row as i16));
    (min.y..=max.y).flat_map(row)
}

/// A number from 0 to 1 that looks random, and is always the same for one seed.
pub(crate) fn scatter(seed: u32) -> f32 {
    let mixed = (seed ^ (seed >> 15)).wrapping_mul(0x2c1b_3c6d).wrapping_add(0x9e37_79b9);
    let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39);
    ((mixed ^ (mixed >> 16)) & 0xffff) as f32 / 65_536.0
}
