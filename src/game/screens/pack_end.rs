//! What follows the last level of a pack that is no world of the campaign.

use bevy::prelude::*;

use super::hud::Hud;
use super::levels::BrowseCurrent;
use super::more::More;
use super::scene::ShowScene;
use crate::game::menus::{GoBack, Menu, OpenMenu};
use crate::game::packs::Campaign;
use crate::game::play::{CurrentLevel, LevelRequested};
use crate::game::ui::{Aside, Item, ListView, Outcome, Page, PagesApp};
use crate::store::settings::Action;
use crate::text::{Phrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::PackEnd, page);
}

fn page(view: ListView, hud: Hud, current: Res<CurrentLevel>, mut campaign: Campaign) -> Page {
    let tally =
        campaign.packs.tally(&current.address.pack, &mut campaign.progress).unwrap_or_default();
    let (name, packs) = (current.pack_name.short(), OpenMenu(Menu::Packs));
    let mut more = vec![
        Item::closing_button(tr!("levels"), BrowseCurrent),
        Item::closing_button(tr!("title-screen"), ShowScene::Title),
    ];
    let (heading, words, way_on) = match tally.levels - tally.solved {
        0 => {
            more.insert(0, Item::closing_button(tr!("pack-end-play-again"), LevelRequested::First));
            (
                tr!("pack-end-all-home"),
                tr!("pack-end-all-solved", pack = name),
                Item::button(tr!("other-packs"), packs),
            )
        }
        left => {
            more.insert(0, Item::closing_button(tr!("packs"), packs));
            let way_on = Item::button(tr!("next-unsolved"), LevelRequested::NextUnsolved);
            (
                tr!("pack-end-end-of-the-pack"),
                tr!("pack-end-some-left", pack = name, levels = left),
                way_on,
            )
        }
    };
    let outcome =
        Outcome { heading, lines: [words, Phrase::NONE], aside: Aside::Tally(tally), ..default() };
    hud.strip(outcome, &campaign.progress)
        .items(&view, vec![way_on.primary(), More::dialog(more).button()])
        .shortcut(Action::Back, GoBack)
}
