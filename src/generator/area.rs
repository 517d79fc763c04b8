//! Sets of squares as the bits of one word, so that a flood fill takes a few instructions a step.

use std::iter::{from_fn, successors};
use std::ops::{BitAnd, BitOr, Sub};

use crate::puzzle::{Direction, Square};

/// The largest room that is generated, inside its walls.
pub(super) const WIDTH: i16 = 9;
pub(super) const HEIGHT: i16 = 7;

/// Some squares of the [`WIDTH`] by [`HEIGHT`] frame. A "spot" is an area of one square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Area(u64);

impl Area {
    pub(super) const NONE: Self = Self(0);
    pub(super) const FRAME: Self = Self((1 << (WIDTH * HEIGHT)) - 1);
    const FIRST_COLUMN: u64 = Self::FRAME.0 / ((1 << WIDTH) - 1);
    const LAST_COLUMN: u64 = Self::FIRST_COLUMN << (WIDTH - 1);

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The first spot in reading order.
    pub(super) fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// The place of the first spot in a table of 64 entries.
    pub(super) fn index(self) -> usize {
        self.0.trailing_zeros() as usize % 64
    }

    pub(super) fn spots(mut self) -> impl Iterator<Item = Self> {
        from_fn(move || {
            let spot = self.first();
            self = self - spot;
            (!spot.is_empty()).then_some(spot)
        })
    }

    pub(super) fn squares(self) -> impl Iterator<Item = Square> {
        self.spots().map(|spot| spot.index() as i16).map(|at| Square::new(at % WIDTH, at / WIDTH))
    }

    /// Every square moved by one. Those that leave the frame are lost.
    pub(super) fn step(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::Left => (self.0 & !Self::FIRST_COLUMN) >> 1,
            Direction::Right => (self.0 & !Self::LAST_COLUMN) << 1,
            Direction::Up => self.0 >> WIDTH,
            Direction::Down => (self.0 << WIDTH) & Self::FRAME.0,
        })
    }

    /// With its neighbours on four sides.
    pub(super) fn grown(self) -> Self {
        use Direction::{Down, Left, Right, Up};
        self | self.step(Left) | self.step(Right) | self.step(Up) | self.step(Down)
    }

    /// All of `open` that joins on to this area.
    pub(super) fn flood(self, open: Self) -> Self {
        self.waves(open).last().unwrap_or(self)
    }

    /// What a flood through `open` covers after no step, one step, and so on until it stops.
    pub(super) fn waves(self, open: Self) -> impl Iterator<Item = Self> {
        successors(Some(self), move |&wet| Some(wet.grown() & open).filter(|&next| next != wet))
    }

    /// The steps from here to `target` through `open`, which must join them.
    pub(super) fn steps_to(self, target: Self, open: Self) -> usize {
        self.waves(open).take_while(|wet| !wet.meets(target)).count()
    }

    /// The separate parts, in reading order.
    pub(super) fn parts(mut self) -> impl Iterator<Item = Self> {
        from_fn(move || {
            let part = self.first().flood(self);
            self = self - part;
            (!part.is_empty()).then_some(part)
        })
    }
}

/// Empty outside the frame.
impl From<Square> for Area {
    fn from(Square { column, row }: Square) -> Self {
        let is_inside = (0..WIDTH).contains(&column) && (0..HEIGHT).contains(&row);
        if is_inside { Self(1 << (row * WIDTH + column)) } else { Self::NONE }
    }
}

impl<T: Into<Area>> FromIterator<T> for Area {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part.into())
    }
}

impl BitOr for Area {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Area {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Area {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
