//! Drawing in two or four places at once.

use super::area::Area;
use crate::puzzle::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    Off,
    LeftAndRight,
    TopAndBottom,
    FourWays,
    HalfTurn,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 5] =
        [Self::Off, Self::LeftAndRight, Self::TopAndBottom, Self::FourWays, Self::HalfTurn];

    /// The square's images about the middle of the frame, and then the square itself.
    pub(super) fn images(self, square: Square, Area { min, max }: Area) -> Vec<Square> {
        let opposite = min.moved_by(max).seen_from(square);
        let (beside, below) =
            (Square { row: square.row, ..opposite }, Square { row: opposite.row, ..square });
        match self {
            Self::Off => vec![square],
            Self::LeftAndRight => vec![beside, square],
            Self::TopAndBottom => vec![below, square],
            Self::FourWays => vec![beside, below, opposite, square],
            Self::HalfTurn => vec![opposite, square],
        }
    }
}
