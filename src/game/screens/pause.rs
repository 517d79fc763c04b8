//! The pause menu. It stays short, and the experts' tools wait behind one item.

use bevy::prelude::*;

use super::hud::Hud;
use super::levels::BrowseCurrent;
use super::scene::ShowScene;
use crate::game::input::LastDevice;
use crate::game::menus::{GoBack, Menu, OpenMenu};
use crate::game::play::{CurrentLevel, LevelRequested};
use crate::game::saving::Progress;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::store::packs::PackId;
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Pause, page);
}

fn page(
    view: ListView,
    hud: Hud,
    progress: Res<Progress>,
    current: Res<CurrentLevel>,
    last: Res<LastDevice>,
) -> Page {
    let items = vec![
        Item::button("Resume", GoBack),
        Item::button("Levels", BrowseCurrent),
        match current.address.pack {
            PackId::Bundled(_) => Item::button("Map", OpenMenu(Menu::Map)),
            PackId::Endless(_) => Item::button("Difficulty", OpenMenu(Menu::Endless)),
            _ => Item::button("Packs", OpenMenu(Menu::Packs)),
        },
        Item::button("Tools", OpenMenu(Menu::Tools)),
        Item::button("Settings", OpenMenu(Menu::Settings)),
        Item::button("How to play", OpenMenu(Menu::Help)),
        Item::button("Title screen", ShowScene::Title),
    ];
    let page = hud
        .page(Layout::Dialog, &progress)
        .block(Block::Heading("Paused".into()))
        .items(&view, items)
        .with_back();
    if !last.is_touch {
        return page;
    }
    // Other devices have these on the board, where a phone has no room for them.
    page.on(Action::Previous, "Previous level", LevelRequested::Previous).on(
        Action::Next,
        "Next level",
        LevelRequested::Next,
    )
}
