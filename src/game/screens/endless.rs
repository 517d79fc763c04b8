//! The choice of difficulty for endless mode, and the wait for a level that is not made yet.

use bevy::prelude::*;

use super::levels::Browse;
use crate::game::menus::Menu;
use crate::game::packs::{Packs, PlayEndless, wait_for_pack};
use crate::game::platform::Clock;
use crate::game::saving::Progress;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp, Value};
use crate::generator::Difficulty;
use crate::store::packs::PackId;
use crate::store::settings::Action;
use crate::text::{ToPhrase, tr};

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
        let id = PackId::Endless(difficulty);

        let item = Item::new(
            difficulty.to_phrase().beside(tr!("difficulty-name", difficulty = difficulty)),
        )
        .detail(tr!("endless-crates", difficulty = difficulty))
        .note(tr!("endless-note"))
        .on(Action::Confirm, tr!("play"), PlayEndless(difficulty));
        let Some(tally) = packs.tally(&id, &mut progress) else { return item };
        let solved = tr!("endless-solved", levels = tally.solved);
        item.value(Value::Text(solved)).on(Action::Extra, tr!("levels-so-far"), Browse(id))
    });
    Page::new(Layout::DetailedSheet)
        .titled(tr!("endless-choose-a-difficulty"), tr!("endless"))
        .items(&view, items.into())
        .with_back()
}

fn wait(mut clock: ResMut<Clock>) -> Page {
    // There is no Cancel button: it would take a press that was meant for the level.
    Page::new(Layout::Panel)
        .block(Block::Heading(tr!("endless-making-a-level")))
        .block(Block::busy(&mut clock))
        .block(Block::Text(tr!("endless-making-note")))
        .with_back()
}
