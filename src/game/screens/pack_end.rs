//! What follows the last level of a pack.

use bevy::prelude::*;

use super::hud::over;
use super::levels::browse_current;
use super::title::go_to_title;
use crate::game::play::{Grid, LevelRequested};
use crate::game::saving::Progress;
use crate::game::ui::{Block, Effect, Item, Layout, Menu, Page, PagesApp, View, shorten};
use crate::store::Rating;
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::PackEnd, page);
}

fn page(In(view): In<View>, grid: Res<Grid>, mut progress: ResMut<Progress>) -> Page {
    let tally = progress.tally(&grid.at.id, &grid.at.pack);
    let (name, left) = (shorten(grid.at.pack.label(), 20.0), tally.levels - tally.solved);
    let page = over(&grid, Layout::Panel);
    let (page, first) = if left == 0 {
        let page =
            page.block(Block::Rating(Rating::Tick)).block(Block::Heading("Pack complete".into()));
        (
            page.block(Block::Text(format!("You have solved every level of {name}."))),
            Item::button("Play again", Effect::send(LevelRequested::Next)),
        )
    } else {
        let page = page.block(Block::Heading("End of the pack".into()));
        let words = format!("{name} has {} left to solve.", count(left, "level"));
        (
            page.block(Block::Text(words)),
            Item::button("Next unsolved", Effect::send(LevelRequested::NextUnsolved)),
        )
    };
    let items = vec![
        first,
        Item::button("Levels", browse_current()),
        Item::button("Packs", Effect::open(Menu::Packs)),
        Item::button("Title", go_to_title()),
    ];
    page.block(Block::Tally(tally)).items(view, items).with_back()
}
