//! Paints a community skin into the atlas of a theme, whose marks and effects stay.

use bevy::prelude::*;

use super::mipmaps::average;
use super::picture::{COLUMNS, Picture};
use crate::puzzle::Direction;
use crate::skin::{Skin, Tile};

/// A skin's man has no poses, but looks different on a goal. These cells hold him.
pub(crate) fn skin_man(facing: Direction, is_on_goal: bool) -> Picture {
    use Picture::*;
    let [on_floor, on_goal] = match facing {
        Direction::Left => [ManSideWalkA, ManSidePushA],
        Direction::Up => [ManUp, ManUpPushA],
        Direction::Right => [ManSide, ManSidePushB],
        Direction::Down => [ManDown, ManDownPushA],
    };
    if is_on_goal { on_goal } else { on_floor }
}

pub(super) fn paint(skin: &Skin, atlas: &mut [[u8; 4]], side: u32) {
    use Picture::*;
    let mut cells = vec![
        (Goal, &skin.goal),
        (Crate, &skin.crates[0]),
        (CrateStored, &skin.crates[1]),
        (WallSolo, &skin.lone_wall),
        (WallAcross, &skin.wall_across),
        (WallWorn, &skin.wall_across),
        (WallAlong, &skin.wall_along),
        (WallCross, &skin.wall_cross),
        (WallSolid, &skin.wall_cap),
    ];
    let floors = [FloorLightA, FloorLightB, FloorLightC, FloorDarkA, FloorDarkB, FloorDarkC];
    cells.extend(floors.map(|picture| (picture, &skin.floor)));
    for (men, is_on_goal) in skin.men.iter().zip([false, true]) {
        cells
            .extend(Direction::ALL.map(|facing| skin_man(facing, is_on_goal)).into_iter().zip(men));
    }
    for (picture, tile) in cells {
        paint_cell(tile, picture.tile().pixels(side), atlas, side);
    }
}

/// Stretches the tile over `area`, with its pixels kept sharp. Its edges go on into the margin, so
/// that no seam can show.
fn paint_cell(tile: &Tile, area: Rect, atlas: &mut [[u8; 4]], side: u32) {
    let cell = side / COLUMNS;
    let corner = area.min.as_uvec2() / cell * cell;
    let scale = UVec2::from(tile.dimensions()).as_vec2() / area.size();
    let samples = scale.max_element() as u32 + 2;
    for y in corner.y..corner.y + cell {
        for x in corner.x..corner.x + cell {
            let sample = |at: u32| {
                let within =
                    (UVec2::new(at % samples, at / samples).as_vec2() + 0.5) / samples as f32;
                let source = ((UVec2::new(x, y).as_vec2() + within - area.min) * scale).as_uvec2();
                tile.at(source.x, source.y)
            };
            atlas[(y * side + x) as usize] = average((0..samples * samples).map(sample));
        }
    }
}
