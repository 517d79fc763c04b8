//! Tells whether two levels are the same puzzle, laid down another way.

use crate::puzzle::{Level, Position, Square, Tile};

/// Equal for two levels that differ only by a turn, a flip, or where the man starts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CanonicalForm(Vec<Place>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Place {
    square: Square,
    is_goal: bool,
    has_crate: bool,
}

impl CanonicalForm {
    /// The least of the eight ways to lay the level down.
    pub(crate) fn of(level: &Level) -> Self {
        let start = Position::start(level);
        let floor = level.tiles().filter(|(_, tile)| tile.is_walkable());
        let place = |(square, tile)| Place {
            square,
            is_goal: tile == Tile::Goal,
            has_crate: start.crate_at(square).is_some(),
        };
        let mut places: Vec<_> = floor.map(place).collect();
        let flips: [fn(Square) -> Square; 2] =
            [|at| Square::new(at.row, at.column), |at| Square::new(-at.column, at.row)];
        // These two flips, by turns, go through all eight ways to lay a board down.
        let views = flips.into_iter().cycle().take(8).map(|flip| {
            places.iter_mut().for_each(|place| place.square = flip(place.square));
            places.sort_unstable();
            let first = places.first().map_or(Square::new(0, 0), |place| place.square);
            let from_first = |at: Square| Square::new(at.column - first.column, at.row - first.row);
            places
                .iter()
                .map(|&place| Place { square: from_first(place.square), ..place })
                .collect()
        });
        Self(views.min().unwrap_or_default())
    }
}
