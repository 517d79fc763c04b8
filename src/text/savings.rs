//! What a shorter solution saves.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::{Phrase, tr};
use crate::puzzle::Score;

/// "12 moves and 1 push", or "2 pushes for 3 moves more". `after` must save something.
pub(crate) fn saving(before: Score, after: Score) -> Phrase {
    let (moves, pushes) =
        (before.moves.abs_diff(after.moves), before.pushes.abs_diff(after.pushes));
    match (after.moves.cmp(&before.moves), after.pushes.cmp(&before.pushes)) {
        (_, Equal) => tr!("moves", moves = moves),
        (Equal, _) => tr!("pushes", pushes = pushes),
        (Less, Less) => tr!("saving-both", moves = moves, pushes = pushes),
        (Less, Greater) => tr!("saving-moves-for-pushes", moves = moves, pushes = pushes),
        (Greater, _) => tr!("saving-pushes-for-moves", moves = moves, pushes = pushes),
    }
}
