//! The names of what a key or a button can do.

use super::{Phrase, ToPhrase, tr};
use crate::store::settings::{Action, Context};

/// As the list of all controls has it, with where it applies.
impl ToPhrase for Action {
    fn to_phrase(&self) -> Phrase {
        let name = action_name(*self);
        match self.context() {
            Context::Play | Context::Backward | Context::ByEar => name,
            Context::Menu => tr!("action-in-menus", action = name),
            Context::Editor => tr!("action-in-editor", action = name),
        }
    }
}

pub(crate) fn action_name(action: Action) -> Phrase {
    match action {
        Action::Up => tr!("action-up"),
        Action::Down => tr!("action-down"),
        Action::Left => tr!("action-left"),
        Action::Right => tr!("action-right"),
        Action::Undo => tr!("action-undo"),
        Action::Redo => tr!("action-redo"),
        Action::UndoPush => tr!("action-undo-push"),
        Action::RedoPush => tr!("action-redo-push"),
        Action::LineStart => tr!("action-line-start"),
        Action::LineEnd => tr!("action-line-end"),
        Action::Restart => tr!("action-restart"),
        Action::Hint => tr!("action-hint"),
        Action::PreviousLevel => tr!("action-previous-level"),
        Action::NextLevel => tr!("action-next-level"),
        Action::NextUnsolved => tr!("action-next-unsolved"),
        Action::Menu => tr!("action-menu"),
        Action::Cursor => tr!("action-cursor"),
        Action::Lines => tr!("action-lines"),
        Action::Timeline => tr!("action-timeline"),
        Action::TurnRound => tr!("action-turn-round"),
        Action::LetGo => tr!("action-let-go"),
        Action::ZoomIn => tr!("action-zoom-in"),
        Action::ZoomOut => tr!("action-zoom-out"),
        Action::ZoomStep => tr!("action-zoom-step"),
        Action::Copy => tr!("action-copy"),
        Action::Paste => tr!("action-paste"),
        Action::Mute => tr!("action-mute"),
        Action::FullScreen => tr!("action-full-screen"),
        Action::SayPlace => tr!("action-say-place"),
        Action::SayRow => tr!("action-say-row"),
        Action::SayColumn => tr!("action-say-column"),
        Action::SayCrates => tr!("action-say-crates"),
        Action::NextCrate => tr!("action-next-crate"),
        Action::SayPushes => tr!("action-say-pushes"),
        Action::SayScreen => tr!("action-say-screen"),
        Action::Confirm => tr!("action-confirm"),
        Action::Back => tr!("action-back"),
        Action::Extra => tr!("action-extra"),
        Action::Find => tr!("action-find"),
        Action::Previous => tr!("action-previous"),
        Action::Next => tr!("action-next"),
        Action::PageUp => tr!("action-page-up"),
        Action::PageDown => tr!("action-page-down"),
        Action::First => tr!("action-first"),
        Action::Last => tr!("action-last"),
        Action::Draw => tr!("action-draw"),
        Action::Erase => tr!("action-erase"),
        Action::PreviousBrush => tr!("action-previous-brush"),
        Action::NextBrush => tr!("action-next-brush"),
        Action::NextTool => tr!("action-next-tool"),
        Action::WallIn => tr!("action-wall-in"),
        Action::Test => tr!("action-test"),
        Action::Turn => tr!("action-turn"),
        Action::Mirror => tr!("action-mirror"),
        Action::SelectAll => tr!("action-select-all"),
        Action::Cut => tr!("action-cut"),
        Action::Save => tr!("action-save"),
        Action::NextRow => tr!("action-next-row"),
        Action::Backspace => tr!("action-backspace"),
    }
}
