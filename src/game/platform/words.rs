//! What the system does for words: its language, its fonts, its screen reader and its typing.

use bevy::prelude::*;

use crate::locale::Locale;

/// Those that the player reads, as tags such as `de-AT`, the favourite first.
#[derive(Resource, Default)]
pub(crate) struct SystemLanguages(pub Vec<String>);

/// The game speaks this one from now on.
#[derive(Event)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page has words too"))]
pub(crate) struct LanguageChanged {
    pub locale: Locale,
    /// The player chose it, and not the system.
    pub is_chosen: bool,
}

/// None of the game's fonts has these letters. [`FontArrived`] may be the answer.
#[derive(Event)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a desktop has its own fonts"))]
pub(crate) struct GlyphsWanted(pub String);

/// The bytes of a TrueType file.
#[derive(Event)]
pub(crate) struct FontArrived(pub Vec<u8>);

/// It exists once a screen reader listens. To insert it again has the screen read again.
#[derive(Resource)]
pub(crate) struct ScreenReader;

/// For a screen reader to say.
#[derive(Event)]
pub(crate) struct Spoken {
    pub words: String,
    /// It answers a press, and so takes the place of whatever is still being said.
    pub is_answer: bool,
}

/// The text field that the system's keyboard types into, if there is one.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct OpenField(pub Option<FieldOnScreen>);

/// Places are in logical pixels.
#[derive(PartialEq)]
pub(crate) struct FieldOnScreen {
    pub name: String,
    pub text: String,
    pub area: Rect,
    /// The foot of the caret.
    pub caret: Vec2,
    pub ink: Color,
    pub paper: Color,
}

/// A page's own field now holds this text.
#[derive(Event)]
pub(crate) struct FieldTyped(pub String);

/// Where [`OpenField`] is brought up to date, in `PostUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FieldSystems;
