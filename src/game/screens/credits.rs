//! The credits.

use bevy::prelude::*;

use crate::game::menus::Menu;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp};

const CREDITS: [(&str, &str); 6] = [
    ("Sokoban", "The puzzle was invented by Hiroyuki Imabayashi"),
    ("Code, art and sound", "Made for this game by AI models"),
    ("Levels", "After First Steps, found by the game's own generator, and then chosen"),
    ("Bevy", "The engine, by the Bevy contributors"),
    ("Inter", "The typeface, by the Inter Project Authors, under the SIL Open Font License"),
    ("Other packs", "Belong to their authors, who are named with each pack where it says"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Credits, page);
}

fn page(view: ListView) -> Page {
    let items = CREDITS.map(|(what, who)| Item::new(what).detail(who)).into();
    Page::new(Layout::DetailedSheet)
        .titled(concat!("Version ", env!("CARGO_PKG_VERSION")), "Credits")
        .items(&view, items)
        .with_back()
}
