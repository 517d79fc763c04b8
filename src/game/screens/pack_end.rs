//! What follows the last level of a pack.

use bevy::prelude::*;

use super::hud::Hud;
use super::levels::BrowseCurrent;
use super::scene::ShowScene;
use crate::game::menus::{Menu, OpenMenu};
use crate::game::packs::{Campaign, OpenLevel};
use crate::game::play::{CurrentLevel, LevelRequested};
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::store::Rating;
use crate::wording::{count, short_name};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::PackEnd, page);
}

fn page(view: ListView, hud: Hud, current: Res<CurrentLevel>, mut campaign: Campaign) -> Page {
    let id = &current.address.pack;
    let tally = campaign.packs.tally(id, &mut campaign.progress).unwrap_or_default();
    let (name, left) = (short_name(&current.pack_label), tally.levels - tally.solved);
    let mut page = hud.page(Layout::Panel, &campaign.progress);
    let (heading, mut words) = if left == 0 {
        page = page.block(Block::Rating(Rating::Tick));
        ("Pack complete", format!("You have solved every level of {name}."))
    } else {
        ("End of the pack", format!("{name} has {} left to solve.", count(left, "level")))
    };

    let mut items = Vec::new();
    if let Some(next) =
        campaign.next_unsolved(Some(id)).filter(|next| id.is_bundled() && next.pack != *id)
        && let Some(pack) = campaign.packs.get(&next.pack)
    {
        words += &format!("\nNext comes {}.", pack.label());
        items.push(Item::button("Next pack", OpenLevel(next)));
    }
    if left > 0 {
        items.push(Item::button("Next unsolved", LevelRequested::NextUnsolved));
    } else if items.is_empty() {
        items.push(Item::button("Play again", LevelRequested::First));
    }
    items.push(Item::button("Levels", BrowseCurrent));
    if items.len() < 3 {
        let (label, menu) =
            if id.is_bundled() { ("Map", Menu::Map) } else { ("Packs", Menu::Packs) };
        items.push(Item::button(label, OpenMenu(menu)));
    }
    items.push(Item::button("Title", ShowScene::Title));
    page.block(Block::Heading(heading.into()))
        .block(Block::Text(words))
        .block(Block::Tally(tally))
        .items(&view, items)
        .with_back()
}
