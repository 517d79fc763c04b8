//! The credits.

use bevy::prelude::*;

use crate::game::menus::Menu;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Credits, page);
}

fn page(view: ListView) -> Page {
    let items = vec![
        Item::new(tr!("game-name")).detail(tr!("credits-puzzle-detail")),
        Item::new(tr!("credits-code-art-and-sound"))
            .detail(tr!("credits-code-art-and-sound-detail")),
        Item::new(tr!("levels")).detail(tr!("credits-levels-detail")),
        Item::new(tr!("credits-bevy")).detail(tr!("credits-bevy-detail")),
        Item::new(tr!("credits-inter")).detail(tr!("credits-inter-detail")),
        Item::new(tr!("other-packs")).detail(tr!("credits-other-packs-detail")),
    ];
    Page::new(Layout::DetailedSheet)
        .titled(tr!("credits-version", version = env!("CARGO_PKG_VERSION")), tr!("credits"))
        .items(&view, items)
        .with_back()
}
