//! Places on a board, and tables with a value for each.

use std::fmt;

use super::Direction;

/// A place on a board, counted from 0 at the top left. It may lie off the board.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Square {
    /// Counted from the top.
    pub row: i16,
    /// Counted from the left.
    pub column: i16,
}

impl Square {
    /// Takes the column first, as x comes before y.
    pub fn new(column: i16, row: i16) -> Self {
        Self { row, column }
    }

    /// The neighbouring square.
    #[must_use]
    pub fn step(self, direction: Direction) -> Self {
        let Self { row, column } = self;
        match direction {
            Direction::Left => Self::new(column.wrapping_sub(1), row),
            Direction::Up => Self::new(column, row.wrapping_sub(1)),
            Direction::Right => Self::new(column.wrapping_add(1), row),
            Direction::Down => Self::new(column, row.wrapping_add(1)),
        }
    }
}

impl Square {
    /// The eight squares that touch it.
    pub(crate) fn around(self) -> impl Iterator<Item = Self> {
        let offsets = (0..9).filter(|&at| at != 4).map(|at| Self::new(at % 3 - 1, at / 3 - 1));
        offsets.map(move |offset| self.moved_by(offset))
    }

    /// The columns and rows from `origin` to here.
    pub(crate) fn seen_from(self, origin: Self) -> Self {
        Self::new(self.column.wrapping_sub(origin.column), self.row.wrapping_sub(origin.row))
    }

    /// The square that is this many columns and rows further.
    pub(crate) fn moved_by(self, offset: Self) -> Self {
        Self::new(self.column.wrapping_add(offset.column), self.row.wrapping_add(offset.row))
    }
}

/// Counts from 1, as a text editor does.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (i32::from(self.row) + 1, i32::from(self.column) + 1);
        write!(f, "row {row}, column {column}")
    }
}

/// One value for each square of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SquareMap<T> {
    width: u16,
    height: u16,
    values: Box<[T]>,
}

impl<T: Copy> SquareMap<T> {
    pub(crate) fn filled(width: u16, height: u16, value: T) -> Self {
        let values = vec![value; usize::from(width) * usize::from(height)].into();
        Self { width, height, values }
    }

    /// A map of the same size that holds `value` everywhere.
    pub(crate) fn like<U: Copy>(&self, value: U) -> SquareMap<U> {
        SquareMap::filled(self.width, self.height, value)
    }

    pub(crate) fn width(&self) -> u16 {
        self.width
    }

    pub(crate) fn height(&self) -> u16 {
        self.height
    }

    /// `None` off the board.
    pub(crate) fn get(&self, square: Square) -> Option<T> {
        self.index(square).map(|index| self.values[index])
    }

    /// Does nothing off the board.
    pub(crate) fn set(&mut self, square: Square, value: T) {
        if let Some(index) = self.index(square) {
            self.values[index] = value;
        }
    }

    /// Every square with its value, in reading order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Square, T)> + '_ {
        self.rows().zip(0..).flat_map(|(values, row)| {
            (values.iter().zip(0..)).map(move |(&value, column)| (Square::new(column, row), value))
        })
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(usize::from(self.width.max(1)))
    }

    fn index(&self, square: Square) -> Option<usize> {
        // Negative coordinates wrap to large ones, which fail the same test.
        let (column, row) = (square.column.cast_unsigned(), square.row.cast_unsigned());
        (column < self.width && row < self.height)
            .then(|| usize::from(row) * usize::from(self.width) + usize::from(column))
    }
}
