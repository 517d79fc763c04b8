//! The languages that the game speaks. `build.rs` finds them in `assets/languages/`.

use std::str::FromStr;

use thiserror::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locale {
    /// As in `pt-BR`. It names the language's files.
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
}

#[derive(Debug, Error)]
#[error("the game does not speak that language. It has {}", listed())]
pub(crate) struct UnknownLanguage;

impl Locale {
    pub(crate) const ENGLISH: Self = Self { tag: "en", name: "English" };

    /// In the order of their names.
    pub(crate) fn all() -> Vec<Self> {
        let others = env!("SOKOBAN_LANGUAGES").split(';').filter_map(|one| one.split_once('='));
        let mut all: Vec<_> = others.map(|(tag, name)| Self { tag, name }).collect();
        all.push(Self::ENGLISH);
        all.sort_by_key(|locale| locale.name);
        all
    }

    /// For a tag such as `de-AT` or `de_AT.UTF-8`. Another region's language is better than none.
    pub(crate) fn closest_to(tag: &str) -> Option<Self> {
        let tag = tag.trim().split(['.', '@']).next()?.replace('_', "-");
        let language = |tag: &str| tag.split('-').next().map(str::to_lowercase);
        let related = Self::all().into_iter().filter(|one| language(one.tag) == language(&tag));
        related.min_by_key(|one| !one.tag.eq_ignore_ascii_case(&tag))
    }
}

/// By its tag or by its name.
impl FromStr for Locale {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let is_named = |locale: &Self| locale.name.to_lowercase() == text.to_lowercase();
        Self::all().into_iter().find(is_named).or(Self::closest_to(text)).ok_or(UnknownLanguage)
    }
}

fn listed() -> String {
    let entry = |Locale { tag, name }| format!("{tag} ({name})");
    Locale::all().into_iter().map(entry).collect::<Vec<_>>().join(", ")
}
