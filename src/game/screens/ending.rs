//! The end of the campaign.

use bevy::prelude::*;

use super::scene::ShowScene;
use crate::game::menus::{Menu, OpenMenu};
use crate::game::packs::{Campaign, OpenLevel};
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::store::settings::Action;
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Ending, page);
}

fn page(view: ListView, mut campaign: Campaign) -> Page {
    let (tally, unsolved) = (campaign.tally(), campaign.next_unsolved(None));
    let words = match (tally.levels - tally.solved, tally.possible_stars - tally.stars) {
        (0, 0) => "Every crate is home, and not a push was wasted.".to_owned(),
        (0, _) => "Every crate is home. Thank you for playing.".to_owned(),
        (left, _) => format!("That was the finale, with {} still to solve.", count(left, "level")),
    };
    let mut items =
        Vec::from_iter(unsolved.map(|level| Item::button("Next unsolved", OpenLevel(level))));
    items.extend([
        Item::button("Endless", OpenMenu(Menu::Endless)),
        Item::button("Credits", OpenMenu(Menu::Credits)),
        Item::button("Title screen", ShowScene::Title),
    ]);
    Page::new(Layout::Title)
        .block(Block::Heading("Well done!".into()))
        .block(Block::Text(words))
        .block(Block::Tally(tally))
        .items(&view, items)
        .on(Action::Back, "Back", ShowScene::Title)
}
