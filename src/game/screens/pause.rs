//! The pause menu.

use bevy::prelude::*;

use super::clipboard::CopyLevel;
use super::hud::Hud;
use super::levels::BrowseCurrent;
use super::scene::ShowScene;
use super::settings::{ChangeSetting, Switch};
use crate::game::help::HintRequest;
use crate::game::menus::{GoBack, Menu, OpenMenu};
use crate::game::platform::{Abilities, QuitRequested};
use crate::game::play::{CurrentLevel, HistoryRequested, LevelRequested};
use crate::game::preferences::Preferences;
use crate::game::saving::Progress;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Pause, page);
}

fn page(
    view: ListView,
    hud: Hud,
    progress: Res<Progress>,
    current: Res<CurrentLevel>,
    preferences: Res<Preferences>,
    abilities: Res<Abilities>,
) -> Page {
    let screen = if preferences.full_screen { "Leave full screen" } else { "Full screen" };
    let (of_level, of_pack) = match current.address.pack.can_grow() {
        true => (
            Item::closing_button("Copy the level", CopyLevel),
            Item::button("Difficulty", OpenMenu(Menu::Endless)),
        ),
        false => (
            Item::button("Next unsolved", LevelRequested::NextUnsolved),
            Item::button("Packs", OpenMenu(Menu::Packs)),
        ),
    };
    let mut items = vec![
        Item::button("Resume", GoBack),
        Item::closing_button("Restart", HistoryRequested::Restart),
        of_level,
        Item::button("Levels", BrowseCurrent),
        of_pack,
        Item::closing_button("Solve from here", HintRequest::TheRest),
        Item::button("Solutions", OpenMenu(Menu::Solutions)),
        Item::button("Share", OpenMenu(Menu::Share)),
        Item::button("Settings", OpenMenu(Menu::Settings)),
    ];
    if abilities.full_screen {
        items.push(Item::button(screen, ChangeSetting::Flip(Switch::FullScreen)));
    }
    items.push(Item::button("How to play", OpenMenu(Menu::Help)));
    items.push(Item::button("Title screen", ShowScene::Title));
    if !abilities.is_page {
        items.push(Item::button("Quit", QuitRequested));
    }
    hud.page(Layout::Dialog, &progress)
        .block(Block::Heading("Paused".into()))
        .items(&view, items)
        .with_back()
}
