//! What stands where, round a board. It depends on nothing but the level and which way up it is shown.

use bevy::prelude::*;

use crate::game::board::space::scatter;
use crate::game::input::Orientation;
use crate::puzzle::{Level, Square, Tile};

/// The cells of a world's picture, in reading order. Each is two squares wide.
#[derive(Clone, Copy, PartialEq)]
#[rustfmt::skip]
pub(super) enum Piece {
    Ground, OtherGround, VergeEdge, Verge,
    Lamp, Post, FenceAcross, FenceAlong,
    PropA, PropB, PropC, PropD,
    Patch, OtherPatch, Trifle, Life,
}

pub(super) const COLUMNS: u32 = 4;
/// Squares further from the board than this are all alike.
const FAR: i32 = 4;
/// A block of this many squares each way has at most one large prop.
const BLOCK: i32 = 3;

pub(super) struct Prop {
    pub piece: Piece,
    /// Of its middle, and in tiles.
    pub place: Vec2,
    pub size: f32,
    pub is_mirrored: bool,
}

/// Cells are squares as they lie on screen, with y up.
pub(super) struct Plan<'a> {
    level: &'a Level,
    orientation: Orientation,
    decoration: Vec<Square>,
    seed: u32,
}

impl<'a> Plan<'a> {
    pub(super) fn new(level: &'a Level, orientation: Orientation) -> Self {
        let seed = level.fingerprint().number();
        Self {
            level,
            orientation,
            decoration: level.decoration().map(|(square, _)| square).collect(),
            seed,
        }
    }

    /// From 0 to 1. Each `throw` is another for the same cell.
    pub(super) fn luck(&self, cell: IVec2, throw: u32) -> f32 {
        let mixed = (cell.x.cast_unsigned().wrapping_mul(0x9e37_79b1))
            ^ cell.y.cast_unsigned().wrapping_mul(0x85eb_ca6b);
        scatter(mixed ^ self.seed.wrapping_add(throw.wrapping_mul(0xc2b2_ae35)))
    }

    pub(super) fn is_board(&self, cell: IVec2) -> bool {
        let square = self.orientation.square_at(cell.as_vec2());
        self.level.tile(square) != Tile::Outside || self.decoration.binary_search(&square).is_ok()
    }

    /// In steps of a king, up to [`FAR`].
    fn distance(&self, cell: IVec2) -> i32 {
        let has_board = |reach: i32| {
            (-reach..=reach).any(|at| {
                [ivec2(at, reach), ivec2(at, -reach), ivec2(reach, at), ivec2(-reach, at)]
                    .into_iter()
                    .any(|offset| self.is_board(cell + offset))
            })
        };
        (0..FAR).find(|&reach| has_board(reach)).unwrap_or(FAR)
    }

    /// What belongs to that cell.
    pub(super) fn at(&self, cell: IVec2) -> Vec<Prop> {
        let prop = |piece, offset: Vec2, size| Prop {
            piece,
            place: cell.as_vec2() + offset,
            size,
            is_mirrored: false,
        };
        let luck = |throw| self.luck(cell, throw);
        if self.is_board(cell) {
            let is_outer = (0..9).any(|at| !self.is_board(cell + ivec2(at % 3 - 1, at / 3 - 1)));
            if !is_outer {
                return Vec::new();
            }
            return [Piece::VergeEdge, Piece::Verge]
                .map(|piece| prop(piece, Vec2::ZERO, 3.0))
                .into();
        }
        let distance = self.distance(cell);
        let found = match distance {
            1 => self.on_verge(cell).map(|(piece, offset)| prop(piece, offset, 1.7)),
            2 => self.fence(cell).map(|piece| prop(piece, Vec2::ZERO, 2.0)),
            _ => None,
        };
        let block = cell.div_euclid(IVec2::splat(BLOCK));
        // Each block keeps a row and a column free, so that no large prop stands on another.
        let spot =
            block * BLOCK + (Vec2::new(self.luck(block, 3), self.luck(block, 4)) * 2.0).as_ivec2();
        let jitter = (Vec2::new(luck(1), luck(2)) - 0.5) * 0.4;
        let loose = match luck(0) {
            _ if distance < 2 || found.is_some() => None,
            ..0.8 if cell == spot && distance >= 3 => {
                // No block has the kind of any of the eight round it.
                let kinds = [Piece::PropA, Piece::PropB, Piece::PropC, Piece::PropD];
                let kind = block.x.rem_euclid(2) + 2 * block.y.rem_euclid(2);
                let piece = kinds[(kind as usize + self.seed as usize % 4) % 4];
                Some(prop(piece, jitter + Vec2::Y * 0.2, 1.75 + 0.4 * luck(4)))
            }
            ..0.09 => {
                let kinds = [Piece::Patch, Piece::OtherPatch, Piece::Patch, Piece::Trifle];
                Some(prop(kinds[(luck(3) * 4.0) as usize], jitter, 1.5))
            }
            _ => None,
        };
        found
            .into_iter()
            .chain(loose.map(|prop| Prop { is_mirrored: luck(5) < 0.5, ..prop }))
            .collect()
    }

    /// Lamps stand at outer corners, and posts along the walls.
    fn on_verge(&self, cell: IVec2) -> Option<(Piece, Vec2)> {
        let towards = |steps: [IVec2; 4]| {
            steps.into_iter().filter(|&step| self.is_board(cell + step)).collect::<Vec<_>>()
        };
        let (sides, corners) = (
            towards([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]),
            towards([ivec2(1, 1), ivec2(1, -1), ivec2(-1, 1), ivec2(-1, -1)]),
        );
        match (&sides[..], &corners[..]) {
            ([], [corner]) if self.luck(cell, 6) < 0.5 => {
                Some((Piece::Lamp, corner.as_vec2() * 0.14 + Vec2::Y * 0.35))
            }
            ([side], _)
                if side.y == 0
                    && self.is_board(cell + *side - IVec2::Y)
                    && cell.y.rem_euclid(2) == 0
                    && self.luck(cell, 6) < 0.35 =>
            {
                Some((Piece::Post, side.as_vec2() * 0.08))
            }
            ([_, _, ..], _) if self.luck(cell, 6) < 0.4 => Some((Piece::Trifle, Vec2::ZERO)),
            _ => None,
        }
    }

    /// It follows the outline, for a whole stretch or not at all.
    fn fence(&self, cell: IVec2) -> Option<Piece> {
        let runs = |along: IVec2| {
            let stretch = cell - along * (cell.dot(along)).rem_euclid(5);
            self.distance(cell + along) == 2
                && self.distance(cell - along) == 2
                && self.luck(stretch, 7 + along.x as u32) < 0.6
        };
        if runs(IVec2::X) {
            Some(Piece::FenceAcross)
        } else {
            runs(IVec2::Y).then_some(Piece::FenceAlong)
        }
    }
}
