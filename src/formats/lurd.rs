use std::str::FromStr;

use super::limits::MAX_MOVES;
use super::{LurdError, rle};
use crate::puzzle::{Direction, Move};

/// Moves read from LURD text. The case of a letter is ignored: only a replay can tell a push.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lurd {
    directions: Vec<Direction>,
}

impl Lurd {
    /// One for each move, with repeats written out.
    pub fn directions(&self) -> &[Direction] {
        &self.directions
    }

    /// How many moves `text` holds, worked out without writing them.
    pub(super) fn length(text: &str) -> Result<usize, LurdError> {
        if let Some((symbol, place)) = text.chars().zip(1..).find(|&(c, _)| !is_lurd_symbol(c)) {
            return Err(LurdError::NotAMove { symbol, place });
        }
        written_length(text)
    }
}

impl FromStr for Lurd {
    type Err = LurdError;

    fn from_str(text: &str) -> Result<Self, LurdError> {
        Self::length(text)?;
        let letters = write_out(text)?;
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

/// How many symbols `text` stands for, if that is within the limit.
pub(super) fn written_length(text: &str) -> Result<usize, LurdError> {
    let length = rle::length(significant(text))?;
    if length > MAX_MOVES { Err(LurdError::TooLong) } else { Ok(length) }
}

/// The symbols of `text` without repeats. The caller has checked [`written_length`].
pub(super) fn write_out(text: &str) -> Result<String, LurdError> {
    rle::expand(significant(text))
}

/// A line may break inside a count, and `*` only marks a place in a saved game.
fn significant(text: &str) -> impl Iterator<Item = char> + '_ {
    text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '*')
}
