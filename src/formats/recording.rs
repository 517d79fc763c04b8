//! The moves that a file keeps with a level, and what they claim to be.

use super::{Lurd, LurdError, write_lurd};
use crate::puzzle::Solution;

/// What other programs call a game that is still being played, in lower case and without spaces.
const SAVED_GAME_WORDS: [&str; 7] =
    ["snapshot", "savegame", "savedgame", "savedposition", "quicksave", "autosave", "inprogress"];
/// How much of a title is searched for such a word.
const TITLE_START: usize = 80;

/// A solution or a saved game as a file gives it: not yet replayed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recording {
    /// The line above the moves, or empty.
    pub title: String,
    /// The lines below the moves.
    pub notes: String,
    pub(super) text: String,
}

/// What a [`Recording`] claims to be. Only a replay can tell whether its moves are sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordingKind {
    /// Moves that should solve the level.
    Solution,
    /// Moves from the start of the level that need not solve it.
    SavedGame,
    /// A saved game that starts with the crates on their goals, and pulls them off.
    BackwardGame,
}

impl RecordingKind {
    /// Whether it is a saved game, played forward or backward.
    pub fn is_saved_game(self) -> bool {
        self != Self::Solution
    }

    /// The kind that a title names. In "Solution from snapshot 2" the first word counts.
    pub(super) fn named_in(title: &str) -> Option<Self> {
        let start = title.chars().take(TITLE_START).filter(|symbol| symbol.is_alphabetic());
        let letters: String = start.map(|letter| letter.to_ascii_lowercase()).collect();
        let saved = SAVED_GAME_WORDS.iter().filter_map(|word| letters.find(word)).min();
        match (letters.find("solution"), saved) {
            (Some(solution), Some(saved)) if saved < solution => Some(Self::SavedGame),
            (Some(_), _) => Some(Self::Solution),
            (None, Some(_)) => Some(Self::SavedGame),
            (None, None) => None,
        }
    }
}

impl Recording {
    /// A solution under this title, ready to be written to a file.
    pub fn of(title: &str, solution: &Solution) -> Self {
        let text = write_lurd(solution.moves().iter().copied());
        Self { title: title.to_owned(), notes: String::new(), text }
    }

    /// A game that begins with a jump is a backward one. Otherwise the title decides; where that
    /// says nothing, a `*` before the last move marks a saved game.
    ///
    /// ```
    /// use sokoban::formats::{RecordingKind, read_pack};
    ///
    /// let pack = read_pack("tiny", b"######\n#@ $.#\n######\n\nSnapshot\nr*R\n")?;
    /// assert_eq!(pack.entries[0].recordings[0].kind(), RecordingKind::SavedGame);
    /// # Ok::<(), sokoban::formats::ReadError>(())
    /// ```
    pub fn kind(&self) -> RecordingKind {
        if self.text.trim_start_matches('*').starts_with('[') {
            RecordingKind::BackwardGame
        } else if let Some(kind) = RecordingKind::named_in(&self.title) {
            kind
        } else if self.text.trim_end_matches('*').contains('*') {
            RecordingKind::SavedGame
        } else {
            RecordingKind::Solution
        }
    }

    /// The moves as the file writes them, with their counts, jumps and `*`, but without blanks.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Every move, including those after the `*` of a saved game.
    ///
    /// # Errors
    ///
    /// If the text is not LURD. That of a backward game never is, because of its jump.
    pub fn moves(&self) -> Result<Lurd, LurdError> {
        self.text.parse()
    }
}
