//! Short messages that need no answer. Any layer may trigger one, and `ui` shows it.

use bevy::prelude::*;

use super::language::Language;
use crate::formats::plain_text;
use crate::store::StoreError;
use crate::text::{Phrase, ToPhrase, tr};

/// Shown for as long as it takes to read.
#[derive(Event, Clone, PartialEq)]
pub(crate) struct Notice {
    text: Phrase,
    pub is_warning: bool,
}

impl Notice {
    pub(crate) fn info(text: Phrase) -> Self {
        Self { text, is_warning: false }
    }

    pub(crate) fn warning(text: Phrase) -> Self {
        Self { text, is_warning: true }
    }

    pub(crate) fn text(&self) -> Phrase {
        self.text.clone()
    }

    /// On one line, whatever a file's name has put into it.
    pub(crate) fn words(&self, language: &Language) -> String {
        plain_text(&language.say(&self.text))
    }
}

/// A warning that stays until it is taken back, with `None` for its text.
#[derive(Event, Clone)]
pub(crate) struct StandingWarning(pub Trouble, pub Option<Phrase>);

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
        let text = match rest.len() {
            0 => first.to_phrase(),
            more => tr!("trouble-and-more", trouble = first, more = more),
        };
        commands.trigger(Notice::warning(text.capitalised()));
    }
}
