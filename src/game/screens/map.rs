//! The campaign, as places along a road.

use bevy::prelude::*;

use super::levels::Browse;
use crate::game::assets::Illustration;
use crate::game::menus::{Menu, MenuStack, OpenMenu};
use crate::game::packs::Campaign;
use crate::game::platform::{BuiltInFiles, Clock};
use crate::game::ui::{Header, Item, Layout, ListView, MapWorld, Page, PagesApp, Value};
use crate::store::packs::{PackId, bundled};
use crate::store::settings::Action;
use crate::text::{tr, verbatim};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Map, load.pipe(page)).add_systems(OnEnter(Menu::Map), start_at_man);
}

/// The world that was played last, or else the first that has something left to solve.
fn where_the_man_is(campaign: &Campaign) -> usize {
    let last = campaign.progress.place().and_then(|place| place.keeping(PackId::is_bundled));
    let last = last.map(|place| place.pack);
    let pack = last.or_else(|| Some(campaign.next_unsolved(None)?.pack));
    bundled().iter().position(|world| Some(world.id()) == pack).unwrap_or(0)
}

fn start_at_man(mut campaign: Campaign, mut stack: ResMut<MenuStack>) {
    campaign.hurry(&bundled()[0].id());
    if stack.top().focus == 0 {
        stack.focus(where_the_man_is(&campaign));
    }
}

fn load(
    mut picture: Local<Option<Illustration>>,
    server: Res<AssetServer>,
    files: Res<BuiltInFiles>,
    mut images: ResMut<Assets<Image>>,
    mut clock: ResMut<Clock>,
) -> Option<Handle<Image>> {
    let picture = picture
        .get_or_insert_with(|| Illustration::new(server.load(files.path("interface/map.png"))));
    picture.get(&server, &mut images, &mut clock)
}

fn page(In(pictures): In<Option<Handle<Image>>>, view: ListView, mut campaign: Campaign) -> Page {
    let (man, mut items) = (where_the_man_is(&campaign), Vec::new());
    for (index, world) in bundled().iter().enumerate() {
        let id = world.id();
        let tally = campaign.packs.tally(&id, &mut campaign.progress).unwrap_or_default();
        let Some(pack) = campaign.packs.get(&id) else { continue };
        let about = pack.notes.lines().next().unwrap_or_default();
        items.push(
            Item::new(verbatim(pack.label()))
                .note(tr!(
                    "map-world-note",
                    about = about,
                    solved = tally.solved,
                    levels = tally.levels
                ))
                .value(Value::MapWorld(MapWorld {
                    pictures: pictures.clone(),
                    tally,
                    has_man: index == man,
                }))
                .on(Action::Confirm, tr!("map-visit"), Browse(id)),
        );
    }
    let header = Header {
        caption: tr!("map-the-campaign"),
        title: tr!("map"),
        tally: Some(campaign.tally()),
        ..default()
    };
    Page::new(Layout::Map).header(header).items(&view, items).with_back().on(
        Action::Extra,
        tr!("other-packs"),
        OpenMenu(Menu::Packs),
    )
}
