//! The packs that have been removed, to bring back or to delete for good.

use bevy::prelude::*;

use super::files::size;
use super::options::Options;
use super::question::{Question, Refusal};
use crate::game::menus::Menu;
use crate::game::packs::{ChangeLibrary, RemovedPacks};
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp, Value};
use crate::store::packs::removed::RemovedPack;
use crate::wording::{count, short_name};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Removed, page);
}

fn page(view: ListView, removed: Res<RemovedPacks>) -> Page {
    let page = Page::new(Layout::Sheet).titled(count(removed.len(), "pack"), "Removed packs");
    if removed.is_empty() {
        return page.block(Block::Text("There are none.".into())).with_back();
    }
    page.long_list(&view, removed.len(), |index| item(&removed[index])).with_back()
}

fn item(RemovedPack { name, label, bytes }: &RemovedPack) -> Item {
    let question = Question {
        heading: "Delete this pack?",
        text: format!("{} goes for good. Your solutions are kept.", short_name(label)),
        answer: "Delete",
        refusal: Refusal::Cancel,
        event: ChangeLibrary::DeleteForGood(name.clone()).into(),
    };
    let items = vec![
        Item::closing_button("Bring back", ChangeLibrary::BringBack(name.clone())),
        Item::closing_button("Delete for good", question),
    ];
    Item::button(label, Options { heading: label.clone(), items }).value(Value::Text(size(*bytes)))
}
