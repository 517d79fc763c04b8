use std::str::FromStr;

use thiserror::Error;

use super::limits::{MAX_MOVES, MAX_NESTING};
use super::rle;
use crate::puzzle::{Direction, Move};

/// Why text is not a sequence of moves.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum LurdError {
    #[error("character {place} ({symbol:?}) is not a move; moves are l, u, r and d")]
    NotAMove { symbol: char, place: usize },
    #[error("a repeat count is zero, or has nothing to repeat")]
    StrayCount,
    #[error("the brackets do not match")]
    Unbalanced,
    #[error("a repeat count is too large: the limit is {MAX_MOVES}")]
    CountTooLarge,
    #[error("brackets are nested too deeply: the limit is {MAX_NESTING}")]
    TooDeep,
    #[error("too many moves: the limit is {MAX_MOVES}")]
    TooLong,
}

impl LurdError {
    pub(super) fn is_limit(self) -> bool {
        matches!(self, Self::CountTooLarge | Self::TooDeep | Self::TooLong)
    }
}

/// Moves read from LURD text. The case of a letter is ignored: only a replay can tell a push.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lurd {
    directions: Vec<Direction>,
}

impl Lurd {
    pub fn directions(&self) -> &[Direction] {
        &self.directions
    }

    /// How many moves `text` holds, worked out without writing them.
    pub(super) fn length(text: &str) -> Result<usize, LurdError> {
        if let Some((symbol, place)) = text.chars().zip(1..).find(|&(c, _)| !is_lurd_symbol(c)) {
            return Err(LurdError::NotAMove { symbol, place });
        }
        let length = rle::length(significant(text))?;
        if length > MAX_MOVES { Err(LurdError::TooLong) } else { Ok(length) }
    }
}

impl FromStr for Lurd {
    type Err = LurdError;

    fn from_str(text: &str) -> Result<Self, LurdError> {
        Self::length(text)?;
        let letters = rle::expand(significant(text))?;
        Ok(Self { directions: letters.chars().filter_map(Direction::from_letter).collect() })
    }
}

/// Plain LURD, with capitals for pushes.
pub fn write_lurd(moves: impl IntoIterator<Item = Move>) -> String {
    moves.into_iter().map(Move::letter).collect()
}

pub(super) fn is_lurd_symbol(symbol: char) -> bool {
    Direction::from_letter(symbol).is_some()
        || matches!(symbol, '0'..='9' | '(' | ')' | '*')
        || symbol.is_whitespace()
}

/// A line may break inside a count, and `*` only marks a place in a saved game.
fn significant(text: &str) -> impl Iterator<Item = char> + '_ {
    text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '*')
}
