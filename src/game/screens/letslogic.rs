//! The key for LetsLogic, and once there is one, the way to its collections and its rankings.

use bevy::prelude::*;

use super::collections::OpenCollections;
use super::options::Options;
use super::text_entry::AskForText;
use crate::game::letslogic::{
    Collections, CountBests, ForgetKey, KeyEntered, Outbox, SendBests, SiteKey,
};
use crate::game::menus::Menu;
use crate::game::platform::{PasteRequested, SiteAccess};
use crate::game::preferences::Preferences;
use crate::game::ui::{Block, Icon, Item, Layout, ListView, Page, PagesApp, Value};
use crate::store::settings::Action;
use crate::text::{ToPhrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::LetsLogic, page)
        .add_observer(|_: On<ToggleSending>, mut preferences: ResMut<Preferences>| {
            preferences.send_after_each_win ^= true;
        })
        .add_systems(OnEnter(Menu::LetsLogic), |mut commands: Commands| {
            commands.trigger(CountBests)
        });
}

#[derive(Event, Clone, Copy)]
struct ToggleSending;

fn page(
    view: ListView,
    key: Res<SiteKey>,
    access: Res<SiteAccess>,
    collections: Res<Collections>,
    outbox: Res<Outbox>,
    preferences: Res<Preferences>,
) -> Page {
    let page = Page::new(Layout::DetailedSheet).titled(tr!("packs"), tr!("site-name")).with_back();
    let ask = AskForText {
        heading: tr!("site-key"),
        text: key.text(),
        event: |text| KeyEntered(text).into(),
    };
    if !key.is_there() {
        let items = vec![
            Item::button(tr!("site-paste-key"), PasteRequested)
                .detail(tr!("site-paste-key-detail")),
            Item::button(tr!("site-type-key"), ask).detail(tr!("site-type-key-detail")),
        ];
        return page.block(Block::Text(tr!("site-about"))).items(&view, items);
    }
    let sending = Item::new(tr!("site-send-after-win"))
        .detail(tr!("site-send-after-win-detail"))
        .value(Value::Toggle(preferences.send_after_each_win))
        .on(Action::Confirm, tr!("change"), ToggleSending);
    let choices = vec![
        Item::closing_button(tr!("site-change-key"), ask),
        Item::closing_button(tr!("site-forget-key"), ForgetKey),
    ];
    let key_item = match access.key {
        Some(Ok(_)) => Item::new(tr!("site-key")).detail(tr!("site-key-from-environment")),
        _ => Item::button(tr!("site-key"), Options { heading: tr!("site-key"), items: choices })
            .detail(tr!("site-key-detail")),
    };
    page.items(&view, vec![collections_item(&collections), send_item(&outbox), sending, key_item])
}

fn collections_item(collections: &Collections) -> Item {
    let item = Item::button(tr!("site-collections"), OpenCollections);
    match collections {
        Collections::Unasked => item.detail(tr!("site-collections-detail")),
        Collections::Asked => item.detail(tr!("site-asking")),
        Collections::Listed(all) => {
            item.detail(tr!("site-collections-count", collections = all.len()))
        }
        Collections::Failed(error) => {
            item.icon(Icon::Warning).detail(tr!("site-no-list")).note(error.to_phrase())
        }
    }
}

fn send_item(outbox: &Outbox) -> Item {
    let detail = match outbox.waiting() {
        0 => tr!("site-nothing-waits"),
        left if outbox.is_sending_all() => tr!("site-sending-left", solutions = left),
        waiting => tr!("site-waiting", solutions = waiting),
    };
    Item::button(tr!("site-send"), SendBests).detail(detail).note(tr!("site-send-note"))
}
