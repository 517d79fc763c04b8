//! Capitals, and names cut to length.

use unicode_segmentation::UnicodeSegmentation;

/// In letters.
pub(crate) const SHORT_NAME: usize = 32;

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
    shorten(name, SHORT_NAME)
}
