//! What is drawn, and in which shape.

use crate::puzzle::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Wall,
    Floor,
    Crate,
    Goal,
    Man,
    Eraser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Pen,
    Line,
    /// An outline of walls, or a block of anything else.
    Rectangle,
    /// It moves pieces and selections too.
    Select,
}

impl Tool {
    pub(crate) const ALL: [Self; 4] = [Self::Pen, Self::Line, Self::Rectangle, Self::Select];
}

impl Brush {
    pub(crate) const ALL: [Self; 6] =
        [Self::Wall, Self::Floor, Self::Crate, Self::Goal, Self::Man, Self::Eraser];

    /// What a square holds once it is painted. A goal goes beneath what stands there.
    pub(super) fn over(self, cell: Option<Cell>) -> Option<Cell> {
        let old = cell.unwrap_or(Cell::Empty);
        Some(match self {
            Self::Wall => Cell::Wall,
            Self::Floor => Cell::Empty,
            Self::Crate => Cell::of(old.has_goal(), true, false),
            Self::Goal => Cell::of(true, old.has_crate(), old.has_man()),
            Self::Man => Cell::of(old.has_goal(), false, true),
            Self::Eraser => return None,
        })
    }

    /// Whether this is a piece that the square has.
    pub(super) fn is_on(self, cell: Cell) -> bool {
        match self {
            Self::Crate => cell.has_crate(),
            Self::Goal => cell.has_goal(),
            Self::Man => cell.has_man(),
            Self::Wall | Self::Floor | Self::Eraser => false,
        }
    }

    /// The square without this piece.
    pub(super) fn lifted_off(self, cell: Cell) -> Cell {
        let is_goal = self == Self::Goal;
        Cell::of(
            cell.has_goal() && !is_goal,
            cell.has_crate() && is_goal,
            cell.has_man() && is_goal,
        )
    }
}
