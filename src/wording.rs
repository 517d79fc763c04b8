//! English that the command line and the game share.

/// "1 move", "2 moves", "2 pushes".
pub(crate) fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with("sh") => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// "12 moves, 3 pushes".
pub(crate) fn score(score: crate::puzzle::Score) -> String {
    format!("{}, {}", count(score.moves, "move"), count(score.pushes, "push"))
}

/// The text with its first letter as a capital.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
