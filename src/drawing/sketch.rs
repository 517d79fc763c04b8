//! What has been drawn, whether or not it is a level.

use std::collections::{BTreeMap, BTreeSet};

use super::area::Area;
use super::brush::Brush;
use crate::puzzle::{Cell, Direction, Draft, Square, SquareMap, Tile};

/// Squares may lie on any side of the origin. [`Cell::Empty`] is floor, and a square with no cell is blank.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sketch(pub(super) BTreeMap<Square, Cell>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flip {
    /// A quarter, clockwise.
    Turn,
    LeftToRight,
    TopToBottom,
}

impl Flip {
    /// Where a square of the area goes. The top left corner stays.
    pub(super) fn of(self, square: Square, area: Area) -> Square {
        let (near, far) = (square.seen_from(area.min), area.max.seen_from(square));
        area.min.moved_by(match self {
            Self::Turn => Square::new(far.row, near.column),
            Self::LeftToRight => Square::new(far.column, near.row),
            Self::TopToBottom => Square::new(near.column, far.row),
        })
    }
}

impl Sketch {
    pub(crate) fn get(&self, square: Square) -> Option<Cell> {
        self.0.get(&square).copied()
    }

    pub(crate) fn tile(&self, square: Square) -> Tile {
        match self.get(square) {
            None => Tile::Outside,
            Some(Cell::Wall) => Tile::Wall,
            Some(cell) if cell.has_goal() => Tile::Goal,
            Some(_) => Tile::Floor,
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    /// In reading order.
    pub(crate) fn squares_with(&self, has: fn(Cell) -> bool) -> impl Iterator<Item = Square> + '_ {
        self.0.iter().filter(move |&(_, &cell)| has(cell)).map(|(&square, _)| square)
    }

    pub(crate) fn bounds(&self) -> Option<Area> {
        self.0.keys().copied().map(Area::of).reduce(Area::with)
    }

    /// Where the corner of [`Self::draft`] lies.
    pub(crate) fn corner(&self) -> Square {
        let drawn = self.squares_with(|cell| cell != Cell::Empty).map(Area::of).reduce(Area::with);
        drawn.map_or(Square::new(0, 0), |area| area.min)
    }

    /// As a file would have it, where floor and blank are alike. `None` if it is too large.
    pub(crate) fn draft(&self) -> Option<Draft> {
        Draft::new(&self.rows(|cell| cell.unwrap_or(Cell::Empty))).ok()
    }

    pub(super) fn rows<T: Clone>(&self, shown: impl Fn(Option<Cell>) -> T) -> Vec<Vec<T>> {
        let Some(area) = self.bounds() else { return Vec::new() };
        let mut rows = vec![vec![shown(None); area.width() as usize]; area.height() as usize];
        for (square, &cell) in &self.0 {
            let Square { row, column } = square.seen_from(area.min);
            rows[row as usize][column as usize] = shown(Some(cell));
        }
        rows
    }

    pub(super) fn set(&mut self, square: Square, cell: Option<Cell>) {
        match cell {
            Some(cell) => self.0.insert(square, cell),
            None => self.0.remove(&square),
        };
    }

    pub(super) fn paint(&mut self, square: Square, brush: Brush) {
        self.set(square, brush.over(self.get(square)));
    }

    pub(super) fn remove_men(&mut self) {
        for cell in self.0.values_mut().filter(|cell| cell.has_man()) {
            *cell = Brush::Man.lifted_off(*cell);
        }
    }

    pub(super) fn part(&self, area: Area) -> Self {
        Self(
            self.0
                .iter()
                .filter(|(at, _)| area.contains(**at))
                .map(|(at, cell)| (*at, *cell))
                .collect(),
        )
    }

    pub(super) fn without(&self, area: Area) -> Self {
        Self(
            self.0
                .iter()
                .filter(|(at, _)| !area.contains(**at))
                .map(|(at, cell)| (*at, *cell))
                .collect(),
        )
    }

    pub(super) fn under(mut self, above: &Self) -> Self {
        self.0.extend(&above.0);
        self
    }

    pub(crate) fn moved(&self, place: impl Fn(Square) -> Square) -> Self {
        Self(self.0.iter().map(|(&square, &cell)| (place(square), cell)).collect())
    }

    /// Whatever walls close in becomes floor.
    pub(super) fn fill_rooms(&mut self) {
        let Some(area) = self.bounds().map(|area| area.grown(1, 1)) else { return };
        let mut is_shut_in = SquareMap::filled(area.width() as u16, area.height() as u16, true);
        for wall in self.squares_with(|cell| cell == Cell::Wall) {
            is_shut_in.set(wall.seen_from(area.min), false);
        }
        let mut waiting = vec![Square::new(0, 0)];
        while let Some(square) = waiting.pop() {
            if is_shut_in.get(square) == Some(true) {
                is_shut_in.set(square, false);
                waiting.extend(Direction::ALL.map(|direction| square.step(direction)));
            }
        }
        for (square, _) in is_shut_in.iter().filter(|&(_, is_shut_in)| is_shut_in) {
            self.0.entry(square.moved_by(area.min)).or_insert(Cell::Empty);
        }
    }

    /// The floor that joins on to any of these squares.
    pub(super) fn floor_from(&self, mut waiting: Vec<Square>) -> BTreeSet<Square> {
        let mut floor = BTreeSet::new();
        while let Some(square) = waiting.pop() {
            if self.tile(square).is_walkable() && floor.insert(square) {
                waiting.extend(Direction::ALL.map(|direction| square.step(direction)));
            }
        }
        floor
    }

    /// Puts walls round the floor that has pieces on it, or round all of it while none has.
    pub(super) fn wall_in(&mut self) {
        let mut seeds: Vec<_> =
            self.squares_with(|cell| !matches!(cell, Cell::Empty | Cell::Wall)).collect();
        if seeds.is_empty() {
            seeds.extend(self.0.keys());
        }
        for square in self.floor_from(seeds).into_iter().flat_map(Square::around) {
            self.0.entry(square).or_insert(Cell::Wall);
        }
    }
}
