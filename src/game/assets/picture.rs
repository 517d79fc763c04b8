//! The layout that every theme's atlas follows.

use bevy::prelude::*;

pub(super) const COLUMNS: u32 = 7;
/// The margin round each tile, as a share of the tile.
pub(super) const PADDING: f32 = 1.0 / 12.0;

/// The cells of an atlas, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[rustfmt::skip]
pub(crate) enum Picture {
    FloorLightA, FloorLightB, FloorLightC, FloorDarkA, FloorDarkB, FloorDarkC, Goal,
    WallSolo, WallAcross, WallWorn, WallAlong, WallCross, WallSolid, Shadow,
    Crate, CrateStored, Stuck, Cursor, Dot, Arrow, Ring,
    Glow, Dust, Spark, Confetti, ManCheerA, ManCheerB, ManDownBlink,
    ManDown, ManDownWalkA, ManDownWalkB, ManDownPushA, ManDownPushB, ManSideBlink, ManSide,
    ManSideWalkA, ManSideWalkB, ManSidePushA, ManSidePushB, ManUp, ManUpWalkA, ManUpWalkB,
    ManUpPushA, ManUpPushB, DeadSquare, ManFidgetA, ManFidgetB, ManWince, ManDoze,
}

/// Part of a picture, and where it goes. Both are in tiles, from the top left of a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Decal {
    pub picture: Picture,
    pub source: Rect,
    pub target: Rect,
}

impl Picture {
    /// Just the given part of the tile.
    pub(crate) fn part(self, part: Rect) -> Decal {
        Decal { picture: self, source: part, target: part }
    }

    /// The tile, without its padding.
    pub(crate) fn tile(self) -> Decal {
        self.part(Rect::new(0.0, 0.0, 1.0, 1.0))
    }

    /// An atlas may leave these cells empty.
    pub(crate) fn is_mood(self) -> bool {
        matches!(self, Self::ManFidgetA | Self::ManFidgetB | Self::ManWince | Self::ManDoze)
    }

    pub(super) fn is_ground(self) -> bool {
        self as u8 <= Self::WallSolid as u8
    }

    pub(super) fn is_piece(self) -> bool {
        matches!(self, Self::Goal | Self::Crate | Self::CrateStored)
            || (Self::ManDown as u8..=Self::ManUpPushB as u8).contains(&(self as u8))
    }

    /// For things that spill over their square. It stops short of the next cell, which would bleed in.
    pub(crate) fn cell(self) -> Decal {
        self.part(self.tile().source.inflate(PADDING / 2.0))
    }
}

impl Decal {
    /// Its pixels in an atlas of that width.
    pub(crate) fn pixels(self, atlas_width: u32) -> Rect {
        let cell = (atlas_width / COLUMNS) as f32;
        let tile = cell / (1.0 + 2.0 * PADDING);
        let index = self.picture as u32;
        let origin = UVec2::new(index % COLUMNS, index / COLUMNS).as_vec2() * cell + PADDING * tile;
        Rect::from_corners(
            (origin + self.source.min * tile).round(),
            (origin + self.source.max * tile).round(),
        )
    }
}
