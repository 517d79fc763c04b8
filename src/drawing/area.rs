//! Rectangles and lines of squares.

use crate::puzzle::{MAX_SIDE, Square};

/// A rectangle that includes both its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub min: Square,
    pub max: Square,
}

impl Area {
    pub(crate) fn between(one: Square, other: Square) -> Self {
        Self::of(one).with(Self::of(other))
    }

    pub(crate) fn of(square: Square) -> Self {
        Self { min: square, max: square }
    }

    /// The smallest that holds both.
    pub(crate) fn with(self, Self { min, max }: Self) -> Self {
        Self {
            min: Square::new(self.min.column.min(min.column), self.min.row.min(min.row)),
            max: Square::new(self.max.column.max(max.column), self.max.row.max(max.row)),
        }
    }

    /// By that many columns and rows on each side.
    pub(crate) fn grown(self, columns: i16, rows: i16) -> Self {
        let by = Square::new(columns, rows);
        Self { min: self.min.seen_from(by), max: self.max.moved_by(by) }
    }

    pub(crate) fn moved_by(self, offset: Square) -> Self {
        Self { min: self.min.moved_by(offset), max: self.max.moved_by(offset) }
    }

    pub(crate) fn width(self) -> i16 {
        self.max.column - self.min.column + 1
    }

    pub(crate) fn height(self) -> i16 {
        self.max.row - self.min.row + 1
    }

    pub(crate) fn is_too_large(self) -> bool {
        self.width().max(self.height()) as usize > MAX_SIDE
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        self.with(Self::of(square)) == self
    }

    /// In reading order.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let row = move |row| {
            (self.min.column..=self.max.column).map(move |column| Square::new(column, row))
        };
        (self.min.row..=self.max.row).flat_map(row)
    }

    pub(crate) fn outline(self) -> impl Iterator<Item = Square> {
        let Self { min, max } = self;
        self.squares().filter(move |at| {
            [min.row, max.row].contains(&at.row) || [min.column, max.column].contains(&at.column)
        })
    }
}

/// From one square to the other by steps that a man could take, so that a wall has no gap.
pub(super) fn line(from: Square, to: Square) -> Vec<Square> {
    let Square { column: across, row: down } = to.seen_from(from);
    let (columns, rows) = (i32::from(across.abs()), i32::from(down.abs()));
    let (mut squares, mut at, mut lead) = (vec![from], from, columns - rows);
    while at != to {
        if lead > 0 {
            at.column += across.signum();
            lead -= 2 * rows;
        } else {
            at.row += down.signum();
            lead += 2 * columns;
        }
        squares.push(at);
    }
    squares
}
