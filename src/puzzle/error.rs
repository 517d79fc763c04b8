//! What makes a board unplayable.

use thiserror::Error;

use super::Square;

/// The most squares that a board may measure, either way.
pub const MAX_SIDE: usize = 500;

/// Why a board cannot be played.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelError {
    /// The board has no man.
    #[error("no man")]
    NoMan,
    /// The board has this many men.
    #[error("several men ({0}); only one can be played")]
    SeveralMen(usize),
    /// No crate stands inside the walls.
    #[error("no crate that the man can reach")]
    NoCrate,
    /// Some crate would be left without a goal.
    #[error("more crates ({crates}) than goals ({goals})")]
    TooFewGoals {
        /// The crates that the man can reach.
        crates: usize,
        /// The goals that he can reach.
        goals: usize,
    },
    /// The man could leave the board by this square.
    #[error("a gap in the wall at {0}")]
    Gap(Square),
    /// A side is longer than [`MAX_SIDE`].
    #[error("the board is too large: the limit is {MAX_SIDE} x {MAX_SIDE} squares")]
    TooLarge,
    /// A symbol is not in the alphabet.
    #[error("an unknown symbol {symbol:?} at {square}")]
    UnknownSymbol {
        /// The first such symbol.
        symbol: char,
        /// Where it stands.
        square: Square,
    },
}
