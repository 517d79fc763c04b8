//! The pictures of the map, the ending and the difficulties. They load when a screen asks for them.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Illustration;
use crate::game::menus::Menu;
use crate::game::platform::Clock;

/// The side of a cell, in pixels.
const CELL: f32 = 352.0;
/// Of an island's cell, only this share of the height is drawn on, in the middle.
pub(crate) const ISLAND_SHAPE: f32 = 0.75;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loaded>()
        .add_systems(OnEnter(Menu::None), |mut loaded: ResMut<Loaded>| loaded.0.clear());
}

/// A file of `assets/interface/` that is a grid of cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Plate {
    /// An island for each world, and then the land beneath them.
    Map,
    RestoredMap,
    Difficulties,
    Ending,
}

#[derive(Resource, Default)]
struct Loaded(HashMap<Plate, Illustration>);

#[derive(SystemParam)]
pub(crate) struct Illustrations<'w> {
    loaded: ResMut<'w, Loaded>,
    server: Res<'w, AssetServer>,
    images: ResMut<'w, Assets<Image>>,
    clock: ResMut<'w, Clock>,
}

impl Illustrations<'_> {
    /// The image, and that cell's pixels. Ask in each frame until it is there.
    pub(crate) fn cell(&mut self, plate: Plate, index: usize) -> Option<(Handle<Image>, Rect)> {
        let (file, columns, shape) = match plate {
            Plate::Map => ("interface/map.png", 3, ISLAND_SHAPE),
            Plate::RestoredMap => ("interface/map-restored.png", 3, ISLAND_SHAPE),
            Plate::Difficulties => ("interface/difficulties.png", 3, ISLAND_SHAPE),
            Plate::Ending => ("interface/ending.png", 4, 1.0),
        };
        let Self { loaded, server, images, clock } = self;
        let load = || Illustration::new(server.load(file));
        let image = loaded.0.entry(plate).or_insert_with(load).get(server, images, clock)?;
        let middle = (Vec2::new((index % columns) as f32, (index / columns) as f32) + 0.5) * CELL;
        Some((image, Rect::from_center_size(middle, Vec2::new(CELL, CELL * shape))))
    }
}
