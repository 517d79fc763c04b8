//! The credits.

use bevy::prelude::*;

use crate::game::menus::Menu;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp};
use crate::text::{Phrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Credits, page);
}

/// Each with its detail.
pub(super) fn credits() -> [(Phrase, Phrase); 8] {
    [
        (tr!("game-name"), tr!("credits-puzzle-detail")),
        (tr!("credits-code-art-and-sound"), tr!("credits-code-art-and-sound-detail")),
        (tr!("levels"), tr!("credits-levels-detail")),
        (tr!("credits-translations"), tr!("credits-translations-detail")),
        (tr!("credits-bevy"), tr!("credits-bevy-detail")),
        (tr!("credits-inter"), tr!("credits-inter-detail")),
        (tr!("credits-noto"), tr!("credits-noto-detail")),
        (tr!("other-packs"), tr!("credits-other-packs-detail")),
    ]
}

fn page(view: ListView) -> Page {
    let item = |(name, detail)| {
        let note = (name == tr!("credits-translations")).then(|| tr!("credits-translations-note"));
        Item::new(name).detail(detail).note(note.unwrap_or_default())
    };
    let items = credits().map(item).into();
    Page::new(Layout::DetailedSheet)
        .titled(tr!("credits-version", version = env!("CARGO_PKG_VERSION")), tr!("credits"))
        .items(&view, items)
        .with_back()
}
