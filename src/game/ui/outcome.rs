//! What the strip beneath a solved board holds.

use crate::store::settings::Look;
use crate::store::{Rating, Tally};
use crate::text::Phrase;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Outcome {
    pub rating: Option<Rating>,
    pub medal: Option<Medal>,
    pub heading: Phrase,
    pub lines: [Phrase; 2],
    pub aside: Aside,
}

/// The mark for the fewest moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medal {
    Offered,
    Won,
}

/// What stands beside the words.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum Aside {
    #[default]
    None,
    /// The man's looks, with that one chosen. A click on one sets the page's slider to its place.
    Looks(Look),
    /// The days of a week. Those that are solved burn.
    Week(Vec<Token>),
    /// The levels of a shift, with their stars.
    Shift(Vec<Token>),
    Tally(Tally),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Token {
    pub label: Phrase,
    pub rating: Option<Rating>,
    pub is_current: bool,
}
