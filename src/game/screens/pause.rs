//! The pause menu. It stays short, and the experts' tools wait behind one item.

use bevy::prelude::*;

use super::hud::Hud;
use super::levels::BrowseCurrent;
use super::more::More;
use super::scene::ShowScene;
use crate::game::input::LastDevice;
use crate::game::menus::{GoBack, Menu, OpenMenu};
use crate::game::packs::Sequence;
use crate::game::play::{CurrentLevel, LevelRequested};
use crate::game::saving::Progress;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::store::settings::Action;
use crate::text::tr;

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
    let (other_packs, chooser) = Sequence::chooser(&current.address.pack);
    let mut more = vec![
        Item::closing_button(tr!("settings"), OpenMenu(Menu::Settings)),
        Item::closing_button(tr!("how-to-play"), OpenMenu(Menu::Help)),
        Item::closing_button(tr!("title-screen"), ShowScene::Title),
    ];
    if chooser != Menu::Packs {
        more.insert(0, Item::closing_button(tr!("packs"), OpenMenu(Menu::Packs)));
    }
    let items = vec![
        Item::button(tr!("resume"), GoBack),
        Item::button(tr!("levels"), BrowseCurrent),
        Item::button(other_packs, OpenMenu(chooser)),
        Item::button(tr!("tools"), OpenMenu(Menu::Tools)),
        More::dialog(more).button(),
    ];
    let page = hud
        .page(Layout::Dialog, &progress)
        .block(Block::Heading(tr!("pause-paused")))
        .items(&view, items)
        .with_back();
    if !last.is_touch {
        return page;
    }
    // Other devices have these on the board, where a phone has no room for them.
    page.on(Action::Previous, tr!("pause-previous-level"), LevelRequested::Previous).on(
        Action::Next,
        tr!("next-level"),
        LevelRequested::Next,
    )
}
