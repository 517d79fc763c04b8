//! The end of the campaign.

use bevy::prelude::*;

use super::scene::ShowScene;
use crate::game::menus::{Menu, OpenMenu};
use crate::game::packs::{Campaign, OpenLevel};
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::store::settings::Action;
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Ending, page);
}

fn page(view: ListView, mut campaign: Campaign) -> Page {
    let (tally, unsolved) = (campaign.tally(), campaign.next_unsolved(None));
    let words = match (tally.left(), tally.possible_stars - tally.own_stars - tally.helped_stars) {
        (0, 0) => tr!("ending-all-stars"),
        (0, _) => tr!("ending-all-solved"),
        (left, _) => tr!("ending-some-left", levels = left),
    };
    let mut items =
        Vec::from_iter(unsolved.map(|level| Item::button(tr!("next-unsolved"), OpenLevel(level))));
    items.extend([
        Item::button(tr!("endless"), OpenMenu(Menu::Endless)),
        Item::button(tr!("credits"), OpenMenu(Menu::Credits)),
        Item::button(tr!("title-screen"), ShowScene::Title),
    ]);
    Page::new(Layout::Title)
        .block(Block::Heading(tr!("ending-well-done")))
        .block(Block::Text(words))
        .block(Block::Tally(tally))
        .items(&view, items)
        .on(Action::Back, tr!("back"), ShowScene::Title)
}
