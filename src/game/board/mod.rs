//! The board as sprites. Everything here follows the grid, and nothing here can change it.
//!
//! One tile is one world unit, and a square's centre is at (column, -row).

mod advice;
mod arrival;
mod camera;
mod effects;
mod marks;
mod pieces;
mod scenery;
mod spawn;
mod thumbnails;
mod tween;
mod viewport;

use bevy::prelude::*;

pub use advice::{HintArrow, StuckMark};
pub use spawn::{Crate, Goal, Man, Wall};
pub use thumbnails::Thumbnails;
pub use tween::{Cue, Stage};
pub use viewport::Viewport;

use super::assets::Look;
use super::play::Grid;
use super::schedule::Frame;
use super::ui::refresh_page;
use crate::puzzle::{Direction, Square};

/// The stages of drawing the board.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Paint {
    Frame,
    Spawn,
    Animate,
}

pub(super) fn plugin(app: &mut App) {
    let can_paint = resource_exists::<Grid>.and_then(resource_exists::<Look>);
    let stages = (Paint::Frame, Paint::Spawn, Paint::Animate).chain();
    app.configure_sets(Update, stages.in_set(Frame::Draw).after(refresh_page).run_if(can_paint))
        .add_plugins((
            tween::plugin,
            viewport::plugin,
            camera::plugin,
            spawn::plugin,
            arrival::plugin,
            pieces::plugin,
            marks::plugin,
            advice::plugin,
            effects::plugin,
            thumbnails::plugin,
        ));
}

/// From the bottom up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Light,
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
    fn at(self, place: Vec2) -> Vec3 {
        place.extend(f32::from(self as u8) * 10.0 - place.y * 0.01)
    }
}

fn centre(square: Square) -> Vec2 {
    Vec2::new(square.column.into(), (-square.row).into())
}

pub fn square_at(place: Vec2) -> Square {
    Square::new(place.x.round() as i16, (-place.y).round() as i16)
}

fn unit(direction: Direction) -> Vec2 {
    centre(Square::new(0, 0).step(direction))
}

/// A number from 0 to 1 that looks random, and is always the same for one seed.
pub fn scatter(seed: u32) -> f32 {
    let mixed = (seed ^ (seed >> 15)).wrapping_mul(0x2c1b_3c6d).wrapping_add(0x9e37_79b9);
    let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39);
    ((mixed ^ (mixed >> 16)) & 0xffff) as f32 / 65_536.0
}
