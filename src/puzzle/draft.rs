//! A board as it is written, before anything is checked.

use super::{LevelError, MAX_SIDE, Square, SquareMap};

/// What a file says stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Floor or the outside, written as a space.
    Empty,
    /// A wall, `#`.
    Wall,
    /// An empty goal, `.`.
    Goal,
    /// A crate on floor, `$`.
    Crate,
    /// A crate on a goal, `*`.
    CrateOnGoal,
    /// The man on floor, `@`.
    Man,
    /// The man on a goal, `+`.
    ManOnGoal,
}

impl Cell {
    /// The symbol in the standard alphabet.
    pub fn symbol(self) -> char {
        match self {
            Self::Empty => ' ',
            Self::Wall => '#',
            Self::Goal => '.',
            Self::Crate => '$',
            Self::CrateOnGoal => '*',
            Self::Man => '@',
            Self::ManOnGoal => '+',
        }
    }

    /// Reads a symbol of the standard alphabet.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            ' ' => Some(Self::Empty),
            '#' => Some(Self::Wall),
            '.' => Some(Self::Goal),
            '$' => Some(Self::Crate),
            '*' => Some(Self::CrateOnGoal),
            '@' => Some(Self::Man),
            '+' => Some(Self::ManOnGoal),
            _ => None,
        }
    }

    /// A square that is no wall. A crate takes the place of a man.
    pub(crate) fn of(has_goal: bool, has_crate: bool, has_man: bool) -> Self {
        let [on_floor, on_goal] = match (has_crate, has_man) {
            (true, _) => [Self::Crate, Self::CrateOnGoal],
            (false, true) => [Self::Man, Self::ManOnGoal],
            (false, false) => [Self::Empty, Self::Goal],
        };
        if has_goal { on_goal } else { on_floor }
    }

    /// Whether there is a goal here, whatever stands on it.
    pub fn has_goal(self) -> bool {
        matches!(self, Self::Goal | Self::CrateOnGoal | Self::ManOnGoal)
    }

    /// Whether a crate stands here, on a goal or not.
    pub fn has_crate(self) -> bool {
        matches!(self, Self::Crate | Self::CrateOnGoal)
    }

    /// Whether the man stands here, on a goal or not.
    pub fn has_man(self) -> bool {
        matches!(self, Self::Man | Self::ManOnGoal)
    }
}

/// A board as written, not yet known to be playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub(super) cells: SquareMap<Cell>,
}

impl Draft {
    /// Takes ragged rows, and drops the empty margin on all four sides.
    ///
    /// # Errors
    ///
    /// [`LevelError::TooLarge`] if a side is longer than [`MAX_SIDE`].
    pub fn new(rows: &[Vec<Cell>]) -> Result<Self, LevelError> {
        let drawn = |cell: &Cell| *cell != Cell::Empty;
        let top = rows.iter().position(|row| row.iter().any(drawn));
        let bottom = rows.iter().rposition(|row| row.iter().any(drawn));
        let rows = top.zip(bottom).map_or(&[][..], |(top, bottom)| &rows[top..=bottom]);
        let left = rows.iter().filter_map(|row| row.iter().position(drawn)).min().unwrap_or(0);
        let right = rows.iter().filter_map(|row| row.iter().rposition(drawn)).max();
        let width = right.map_or(0, |right| right + 1 - left);
        if width > MAX_SIDE || rows.len() > MAX_SIDE {
            return Err(LevelError::TooLarge);
        }

        let mut cells = SquareMap::filled(width as u16, rows.len() as u16, Cell::Empty);
        for (values, row) in rows.iter().zip(0..) {
            for (&cell, column) in values.iter().skip(left).take(width).zip(0..) {
                cells.set(Square::new(column, row), cell);
            }
        }
        Ok(Self { cells })
    }

    /// Every square with what stands on it, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Square, Cell)> + '_ {
        self.cells.iter()
    }

    /// The rows in the standard alphabet, without trailing blanks.
    pub fn rows(&self) -> Vec<String> {
        let written = |row: &[Cell]| {
            let length = row.iter().rposition(|&cell| cell != Cell::Empty).map_or(0, |at| at + 1);
            row[..length].iter().map(|cell| cell.symbol()).collect()
        };
        self.cells.rows().map(written).collect()
    }
}
