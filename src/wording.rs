//! English that the command line and the game share.

use unicode_segmentation::UnicodeSegmentation;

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

/// "saves 12 moves and 1 push", or "saves 2 pushes for 3 moves more". `after` must save something.
pub(crate) fn saving(before: crate::puzzle::Score, after: crate::puzzle::Score) -> String {
    let changes = [("move", before.moves, after.moves), ("push", before.pushes, after.pushes)];
    let (mut saved, mut spent) = (Vec::new(), String::new());
    for (noun, before, after) in changes {
        if after < before {
            saved.push(count(before - after, noun));
        } else if after > before {
            spent = format!(" for {} more", count(after - before, noun));
        }
    }
    format!("saves {}{spent}", saved.join(" and "))
}

/// The text with its first letter as a capital.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Cuts the text between letters, and marks the cut, if it has more letters than that.
pub(crate) fn shorten(text: &str, most_letters: usize) -> String {
    /// A letter can carry any number of accents, and so be very long without being wide.
    const MOST_BYTES: usize = 4096;
    for (number, (at, letter)) in text.grapheme_indices(true).enumerate() {
        if number == most_letters || at + letter.len() > MOST_BYTES {
            return format!("{}…", text[..at].trim_end());
        }
    }
    text.to_owned()
}

/// A name from a file, short enough to stand in a sentence.
pub(crate) fn short_name(name: &str) -> String {
    shorten(name, 32)
}
