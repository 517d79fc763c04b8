//! Short messages that need no answer. Any layer may trigger one, and `ui` shows it.

use bevy::prelude::*;

use crate::formats::plain_text;
use crate::store::StoreError;
use crate::wording::capitalised;

/// Shown for as long as it takes to read.
#[derive(Event, Clone, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
    pub is_warning: bool,
}

impl Notice {
    pub(crate) fn info(text: impl AsRef<str>) -> Self {
        Self { text: plain_text(text.as_ref()), is_warning: false }
    }

    pub(crate) fn warning(text: impl AsRef<str>) -> Self {
        Self { is_warning: true, ..Self::info(text) }
    }
}

/// A warning that stays until it is taken back, with `None` for its text.
#[derive(Event, Clone)]
pub(crate) struct StandingWarning(pub Trouble, pub Option<String>);

/// What a [`StandingWarning`] is about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trouble {
    Saving,
    /// A browser has not written what it was given.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a disk answers at once"))]
    Storage,
    LevelFile,
}

/// Tells of the first of these, and logs them all.
pub(crate) fn warn_of(warnings: &[StoreError], commands: &mut Commands) {
    for warning in warnings {
        warn!("{warning}");
    }
    if let [first, rest @ ..] = warnings {
        let more =
            if rest.is_empty() { String::new() } else { format!(" (and {} more)", rest.len()) };
        commands.trigger(Notice::warning(capitalised(&format!("{first}{more}"))));
    }
}
