//! The styles of generated levels, and the symmetry of mirrored ones.

use serde::Serialize;

use super::area::{Area, HEIGHT, WIDTH};
use super::seed::Dice;
use crate::puzzle::Square;

/// The character of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Style {
    /// Whatever makes the best puzzle
    Free,
    /// The goals lie together, so the order of packing counts
    Bay,
    /// All crates but one start on goals
    Almost,
    /// Pillars stand in the room
    Pillars,
    /// Walls and goals are symmetrical
    Mirror,
}

impl Style {
    /// Never a mirror: those take several tries, which is too long to wait for unasked.
    pub(super) fn roll(dice: &mut Dice) -> Self {
        use Style::{Almost, Bay, Free, Pillars};
        dice.pick([Free, Free, Free, Bay, Bay, Almost, Pillars])
    }
}

/// A flip from left to right, or a half turn, of the part of the frame up to `corner`.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    corner: Square,
    is_half_turn: bool,
}

impl Symmetry {
    pub(super) fn roll(crates: usize, dice: &mut Dice) -> Self {
        // An odd goal needs a square that is its own image.
        let mut inset = || if crates.is_multiple_of(2) { dice.pick([1, 2]) } else { 1 };
        let corner = Square::new(WIDTH - inset(), HEIGHT - inset());
        Self { corner, is_half_turn: dice.pick([false, false, true]) }
    }

    pub(super) fn image(self, area: Area) -> Area {
        let flipped = |Square { column, row }| {
            let row = if self.is_half_turn { self.corner.row - row } else { row };
            Square::new(self.corner.column - column, row)
        };
        area.squares().map(flipped).collect()
    }
}
