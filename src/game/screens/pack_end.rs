//! What follows the last level of a pack.

use bevy::prelude::*;

use super::hud::Hud;
use super::levels::BrowseCurrent;
use super::scene::ShowScene;
use crate::game::menus::{Menu, OpenMenu};
use crate::game::packs::Sequence;
use crate::game::packs::{Campaign, OpenLevel};
use crate::game::play::{CurrentLevel, LevelRequested};
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::store::Rating;
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::PackEnd, page);
}

fn page(view: ListView, hud: Hud, current: Res<CurrentLevel>, mut campaign: Campaign) -> Page {
    let id = &current.address.pack;
    let tally = campaign.packs.tally(id, &mut campaign.progress).unwrap_or_default();
    let (name, left) = (current.pack_name.short(), tally.left());
    let mut page = hud.page(Layout::Panel, &campaign.progress);
    let (heading, mut words) = if left == 0 {
        page = page.block(Block::Rating(Rating::Tick));
        (
            tr!("pack-end-pack-complete"),
            match tally.lessons_left {
                0 => tr!("pack-end-all-solved", pack = name),
                lessons => tr!("pack-end-lessons-left", pack = name, lessons = lessons),
            },
        )
    } else {
        (tr!("pack-end-end-of-the-pack"), tr!("pack-end-some-left", pack = name, levels = left))
    };

    let mut items = Vec::new();
    if let Some(next) =
        campaign.next_unsolved(Some(id)).filter(|next| id.is_bundled() && next.pack != *id)
        && let Some(pack) = campaign.packs.get(&next.pack)
    {
        words = tr!("pack-end-next", summary = words, pack = pack.label());
        items.push(Item::button(tr!("next-pack"), OpenLevel(next)));
    }
    if tally.solved < tally.levels {
        items.push(Item::button(tr!("next-unsolved"), LevelRequested::NextUnsolved));
    } else if items.is_empty() {
        items.push(Item::button(tr!("pack-end-play-again"), LevelRequested::First));
    }
    items.push(Item::button(tr!("levels"), BrowseCurrent));
    if items.len() < 3 {
        let (label, menu) = Sequence::chooser(id);
        items.push(Item::button(label, OpenMenu(menu)));
    }
    items.push(Item::button(tr!("pack-end-title"), ShowScene::Title));
    page.block(Block::Heading(heading))
        .block(Block::Text(words))
        .block(Block::Tally(tally))
        .items(&view, items)
        .with_back()
}
