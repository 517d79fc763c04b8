//! The board as sprites. Everything here follows the grid, and nothing here can change it.
//!
//! One tile is one world unit, and a square's centre is at (column, -row), unless the board is turned.

mod aim_marks;
mod animation;
mod arrival;
mod camera;
mod entities;
mod ghosts;
mod mouse;
mod overview;
mod painter;
mod particles;
mod pose;
mod scenery;
mod sketch;
mod sketch_view;
mod space;
mod spawn;
mod thumbnails;
mod tiles;
mod touch;
mod tween;
mod viewport;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

pub(crate) use animation::{Animation, Cue, Wince};
pub(crate) use entities::{Board, Crate};
pub(crate) use pose::striding;
pub(crate) use sketch::Sheet;
pub(crate) use sketch_view::SketchView;
pub(crate) use space::{Layer, scatter};
pub(crate) use thumbnails::Thumbnails;
pub(crate) use viewport::{BoardFrame, Viewport};
#[cfg(feature = "testing")]
pub(crate) use {
    aim_marks::PushMark,
    entities::{Goal, GridPosition, Man, Wall},
    ghosts::Ghost,
    scenery::{Landmark, SceneryProp},
};

use super::assets::ActiveTheme;
use super::play::Grid;

/// The stages of drawing the board. They follow the layout, which says how much room it has.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BoardSystems {
    Frame,
    Camera,
    Sketch,
    MarkSketch,
    /// From here on, they run only while there is a grid.
    Spawn,
    /// Marks are put on the board.
    Mark,
    Animate,
}

pub(super) fn plugin(app: &mut App) {
    use BoardSystems::{Animate, Camera, Frame, Mark, MarkSketch, Sketch, Spawn};
    let has_board = resource_exists::<Grid>.or_else(resource_exists::<SketchView>);
    let of_grid = (Spawn, Mark, Animate).chain().run_if(resource_exists::<Grid>);
    let stages = (Frame, Camera, Sketch, MarkSketch, of_grid)
        .chain()
        .after(UiSystems::Layout)
        .before(TransformSystems::Propagate)
        .before(AssetEventSystems)
        .run_if(has_board.and_then(resource_exists::<ActiveTheme>));
    app.configure_sets(PostUpdate, stages).add_plugins((
        animation::plugin,
        viewport::plugin,
        mouse::plugin,
        touch::plugin,
        camera::plugin,
        spawn::plugin,
        (sketch::plugin, scenery::plugin),
        overview::plugin,
        tween::plugin,
        pose::plugin,
        arrival::plugin,
        aim_marks::plugin,
        ghosts::plugin,
        particles::plugin,
        thumbnails::plugin,
    ));
}
