//! Finding a level in any pack.

use bevy::prelude::*;

use super::text_entry::AskForText;
use crate::game::input::LastDevice;
use crate::game::language::Language;
use crate::game::menus::{Menu, MenuStack};
use crate::game::packs::{Filter, Found, OpenLevel, Packs, ScanForPacks, Sequence};
use crate::game::platform::Abilities;
use crate::game::play::LevelAddress;
use crate::game::saving::Progress;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp, TextField, Value};
use crate::store::packs::PackId;
use crate::store::settings::Action;
use crate::text::{Phrase, tr};
use crate::wording::short_name;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Search>()
        .add_page(Menu::Find, search_again.pipe(page))
        .add_observer(open)
        .add_observer(turn_filter)
        .add_observer(|typed: On<QueryTyped>, mut field: ResMut<TextField>| {
            *field = TextField::new(typed.0.clone());
        });
}

/// The levels of this pack come first.
#[derive(Event, Clone)]
pub(super) struct OpenFind(pub Option<PackId>);

/// By this many steps.
#[derive(Event, Clone, Copy)]
struct TurnFilter(usize);

/// From the keyboard on the screen.
#[derive(Event, Clone)]
struct QueryTyped(String);

#[derive(Resource, Default)]
struct Search {
    first: Option<PackId>,
    filter: Filter,
    found: Found,
    /// The query, and how many levels had loaded, when those were found.
    asked: Option<(String, usize)>,
}

fn open(request: On<OpenFind>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    commands.insert_resource(Search { first: request.0.clone(), ..default() });
    commands.insert_resource(TextField::default());
    commands.trigger(ScanForPacks);
    stack.open(Menu::Find);
}

fn turn_filter(turn: On<TurnFilter>, mut search: ResMut<Search>) {
    search.filter = Filter::ALL[(search.filter as usize + turn.0) % Filter::ALL.len()];
    search.asked = None;
}

/// The focus goes to the best match, once the text has changed.
fn search_again(
    mut search: ResMut<Search>,
    field: Res<TextField>,
    packs: Packs,
    progress: Res<Progress>,
    language: Res<Language>,
    mut stack: ResMut<MenuStack>,
) {
    let loaded = packs.listed().into_iter().filter_map(|entry| packs.get(&entry.id));
    let asked = (field.text().to_owned(), loaded.map(|pack| pack.entries.len()).sum());
    if search.asked.as_ref() == Some(&asked) {
        return;
    }
    if search.asked.as_ref().is_some_and(|(query, _)| *query != asked.0) {
        stack.focus(1);
    }
    search.found =
        Found::search(&asked.0, search.filter, search.first.as_ref(), &packs, &progress, &language);
    search.asked = Some(asked);
}

fn page(
    view: ListView,
    search: Res<Search>,
    field: Res<TextField>,
    packs: Packs,
    progress: Res<Progress>,
    last: Res<LastDevice>,
    abilities: Res<Abilities>,
) -> Page {
    let shown = match search.filter {
        Filter::All => tr!("find-all-levels"),
        Filter::Unsolved => tr!("find-unsolved"),
        Filter::InProgress => tr!("in-progress"),
    };
    let (back, on) = (TurnFilter(Filter::ALL.len() - 1), TurnFilter(1));
    let item = |index: usize| match index.checked_sub(1) {
        None => Item::new(tr!("find-show"))
            .value(Value::Choice(shown.clone()))
            .cycling(back, on)
            .note(tr!("find-prompt")),
        Some(place) => {
            level_item(search.found.address(place), &packs, &progress).unwrap_or_default()
        }
    };
    let page = Page::new(Layout::DetailedSheet)
        .titled(tr!("levels-count", levels = search.found.len()), tr!("find-a-level"))
        .block(field.block(tr!("find-prompt")))
        .long_list(&view, 1 + search.found.len(), item)
        .with_back();
    if last.has_keys(&abilities) {
        return page;
    }
    with_typing(page, tr!("find-prompt"), &field)
        .shortcut(Action::Previous, back)
        .shortcut(Action::Next, on)
}

/// Lets a pad or a finger fill in the page's field, by the keyboard on the screen.
pub(super) fn with_typing(page: Page, heading: Phrase, field: &TextField) -> Page {
    let ask = AskForText {
        heading,
        text: field.text().to_owned(),
        event: |text| QueryTyped(text).into(),
    };
    page.on(Action::Find, tr!("find-type"), ask)
}

fn level_item(address: LevelAddress, packs: &Packs, progress: &Progress) -> Option<Item> {
    let pack = packs.get(&address.pack)?;
    let entry = pack.entries.get(address.index)?;
    let known = progress.of(entry.level.as_ref().ok()?);
    let mut detail = packs.name(packs.entry(&address.pack)?).short().beside(address.index + 1);
    if !pack.author_of(entry).is_empty() {
        detail = detail.beside(short_name(pack.author_of(entry)));
    }
    let standing = match known {
        Some(known) if known.is_in_progress() => Value::Text(tr!("in-progress")),
        Some(known) if known.is_solved() => Value::Text(tr!("solved")),
        _ => Value::None,
    };
    let item = Item::new(Sequence::title(&address.pack, entry, address.index))
        .detail(detail)
        .value(standing);
    Some(item.on(Action::Confirm, tr!("play"), OpenLevel(address)))
}
