//! Which pictures make up the fixed part of a square.

use bevy::prelude::*;

use super::space::{Layer, scatter};
use crate::drawing::Sketch;
use crate::game::assets::{ActiveTheme, Decal, Picture};
use crate::game::input::Orientation;
use crate::puzzle::{Cell, Direction, Level, Square, Tile};

/// A level, or a sketch.
pub(super) trait Plan {
    fn tile(&self, square: Square) -> Tile;
}

impl Plan for Level {
    fn tile(&self, square: Square) -> Tile {
        self.tile(square)
    }
}

impl Plan for Sketch {
    fn tile(&self, square: Square) -> Tile {
        self.tile(square)
    }
}

/// Each quarter of a square, with the two sides that it touches.
const QUARTERS: [(Direction, Direction, Vec2); 4] = [
    (Direction::Left, Direction::Up, Vec2::new(0.25, 0.25)),
    (Direction::Right, Direction::Up, Vec2::new(0.75, 0.25)),
    (Direction::Left, Direction::Down, Vec2::new(0.25, 0.75)),
    (Direction::Right, Direction::Down, Vec2::new(0.75, 0.75)),
];

/// [`QUARTERS`], with their sides as directions of the level.
fn quarters(orientation: Orientation) -> [(Direction, Direction, Vec2); 4] {
    QUARTERS.map(|(sideways, upright, middle)| {
        (orientation.on_board(sideways), orientation.on_board(upright), middle)
    })
}

fn quarter(middle: Vec2) -> Rect {
    Rect::from_center_size(middle, Vec2::splat(0.5))
}

fn luck(square: Square) -> f32 {
    scatter(u32::from(square.row.cast_unsigned()) << 16 | u32::from(square.column.cast_unsigned()))
}

pub(super) fn floor(square: Square) -> Decal {
    use Picture::{FloorDarkA, FloorDarkB, FloorDarkC, FloorLightA, FloorLightB, FloorLightC};
    let is_light = (square.row + square.column) % 2 == 0;
    let [usual, other, rare] = if is_light {
        [FloorLightA, FloorLightB, FloorLightC]
    } else {
        [FloorDarkA, FloorDarkB, FloorDarkC]
    };
    match luck(square) {
        ..0.45 => usual,
        ..0.86 => other,
        _ => rare,
    }
    .tile()
}

/// A quarter depends on three neighbours only, so five shapes join rightly in every neighbourhood.
pub(super) fn wall(level: &dyn Plan, square: Square, orientation: Orientation) -> [Decal; 4] {
    let is_wall = |square| level.tile(square) == Tile::Wall;
    quarters(orientation).map(|(sideways, upright, middle)| {
        let beside = square.step(sideways);
        let picture = match (is_wall(beside), is_wall(square.step(upright))) {
            (false, false) => Picture::WallSolo,
            (true, false) if luck(square) < 0.3 => Picture::WallWorn,
            (true, false) => Picture::WallAcross,
            (false, true) => Picture::WallAlong,
            (true, true) if is_wall(beside.step(upright)) => Picture::WallSolid,
            (true, true) => Picture::WallCross,
        };
        picture.part(quarter(middle))
    })
}

/// The floor that shows past a wall's rounded corners.
pub(super) fn floor_under_wall(
    level: &dyn Plan,
    square: Square,
    orientation: Orientation,
) -> impl Iterator<Item = Decal> + '_ {
    quarters(orientation).into_iter().filter_map(move |(sideways, upright, middle)| {
        let sides = [sideways, upright].map(|side| level.tile(square.step(side)));
        let shows = !sides.contains(&Tile::Wall) && sides.iter().any(|tile| tile.is_walkable());
        shows.then(|| floor(square).picture.part(quarter(middle)))
    })
}

/// `None` for a wall whose shadow would fall on other walls alone.
pub(super) fn shadow(level: &dyn Plan, square: Square, orientation: Orientation) -> Option<Decal> {
    let corner = square
        .step(orientation.on_board(Direction::Down))
        .step(orientation.on_board(Direction::Right));
    let mut around = Direction::ALL.into_iter().map(|side| square.step(side)).chain([corner]);
    let target = Rect::from_center_size(Vec2::new(0.57, 0.66), Vec2::splat(1.625));
    around
        .any(|square| level.tile(square) != Tile::Wall)
        .then(|| Decal { target, ..Picture::Shadow.cell() })
}

pub(super) fn crate_on(tile: Tile) -> Decal {
    if tile == Tile::Goal { Picture::CrateStored } else { Picture::Crate }.cell()
}

/// A crate or a goal outside the walls, which takes no part in the game.
pub(super) fn decoration(cell: Cell) -> Decal {
    match (cell.has_crate(), cell.has_goal()) {
        (true, true) => Picture::CrateStored,
        (true, false) => Picture::Crate,
        (false, _) => Picture::Goal,
    }
    .cell()
}

/// A wall's four quarters, the floor that shows past them, and its shadow.
pub(super) fn wall_parts(
    level: &dyn Plan,
    square: Square,
    orientation: Orientation,
    theme: &ActiveTheme,
) -> Vec<(Sprite, Transform)> {
    let part = |decal: Decal, layer: Layer, color: Color| {
        let offset = (decal.target.center() - 0.5) * Vec2::new(1.0, -1.0);
        let below_wall = layer.at(Vec2::ZERO).z - Layer::Wall.at(Vec2::ZERO).z;
        (
            Sprite { color, ..theme.sprite(decal) },
            Transform::from_translation(offset.extend(below_wall)),
        )
    };
    let mut parts = Vec::from(
        wall(level, square, orientation).map(|decal| part(decal, Layer::Wall, Color::WHITE)),
    );
    parts.extend(
        floor_under_wall(level, square, orientation)
            .map(|decal| part(decal, Layer::Floor, Color::WHITE)),
    );
    parts.extend(
        shadow(level, square, orientation)
            .map(|decal| part(decal, Layer::Shadow, theme.colours.shadow)),
    );
    parts
}
