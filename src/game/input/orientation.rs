//! Which way up the board is shown. Directions that the player gives are those of the screen.

use bevy::prelude::*;

use crate::puzzle::Direction;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Orientation {
    #[default]
    Upright,
    /// A quarter clockwise, so that a wide board fills a tall screen.
    Turned,
}

impl Orientation {
    /// How a direction of the level looks.
    pub(crate) fn on_screen(self, direction: Direction) -> Direction {
        match self {
            Self::Upright => direction,
            Self::Turned => Direction::ALL[(direction as usize + 1) % 4],
        }
    }

    /// The direction of the level that looks so.
    pub(crate) fn on_board(self, direction: Direction) -> Direction {
        match self {
            Self::Upright => direction,
            Self::Turned => self.on_screen(direction).opposite(),
        }
    }
}
