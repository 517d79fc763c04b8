//! The list of languages, each in its own name.

use bevy::prelude::*;

use crate::game::assets::LanguageForThisRun;
use crate::game::language::Language;
use crate::game::menus::{Menu, MenuStack};
use crate::game::preferences::Preferences;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp, Value};
use crate::locale::Locale;
use crate::text::{Phrase, tr, verbatim};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Languages, page).add_observer(open).add_observer(choose);
}

#[derive(Event, Clone, Copy)]
struct OpenLanguages;

/// `None` follows the system.
#[derive(Event, Clone, Copy)]
struct ChooseLanguage(Option<Locale>);

/// For the settings. One who cannot read them knows it by the name of the language.
pub(super) fn language_item(language: &Language) -> Item {
    Item::button(tr!("language"), OpenLanguages)
        .value(Value::Text(verbatim(language.locale().name)))
}

fn choices() -> impl Iterator<Item = Option<Locale>> {
    [None].into_iter().chain(Locale::all().into_iter().map(Some))
}

fn open(
    _: On<OpenLanguages>,
    for_this_run: Res<LanguageForThisRun>,
    preferences: Res<Preferences>,
    mut stack: ResMut<MenuStack>,
) {
    let chosen = for_this_run.or_chosen(&preferences);
    stack.open(Menu::Languages);
    stack.focus(choices().position(|choice| choice == chosen).unwrap_or(0));
}

fn choose(
    choice: On<ChooseLanguage>,
    mut for_this_run: ResMut<LanguageForThisRun>,
    mut preferences: ResMut<Preferences>,
) {
    for_this_run.0 = None;
    preferences.language = choice.0.map(|locale| locale.tag.to_owned());
}

fn page(
    view: ListView,
    for_this_run: Res<LanguageForThisRun>,
    preferences: Res<Preferences>,
) -> Page {
    let chosen = for_this_run.or_chosen(&preferences);
    let item = |choice: Option<Locale>| {
        let (label, note) = match choice {
            None => (tr!("language-automatic"), tr!("language-automatic-note")),
            Some(Locale::ENGLISH) => (verbatim(Locale::ENGLISH.name), Phrase::NONE),
            Some(locale) => {
                let origin = tr!("credits-translations").beside(tr!("credits-translations-detail"));
                (verbatim(locale.name), origin)
            }
        };
        let item = Item::button(label, ChooseLanguage(choice)).note(note);
        if choice == chosen { item.value(Value::Text(tr!("language-in-use"))) } else { item }
    };
    Page::new(Layout::Sheet)
        .titled(tr!("settings"), tr!("language"))
        .items(&view, choices().map(item).collect())
        .with_back()
}
