//! A short list of what can be done with one thing.

use bevy::prelude::*;

use crate::game::menus::{Menu, MenuStack};
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Options, page).add_observer(open);
}

/// Trigger it to show them. The items should close the page.
#[derive(Event, Clone)]
pub(super) struct Options {
    pub heading: Phrase,
    pub items: Vec<Item>,
}

#[derive(Resource)]
struct Shown(Options);

fn open(options: On<Options>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    commands.insert_resource(Shown(options.clone()));
    stack.open(Menu::Options);
}

fn page(view: ListView, shown: Res<Shown>) -> Page {
    let Options { heading, items } = shown.0.clone();
    Page::new(Layout::Dialog)
        .block(Block::Heading(heading.shortened(60)))
        .items(&view, items)
        .with_back()
}
