//! The floor of a level as numbered spots, by which the solver and the generator index their arrays.

use super::{Direction, Level, Square, SquareMap};

/// The number of a walkable square, from 1 in reading order, or [`WALL`].
pub(crate) type Spot = usize;
/// Every other square is this one spot, whose neighbours are itself.
pub(crate) const WALL: Spot = 0;

pub(crate) struct Numbering {
    squares: Vec<Square>,
    spots: SquareMap<u32>,
    /// In the order of [`Direction::ALL`].
    neighbours: Vec<[u32; 4]>,
}

impl Numbering {
    pub(crate) fn new(level: &Level) -> Self {
        let walkable =
            level.tiles().filter(|(_, tile)| tile.is_walkable()).map(|(square, _)| square);
        let off_the_board = Square::new(-9, -9);
        let squares: Vec<_> = [off_the_board].into_iter().chain(walkable).collect();
        let mut spots = SquareMap::filled(level.width(), level.height(), 0);
        squares.iter().zip(0..).for_each(|(&square, spot)| spots.set(square, spot));
        let around =
            |square: &Square| Direction::ALL.map(|way| spots.get(square.step(way)).unwrap_or(0));
        Self { neighbours: squares.iter().map(around).collect(), squares, spots }
    }

    /// How many spots there are, the wall included.
    pub(crate) fn len(&self) -> usize {
        self.squares.len()
    }

    pub(crate) fn spot(&self, square: Square) -> Spot {
        self.spots.get(square).map_or(WALL, |spot| spot as Spot)
    }

    pub(crate) fn square(&self, spot: Spot) -> Square {
        self.squares[spot]
    }

    /// `side` is an index into [`Direction::ALL`].
    pub(crate) fn next(&self, spot: Spot, side: usize) -> Spot {
        self.neighbours[spot][side] as Spot
    }

    pub(crate) fn around(&self, spot: Spot) -> [Spot; 4] {
        self.neighbours[spot].map(|next| next as Spot)
    }
}
