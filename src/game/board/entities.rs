//! What a level is made of.

use bevy::prelude::*;

use super::space::{point, squares};
use crate::game::input::Orientation;
use crate::game::play::Grid;
use crate::puzzle::{CrateId, Square};

/// On an overview, marks are put only this many squares each way from what they concern.
const MARKED_REACH: i32 = 30;

/// It is despawned when there is no grid.
#[derive(Component, Default)]
pub(super) struct OfGrid;

/// The parent of everything on the board. It is spawned afresh for each level, and each theme.
#[derive(Component)]
#[require(Name::new("Board"), OfGrid, Transform, Visibility)]
pub(crate) struct Board {
    /// The columns and rows that it shows. Of a huge board, that is the part near the view.
    pub(super) area: IRect,
    /// The pixels to a tile, if tiles are so small that it is painted as an overview.
    pub(super) overview: Option<u32>,
}

impl Board {
    /// The squares that are worth a mark each, round the one that the marks concern.
    pub(crate) fn squares_to_mark(&self, near: Square) -> impl Iterator<Item = Square> + use<> {
        let around = IRect::from_center_half_size(point(near), IVec2::splat(MARKED_REACH));
        squares(if self.overview.is_some() { self.area.intersect(around) } else { self.area })
    }
}

/// The square that an entity stands on, or is on its way to.
#[derive(Component, Clone, Copy, PartialEq, Eq, Deref)]
#[require(Transform, Visibility)]
pub(crate) struct GridPosition(pub Square);

#[derive(Component)]
#[require(Name::new("Wall"))]
pub(crate) struct Wall;

#[derive(Component)]
#[require(Name::new("Floor"))]
pub(super) struct Floor;

#[derive(Component)]
#[require(Name::new("Goal"))]
pub(crate) struct Goal;

#[derive(Component, Clone, Copy)]
#[require(Name::new("Crate"))]
pub(crate) struct Crate(pub CrateId);

impl Crate {
    /// Where the grid has it, which may be ahead of where it is shown.
    pub(crate) fn square_in(self, grid: &Grid) -> Square {
        grid.position().crates()[self.0.index()]
    }
}

#[derive(Component)]
#[require(Name::new("Man"))]
pub(crate) struct Man;

/// How far a piece has come towards its [`GridPosition`].
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Tween {
    pub from: Square,
    /// From 0 to 1, eased.
    pub progress: f32,
}

impl Tween {
    pub(crate) fn at_rest(square: Square) -> Self {
        Self { from: square, progress: 1.0 }
    }

    pub(crate) fn place(self, to: Square, orientation: Orientation) -> Vec2 {
        orientation.centre(self.from).lerp(orientation.centre(to), self.progress)
    }
}
