//! Names for the levels of endless mode.

use super::{Phrase, tr};
use crate::puzzle::Fingerprint;

/// The choices that each half of a name has in `en.ftl`.
const GOODS: u32 = 32;
const PLACES: u32 = 20;

/// It goes by the board, so everyone sees the same one.
pub(crate) fn level_name(board: Fingerprint) -> Phrase {
    let number = board.number();
    tr!("endless-name", goods = number % GOODS, place = number / GOODS % PLACES)
}
