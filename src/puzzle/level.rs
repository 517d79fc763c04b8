//! A board that has been checked, and can be played.

use std::str::FromStr;

use super::{Cell, Draft, Fingerprint, LevelError, Square, SquareMap, enclosure};

/// The fixed part of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// The man can never get here. Whatever stands here is decoration.
    Outside,
    /// Nothing can enter it.
    Wall,
    /// Plain floor inside the walls.
    Floor,
    /// Floor on which a crate is stored.
    Goal,
}

impl Tile {
    /// Whether the man or a crate can stand here.
    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Floor | Self::Goal)
    }
}

/// A playable board: walled in, with one man, and a goal for every crate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    draft: Draft,
    tiles: SquareMap<Tile>,
    man: Square,
    crate_count: usize,
    fingerprint: Fingerprint,
    is_backward: bool,
}

impl Level {
    /// Checks a board, and tells its inside from its outside.
    ///
    /// # Errors
    ///
    /// The first reason why the board cannot be played.
    pub fn new(draft: &Draft) -> Result<Self, LevelError> {
        let mut men = draft.cells().filter(|(_, cell)| cell.has_man());
        let (man, _) = men.next().ok_or(LevelError::NoMan)?;
        if let others @ 1.. = men.count() {
            return Err(LevelError::SeveralMen(others + 1));
        }

        let inside = enclosure::inside(&draft.cells, man).map_err(LevelError::Gap)?;
        let mut tiles = inside.like(Tile::Outside);
        let (mut crates, mut goals) = (0, 0);
        draft.cells().for_each(|(square, cell)| {
            if cell == Cell::Wall {
                tiles.set(square, Tile::Wall);
            } else if inside.get(square) == Some(true) {
                tiles.set(square, if cell.has_goal() { Tile::Goal } else { Tile::Floor });
                crates += usize::from(cell.has_crate());
                goals += usize::from(cell.has_goal());
            }
        });
        if crates == 0 {
            return Err(LevelError::NoCrate);
        }
        if crates > goals {
            return Err(LevelError::TooFewGoals { crates, goals });
        }
        let fingerprint = Fingerprint::of_board(&draft.cells, &inside);
        let draft = draft.clone();
        Ok(Self { draft, tiles, man, crate_count: crates, fingerprint, is_backward: false })
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.tiles.width()
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.tiles.height()
    }

    /// The tile of a square. Off the board it is [`Tile::Outside`].
    pub fn tile(&self, square: Square) -> Tile {
        self.tiles.get(square).unwrap_or(Tile::Outside)
    }

    /// Every square with its tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Square, Tile)> + '_ {
        self.tiles.iter()
    }

    /// Where the man starts.
    pub fn man(&self) -> Square {
        self.man
    }

    /// Where the crates start, in reading order. Decoration is left out.
    pub fn crates(&self) -> impl Iterator<Item = Square> + '_ {
        let in_play = |square, cell: Cell| cell.has_crate() && self.tile(square).is_walkable();
        self.draft.cells().filter_map(move |(square, cell)| in_play(square, cell).then_some(square))
    }

    /// How many crates there are, without decoration.
    pub fn crate_count(&self) -> usize {
        self.crate_count
    }

    /// The crates and goals that the man can never reach. They count for nothing.
    pub fn decoration(&self) -> impl Iterator<Item = (Square, Cell)> + '_ {
        (self.draft.cells())
            .filter(|&(square, cell)| cell != Cell::Empty && self.tile(square) == Tile::Outside)
    }

    /// The board as it starts, decoration included.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// What identifies this puzzle in any file.
    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }
}

/// Backward play has a level of its own, whose goals are the squares where the crates began.
impl Level {
    pub(crate) fn is_backward(&self) -> bool {
        self.is_backward
    }

    /// The crates on the goals, and the man on the free floor nearest to his start. `None` if there
    /// are spare goals, because then nobody can say where the crates end.
    pub(crate) fn turned_round(&self) -> Option<Self> {
        let squares = |wanted| self.tiles().filter(move |&(_, tile)| tile == wanted);
        if squares(Tile::Goal).count() != self.crate_count {
            return None;
        }
        let distance =
            |to: &Square| to.row.abs_diff(self.man.row) + to.column.abs_diff(self.man.column);
        let man = squares(Tile::Floor).map(|(square, _)| square).min_by_key(distance)?;
        let mut turned = Self { man, is_backward: true, ..self.clone() };
        for (square, cell) in self.draft.cells().filter(|&(at, _)| self.tile(at).is_walkable()) {
            turned.tiles.set(square, if cell.has_crate() { Tile::Goal } else { Tile::Floor });
            turned
                .draft
                .cells
                .set(square, Cell::of(cell.has_crate(), cell.has_goal(), square == man));
        }
        Some(turned)
    }

    /// The same, but for where the man starts. `None` unless that is free floor.
    pub(super) fn with_man_on(&self, man: Square) -> Option<Self> {
        let is_free = self.tile(man).is_walkable() && !self.draft.cells.get(man)?.has_crate();
        let mut moved = Self { man, ..is_free.then(|| self.clone())? };
        for square in [self.man, man] {
            let cell = Cell::of(self.tile(square) == Tile::Goal, false, square == man);
            moved.draft.cells.set(square, cell);
        }
        Some(moved)
    }
}

/// Reads one board in the standard alphabet. Level files go through [`crate::formats`].
impl FromStr for Level {
    type Err = LevelError;

    fn from_str(board: &str) -> Result<Self, LevelError> {
        let read_row = |(row, line): (usize, &str)| {
            let read_cell = |(column, symbol): (usize, char)| {
                let square = Square::new(column as i16, row as i16);
                Cell::from_symbol(symbol).ok_or(LevelError::UnknownSymbol { symbol, square })
            };
            line.chars().enumerate().map(read_cell).collect()
        };
        let rows: Vec<_> = board.lines().enumerate().map(read_row).collect::<Result<_, _>>()?;
        Self::new(&Draft::new(&rows)?)
    }
}
