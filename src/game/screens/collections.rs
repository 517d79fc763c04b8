//! Browsing and searching the collections of LetsLogic.

use bevy::prelude::*;

use super::find::with_typing;
use crate::game::input::LastDevice;
use crate::game::letslogic::{AddCollection, Collections, Errands, ListCollections};
use crate::game::menus::{Menu, MenuStack};
use crate::game::platform::{Abilities, Clock};
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp, TextField, Value};
use crate::letslogic::Collection;
use crate::store::settings::Action;
use crate::text::{Phrase, ToPhrase, tr, verbatim};
use crate::wording::{short_name, shorten};

const LONGEST_NOTE: usize = 220;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Collections, follow_query.pipe(page)).add_observer(open);
}

#[derive(Event, Clone, Copy)]
pub(super) struct OpenCollections;

fn open(_: On<OpenCollections>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    commands.insert_resource(TextField::default());
    commands.trigger(ListCollections);
    stack.open(Menu::Collections);
}

/// The focus goes to the first match, once the text has changed.
fn follow_query(field: Res<TextField>, mut last: Local<String>, mut stack: ResMut<MenuStack>) {
    if *last != field.text() {
        *last = field.text().to_owned();
        stack.focus(0);
    }
}

fn page(
    view: ListView,
    collections: Res<Collections>,
    errands: Res<Errands>,
    field: Res<TextField>,
    last: Res<LastDevice>,
    abilities: Res<Abilities>,
    mut clock: ResMut<Clock>,
) -> Page {
    let sheet = |caption| {
        Page::new(Layout::DetailedSheet).titled(caption, tr!("site-collections")).with_back()
    };
    match &*collections {
        Collections::Listed(_) => {
            let found = collections.matching(field.text());
            let page = sheet(tr!("site-collections-count", collections = found.len()))
                .block(field.block(tr!("site-search")))
                .long_list(&view, found.len(), |index| item(found[index], &errands));
            match last.has_keys(&abilities) {
                true => page,
                false => with_typing(page, tr!("site-search"), &field),
            }
        }
        Collections::Asked => sheet(tr!("site-name"))
            .block(Block::busy(&mut clock))
            .block(Block::Text(tr!("site-asking"))),
        Collections::Failed(error) => sheet(tr!("site-name"))
            .block(Block::Text(error.to_phrase()))
            .items(&view, vec![Item::button(tr!("site-try-again"), ListCollections)]),
        // Another window has changed the key.
        Collections::Unasked => sheet(tr!("site-name")),
    }
}

fn item(collection: &Collection, errands: &Errands) -> Item {
    let Collection { id, title, author, description, levels } = collection;
    let count = tr!("levels-count", levels = levels);
    let fetching = if errands.is_fetching(*id) { tr!("site-fetching") } else { Phrase::NONE };
    Item::new(verbatim(shorten(title, LONGEST_NOTE)))
        .detail(if author.is_empty() { count } else { verbatim(short_name(author)).beside(count) })
        .note(verbatim(shorten(description, LONGEST_NOTE)))
        .value(Value::Text(fetching))
        .on(Action::Confirm, tr!("site-add"), AddCollection(collection.clone()))
}
