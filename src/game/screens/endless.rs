//! The choice of difficulty for endless mode, and the wait for a level that is not made yet.

use bevy::prelude::*;

use super::levels::Browse;
use crate::game::menus::Menu;
use crate::game::packs::{OpenPack, Packs, StartLevel, wait_for_pack};
use crate::game::platform::Clock;
use crate::game::saving::Progress;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp, Value};
use crate::generator::Difficulty;
use crate::store::packs::PackId;
use crate::store::settings::Action;

const CRATES: [&str; 5] = [
    "Two or three crates",
    "Three crates",
    "Four crates",
    "Four or five crates",
    "Five or six crates",
];

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Endless, choice)
        .add_page(Menu::Making, wait)
        .add_systems(OnEnter(Menu::Endless), load_levels_so_far);
}

fn load_levels_so_far(mut commands: Commands) {
    for difficulty in Difficulty::ALL {
        wait_for_pack(PackId::Endless(difficulty), &mut commands);
    }
}

fn choice(view: ListView, packs: Packs, mut progress: ResMut<Progress>) -> Page {
    let items = Difficulty::ALL.map(|difficulty| {
        let (name, crates) = (difficulty.name(), difficulty.select(CRATES));
        let id = PackId::Endless(difficulty);
        let play = OpenPack { id: id.clone(), source: None, start: StartLevel::Reached };
        let item = Item::new(format!("{difficulty} · {name}"))
            .detail(crates)
            .note("New levels, made while you play. Each difficulty keeps its own place.")
            .on(Action::Confirm, "Play", play);
        let Some(tally) = packs.tally(&id, &mut progress) else { return item };
        let solved = format!("{} solved", tally.solved);
        item.value(Value::Text(solved)).on(Action::Extra, "Levels so far", Browse(id))
    });
    Page::new(Layout::DetailedSheet)
        .titled("Choose a difficulty", "Endless")
        .items(&view, items.into())
        .with_back()
}

fn wait(mut clock: ResMut<Clock>) -> Page {
    // There is no Cancel button: it would take a press that was meant for the level.
    Page::new(Layout::Panel)
        .block(Block::Heading("Making a level".into()))
        .block(Block::busy(&mut clock))
        .block(Block::Text("The next ones are made while you play.".into()))
        .with_back()
}
