//! Counts in English. The command line speaks no other language.

use crate::puzzle::Score;

/// "1 move", "2 moves", "2 pushes".
pub(super) fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with("sh") => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// "12 moves, 3 pushes".
pub(super) fn score(score: Score) -> String {
    format!("{}, {}", count(score.moves, "move"), count(score.pushes, "push"))
}
