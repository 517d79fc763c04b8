//! What follows the last level of a pack.

use bevy::prelude::*;

use super::hud::over;
use super::levels::browse_current;
use super::title::go_to_title;
use crate::game::packs::Campaign;
use crate::game::play::{Grid, LevelRequested, play_level};
use crate::game::ui::{Block, Effect, Item, Layout, Menu, Page, PagesApp, View, shorten};
use crate::store::Rating;
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::PackEnd, page);
}

fn page(In(view): In<View>, grid: Res<Grid>, mut campaign: Campaign) -> Page {
    let at = &grid.at;
    let tally = campaign.progress.tally(&at.id, &at.pack);
    let (name, left) = (shorten(at.pack.label(), 20.0), tally.levels - tally.solved);
    let mut page = over(&grid, Layout::Panel);
    let (heading, mut words) = if left == 0 {
        page = page.block(Block::Rating(Rating::Tick));
        ("Pack complete", format!("You have solved every level of {name}."))
    } else {
        ("End of the pack", format!("{name} has {} left to solve.", count(left, "level")))
    };

    let next = campaign.next_unsolved(Some(&at.id));
    let next = next.filter(|next| at.id.is_bundled() && next.id != at.id);
    let mut items = Vec::new();
    if let Some(next) = next {
        words += &format!("\nNext comes {}.", next.pack.label());
        items.push(Item::button("Next pack", Effect::new(play_level(next))));
    }
    if left > 0 {
        items.push(Item::button("Next unsolved", Effect::send(LevelRequested::NextUnsolved)));
    } else if items.is_empty() {
        items.push(Item::button("Play again", Effect::send(LevelRequested::First)));
    }
    items.push(Item::button("Levels", browse_current()));
    if items.len() < 3 {
        items.push(Item::button("Packs", Effect::open(Menu::Packs)));
    }
    items.push(Item::button("Title", go_to_title()));
    page.block(Block::Heading(heading.into()))
        .block(Block::Text(words))
        .block(Block::Tally(tally))
        .items(view, items)
        .with_back()
}
