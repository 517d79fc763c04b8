//! Estimates of text width, for decisions that come before layout. They err on the wide side.

use unicode_segmentation::UnicodeSegmentation;

/// In ems, for Inter.
fn width_of(grapheme: &str) -> f32 {
    match grapheme.chars().next().unwrap_or(' ') {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | ';' | '\'' | '!' | '|' => 0.29,
        'f' | 'r' | 't' | '(' | ')' | '/' | '-' => 0.41,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | 'ж' | 'ш' | 'щ' | 'ю' | 'Ж' | 'Ш' | 'Щ' | 'Ю' => {
            1.1
        }
        wide if wide >= '\u{1100}' => 1.05,
        capital if capital.is_uppercase() => 0.74,
        '0'..='9' => 0.66,
        _ => 0.62,
    }
}

pub(super) fn width(text: &str) -> f32 {
    text.graphemes(true).map(width_of).sum()
}

/// How many lines the text takes when wrapped at `ems`.
pub(super) fn line_count(text: &str, ems: f32) -> f32 {
    (width(text) / ems).ceil().max(1.0)
}

/// Cuts the text between letters, and marks the cut, if it is wider than `ems`.
pub fn shorten(text: &str, ems: f32) -> String {
    /// A letter can carry any number of accents, and so be very long without being wide.
    const LONGEST: usize = 4096;
    let (mut used, mut fits) = (0.0, 0);
    for (at, grapheme) in text.grapheme_indices(true) {
        used += width_of(grapheme);
        let end = at + grapheme.len();
        if used > ems || end > LONGEST {
            return format!("{}…", text[..fits].trim_end());
        }
        if used <= ems - 1.0 {
            fits = end;
        }
    }
    text.to_owned()
}
