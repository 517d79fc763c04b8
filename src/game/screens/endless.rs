//! The choice of difficulty for endless mode, and the wait for a level that is not made yet.

use bevy::prelude::*;

use super::levels::Browse;
use crate::game::assets::{Illustrations, Plate};
use crate::game::menus::Menu;
use crate::game::packs::{Packs, PlayEndless, wait_for_pack};
use crate::game::platform::Clock;
use crate::game::saving::Progress;
use crate::game::ui::{Block, Collage, Item, Layout, ListView, Page, PagesApp, Value};
use crate::generator::Difficulty;
use crate::store::packs::PackId;
use crate::store::settings::Action;
use crate::text::tr;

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

fn choice(
    view: ListView,
    packs: Packs,
    mut progress: ResMut<Progress>,
    mut pictures: Illustrations,
) -> Page {
    let mut items = Vec::new();
    for (index, difficulty) in Difficulty::ALL.into_iter().enumerate() {
        let (id, mut poster) = (PackId::Endless(difficulty), Collage::default());
        if let Some(picture) = pictures.cell(Plate::Difficulties, index) {
            poster.add(picture, Collage::POSTER / 2.0, Collage::POSTER);
        }
        let crates = tr!("endless-crates", difficulty = difficulty);
        let item = Item::new(tr!("difficulty-name", difficulty = difficulty))
            .value(Value::Poster(poster))
            .on(Action::Confirm, tr!("play"), PlayEndless(difficulty));
        items.push(match packs.tally(&id, &mut progress) {
            Some(tally) => item
                .detail(tr!("endless-solved", crates = crates, levels = tally.solved))
                .on(Action::Extra, tr!("levels-so-far"), Browse(id)),
            None => item.detail(crates),
        });
    }
    Page::new(Layout::Gallery)
        .titled(tr!("endless-choose-a-difficulty"), tr!("endless"))
        .items(&view, items)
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
