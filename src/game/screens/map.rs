//! The campaign, as places along a road.

use bevy::prelude::*;

use super::levels::Browse;
use crate::game::assets::{Illustrations, Picture, Plate};
use crate::game::menus::{Menu, MenuStack};
use crate::game::packs::Campaign;
use crate::game::ui::{
    Face, Header, Item, Layout, ListView, MapMan, MapWorld, Page, PagesApp, Value,
};
use crate::store::Tally;
use crate::store::packs::{PackId, bundled};
use crate::store::settings::Action;
use crate::text::{Phrase, tr, world_about, world_name};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Map, page).add_systems(OnEnter(Menu::Map), start_at_man);
}

/// A world of the campaign, and how far the player has got in it.
pub(super) struct WorldSummary {
    pub index: usize,
    pub id: PackId,
    pub name: Phrase,
    pub about: Phrase,
    pub tally: Tally,
}

impl WorldSummary {
    pub(super) fn all(campaign: &mut Campaign) -> Vec<Self> {
        let mut worlds = Vec::new();
        for (index, id) in bundled().iter().map(|world| world.id()).enumerate() {
            let tally = campaign.packs.tally(&id, &mut campaign.progress).unwrap_or_default();
            let Some(pack) = campaign.packs.get(&id) else { continue };
            let about = world_about(pack.label(), &pack.notes);
            worlds.push(Self { index, id, name: world_name(pack.label()), about, tally });
        }
        worlds
    }

    pub(super) fn is_restored(&self) -> bool {
        self.tally.left() == 0
    }

    /// As it is now.
    pub(super) fn island(&self, pictures: &mut Illustrations) -> Option<Face> {
        let plate = if self.is_restored() { Plate::RestoredMap } else { Plate::Map };
        pictures.cell(plate, self.index).map(Face::from)
    }

    pub(super) fn on_map(&self, man: MapMan, pictures: &mut Illustrations) -> MapWorld {
        let restored = if self.is_restored() { self.island(pictures) } else { None };
        MapWorld {
            land: pictures.cell(Plate::Map, bundled().len()).map(Face::from),
            island: [pictures.cell(Plate::Map, self.index).map(Face::from), restored],
            restoration: self.is_restored().into(),
            tally: self.tally,
            man: (man.at.round() as usize == self.index).then_some(man),
        }
    }
}

fn start_at_man(mut campaign: Campaign, mut stack: ResMut<MenuStack>) {
    campaign.hurry(&bundled()[0].id());
    if stack.top().focus == 0 {
        stack.focus(campaign.world_of_man());
    }
}

fn page(view: ListView, mut campaign: Campaign, mut pictures: Illustrations) -> Page {
    let man = MapMan {
        at: campaign.world_of_man() as f32,
        picture: Picture::ManDown,
        is_mirrored: false,
    };
    let item = |world: WorldSummary| {
        let Tally { solved, levels, .. } = world.tally;
        Item::new(world.name.clone())
            .note(tr!("map-world-note", about = world.about, solved = solved, levels = levels))
            .value(Value::MapWorld(world.on_map(man, &mut pictures)))
            .on(Action::Confirm, tr!("map-visit"), Browse(world.id))
    };
    let items = WorldSummary::all(&mut campaign).into_iter().map(item).collect();
    let header = Header {
        caption: tr!("map-the-campaign"),
        title: tr!("map"),
        tally: Some(campaign.tally()),
        ..default()
    };
    Page::new(Layout::Map).header(header).items(&view, items).with_back()
}
