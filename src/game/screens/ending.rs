//! The end of the campaign.

use bevy::prelude::*;

use super::scene::{Scene, set_scene};
use super::title::go_to_title;
use crate::game::Screen;
use crate::game::packs::Campaign;
use crate::game::play::play_level;
use crate::game::ui::{Block, Effect, Item, Layout, Menu, MenuCommands, Page, PagesApp, View};
use crate::store::settings::Action;
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Ending, page)
        .add_systems(OnEnter(Screen::Ending), |world: &mut World| set_scene(Scene::Ending, world));
}

pub(super) fn go_to_ending() -> Effect {
    Effect::new(|world| {
        world.resource_mut::<NextState<Screen>>().set(Screen::Ending);
        world.close_menus();
        world.open_menu(Menu::Ending);
    })
}

fn page(In(view): In<View>, mut campaign: Campaign) -> Page {
    let (tally, unsolved) = (campaign.tally(), campaign.next_unsolved(None));
    let words = match (tally.levels - tally.solved, tally.possible_stars - tally.stars) {
        (0, 0) => "Every crate is home, and not a push was wasted.".to_owned(),
        (0, _) => "Every crate is home. Thank you for playing.".to_owned(),
        (left, _) => format!("That was the finale, with {} still to solve.", count(left, "level")),
    };
    let unsolved = unsolved.map(|at| Item::button("Next unsolved", Effect::new(play_level(at))));
    let others = [
        Item::button("Endless", Effect::open(Menu::Endless)),
        Item::button("Credits", Effect::open(Menu::Credits)),
        Item::button("Title screen", go_to_title()),
    ];
    Page::new(Layout::Title)
        .block(Block::Heading("Well done!".into()))
        .block(Block::Text(words))
        .block(Block::Tally(tally))
        .items(view, unsolved.into_iter().chain(others).collect())
        .on(Action::Back, "Back", go_to_title())
}
