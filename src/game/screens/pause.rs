use bevy::prelude::*;

use super::hud::over;
use super::levels::browse_current;
use super::settings::change;
use super::solutions::copy_whole_level;
use super::title::{go_to_title, quit};
use crate::game::help::Wish;
use crate::game::play::{Grid, HistoryRequested, LevelRequested};
use crate::game::saving::Preferences;
use crate::game::ui::{Block, Effect, Item, Layout, Menu, Page, PagesApp, View};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Pause, page);
}

fn page(In(view): In<View>, grid: Res<Grid>, preferences: Res<Preferences>) -> Page {
    let screen = if preferences.full_screen { "Leave full screen" } else { "Full screen" };
    let is_endless = grid.at.id.endless().is_some();
    let items = vec![
        Item::button("Resume", Effect::back()),
        Item::button("Restart", Effect::back().then(Effect::send(HistoryRequested::Restart))),
        match is_endless {
            true => Item::button("Copy the level", Effect::back().then(copy_whole_level())),
            false => Item::button("Next unsolved", Effect::send(LevelRequested::NextUnsolved)),
        },
        Item::button("Levels", browse_current()),
        match is_endless {
            true => Item::button("Difficulty", Effect::open(Menu::Endless)),
            false => Item::button("Packs", Effect::open(Menu::Packs)),
        },
        Item::button(
            "Solve from here",
            Effect::back().then(Effect::new(|world| world.trigger(Wish::TheRest))),
        ),
        Item::button("Solutions", Effect::open(Menu::Solutions)),
        Item::button("Settings", Effect::open(Menu::Settings)),
        Item::button(screen, change(|settings| settings.full_screen ^= true)),
        Item::button("How to play", Effect::open(Menu::Help)),
        Item::button("Title screen", go_to_title()),
        Item::button("Quit", quit()),
    ];
    over(&grid, Layout::Dialog)
        .block(Block::Heading("Paused".into()))
        .items(view, items)
        .with_back()
}
