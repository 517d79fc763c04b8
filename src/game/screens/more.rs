//! What a short menu keeps one step further in.

use bevy::prelude::*;

use super::hud::Hud;
use crate::game::menus::{Menu, MenuStack};
use crate::game::saving::Progress;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::More, page).add_observer(open);
}

/// Trigger it to show them. The items should close the page, so that Back from them is one step.
#[derive(Event, Resource, Clone)]
pub(super) struct More {
    pub layout: Layout,
    pub blocks: Vec<Block>,
    pub items: Vec<Item>,
}

impl More {
    pub(super) fn dialog(items: Vec<Item>) -> Self {
        Self { layout: Layout::Dialog, blocks: vec![Block::Heading(tr!("menu-more"))], items }
    }

    pub(super) fn button(self) -> Item {
        Item::button(tr!("menu-more"), self)
    }
}

fn open(more: On<More>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    commands.insert_resource(more.clone());
    stack.open(Menu::More);
}

fn page(view: ListView, more: Res<More>, hud: Hud, progress: Res<Progress>) -> Page {
    let More { layout, blocks, items } = more.clone();
    Page { blocks, ..hud.page(layout, &progress) }.items(&view, items).with_back()
}
