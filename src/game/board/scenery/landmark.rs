//! Where a world's one landmark stands: on the side of the board that has most room.

use bevy::prelude::*;

use crate::game::input::Orientation;
use crate::puzzle::{Level, Square};

/// In tiles.
const SMALLEST: f32 = 1.7;
const LARGEST: f32 = 6.0;
/// From the wall to the picture, whose own edge is clear.
const GAP: f32 = 0.15;

/// `room` is what the page leaves for the board. Both are in the world's coordinates.
pub(super) fn site(level: &Level, orientation: Orientation, room: Rect) -> Rect {
    let last = Square::new(level.width() as i16 - 1, level.height() as i16 - 1);
    let board = Rect::from_corners(orientation.centre(Square::new(0, 0)), orientation.centre(last))
        .inflate(0.5);
    let (beside, above) = (room.max.x - board.max.x, room.max.y - board.max.y);
    let side = beside.max(above).clamp(SMALLEST, LARGEST);
    let middle = if beside >= above {
        Vec2::new(board.max.x + GAP + side / 2.0, board.center().y + 0.1 * board.height())
    } else {
        Vec2::new(board.center().x, board.max.y + GAP + side / 2.0)
    };
    Rect::from_center_size(middle, Vec2::splat(side))
}
