//! Names that the game stores in English, and shows in the player's language.

use super::{Phrase, tr, verbatim};

/// The pack that the editor makes for the first level that is saved.
pub(crate) const FIRST_PACK: &str = "My levels";
/// What pasted levels are called, if they have no title.
pub(crate) const PASTED_PACK: &str = "Pasted levels";

/// Of a pack in the player's library.
pub(crate) fn pack_title(label: &str) -> Phrase {
    match label {
        FIRST_PACK => tr!("editor-my-levels"),
        PASTED_PACK => tr!("pack-pasted"),
        _ => verbatim(label),
    }
}

/// The game's own are stored as "Solution 52/12".
pub(crate) fn solution_title(title: &str) -> Phrase {
    match title.strip_prefix("Solution ") {
        Some(score) => Phrase::sentences([tr!("solution"), verbatim(score)]),
        None if title.is_empty() || title == "Solution" => tr!("solution"),
        None => verbatim(title),
    }
}
