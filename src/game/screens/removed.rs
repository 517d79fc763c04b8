//! The packs that have been removed, to bring back or to delete for good.

use bevy::prelude::*;

use super::files::size;
use super::options::Options;
use super::question::{Question, Refusal};
use crate::game::menus::Menu;
use crate::game::packs::{ChangeLibrary, RemovedPacks};
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp, Value};
use crate::store::packs::removed::RemovedPack;
use crate::text::{pack_title, tr};
use crate::wording::short_name;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Removed, page);
}

fn page(view: ListView, removed: Res<RemovedPacks>) -> Page {
    let page = Page::new(Layout::Sheet)
        .titled(tr!("packs-count", packs = removed.len()), tr!("packs-removed-packs"));
    if removed.is_empty() {
        return page.block(Block::Text(tr!("packs-none-removed"))).with_back();
    }
    page.long_list(&view, removed.len(), |index| item(&removed[index])).with_back()
}

fn item(RemovedPack { name, label, bytes }: &RemovedPack) -> Item {
    let question = Question {
        heading: tr!("packs-delete-this-pack"),
        text: tr!("packs-delete-this-pack-text", pack = short_name(label)),
        answer: tr!("delete"),
        refusal: Refusal::Cancel,
        event: ChangeLibrary::DeleteForGood(name.clone()).into(),
    };
    let items = vec![
        Item::closing_button(tr!("packs-bring-back"), ChangeLibrary::BringBack(name.clone())),
        Item::closing_button(tr!("packs-delete-for-good"), question),
    ];
    Item::button(pack_title(label), Options { heading: pack_title(label), items })
        .value(Value::Text(size(*bytes)))
}
