//! What an action does on a page, and how that is shown.

use super::AnyEvent;
use crate::store::settings::Action;
use crate::text::Phrase;

/// Ties an action to an event. With a label, it is shown as a prompt too, so the two cannot differ.
#[derive(Clone)]
pub(crate) struct Prompt {
    pub action: Action,
    pub label: Phrase,
    pub sign: Option<Sign>,
    /// `None` where some other system answers the action.
    pub event: Option<AnyEvent>,
    /// The page closes before the event is triggered.
    pub closes: bool,
}

impl Prompt {
    pub(super) fn new(action: Action, label: Phrase, event: Option<AnyEvent>) -> Self {
        Self { action, label, sign: Sign::usual(action), event, closes: false }
    }
}

/// Stands above the label, on a button for a finger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    Undo,
    Redo,
    Clockwise,
    Anticlockwise,
    BothWays,
    Leave,
    Play,
    Room,
    Question,
    More,
    /// The prompt stands for all four directions, and is no button.
    Directions,
}

impl Sign {
    fn usual(action: Action) -> Option<Self> {
        Some(match action {
            Action::Undo => Self::Undo,
            Action::Redo => Self::Redo,
            Action::Restart | Action::Turn => Self::Clockwise,
            Action::TurnRound => Self::Anticlockwise,
            Action::Mirror | Action::LetGo => Self::BothWays,
            Action::Test => Self::Play,
            Action::WallIn => Self::Room,
            Action::Hint => Self::Question,
            _ => return None,
        })
    }

    pub(super) fn glyph(self) -> &'static str {
        match self {
            Self::Undo => "↩",
            Self::Redo => "↪",
            Self::Clockwise => "↻",
            Self::Anticlockwise => "↺",
            Self::BothWays => "↔",
            Self::Leave => "←",
            Self::Play => "▶",
            Self::Room => "□",
            Self::Question => "?",
            Self::More => "•••",
            Self::Directions => "",
        }
    }
}
