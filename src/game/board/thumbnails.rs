//! Small pictures of levels, composed from the theme's own tiles, off the frame's path.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::scenery;
use crate::game::assets::{Decal, Look, Picture, Pixels};
use crate::game::background::{Background, Presses};
use crate::game::schedule::Frame;
use crate::game::ui::{Metrics, refresh_page};
use crate::puzzle::{Fingerprint, Level, Square, Tile};

/// Enough for the page in view and the last one or two.
const MOST_KEPT: usize = 90;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thumbnails>().add_systems(
        Update,
        make_wanted.in_set(Frame::Draw).after(refresh_page).run_if(resource_exists::<Look>),
    );
}

#[derive(Resource, Default)]
pub struct Thumbnails {
    /// With their sizes, in the units of [`Metrics`].
    made: HashMap<Fingerprint, (Handle<Image>, Vec2)>,
    wanted: Vec<Arc<Level>>,
    is_working: bool,
    /// Counts changes of theme and size, which spoil work in progress.
    edition: u32,
}

impl Thumbnails {
    /// `None` until it has been made. Ask again in a later frame.
    pub fn get(&mut self, level: &Arc<Level>) -> Option<(Handle<Image>, Vec2)> {
        let made = self.made.get(&level.fingerprint()).cloned();
        self.wanted.push(level.clone());
        made
    }
}

/// One page at a time, so that flicking through many leaves no queue behind.
fn make_wanted(
    mut thumbnails: ResMut<Thumbnails>,
    look: Res<Look>,
    metrics: Res<Metrics>,
    mut background: ResMut<Background>,
) {
    if look.is_changed() || metrics.is_changed() {
        thumbnails.made.clear();
        thumbnails.edition += 1;
    }
    let mut wanted = std::mem::take(&mut thumbnails.wanted);
    if thumbnails.made.len() > MOST_KEPT {
        thumbnails.made.retain(|board, _| wanted.iter().any(|level| level.fingerprint() == *board));
    }
    wanted.retain(|level| !thumbnails.made.contains_key(&level.fingerprint()));
    if wanted.is_empty() || thumbnails.is_working {
        return;
    }
    thumbnails.is_working = true;
    let (atlas, metrics, edition) = (look.small.clone(), *metrics, thumbnails.edition);
    let work = move || {
        let mut painter = Painter { atlas: &atlas, shrunk: HashMap::new() };
        wanted
            .iter()
            .map(|level| {
                (level.fingerprint(), painter.paint(level, metrics.thumbnail() * metrics.pixels))
            })
            .collect::<Vec<_>>()
    };
    background.run(Presses::GoOn, work, move |pictures, world| {
        world.resource_scope(|world, mut thumbnails: Mut<Thumbnails>| {
            thumbnails.is_working = false;
            for (board, picture) in
                pictures.into_iter().filter(|_| thumbnails.edition == edition).collect::<Vec<_>>()
            {
                let size = picture.size.as_vec2() / metrics.pixels;
                let size = size * (metrics.thumbnail() / size).min_element().min(1.0);
                thumbnails.made.insert(
                    board,
                    (world.resource_mut::<Assets<Image>>().add(to_image(picture)), size),
                );
            }
        });
    });
}

fn to_image(Pixels { size, colours }: Pixels) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, ..default() };
    Image::new(
        extent,
        TextureDimension::D2,
        colours.into_flattened(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

struct Painter<'a> {
    atlas: &'a Pixels,
    shrunk: HashMap<(URect, UVec2), Pixels>,
}

impl Painter<'_> {
    fn paint(&mut self, level: &Level, room: Vec2) -> Pixels {
        let board = UVec2::new(level.width().into(), level.height().into());
        let tile = ((room / board.as_vec2()).min_element() as u32).max(1);
        let mut canvas = Pixels {
            size: board * tile,
            colours: vec![[0; 4]; (board * tile).element_product() as usize],
        };
        let mut stamp = |square, decal| self.stamp(&mut canvas, square, decal, tile as f32);
        for (square, kind) in level.tiles() {
            match kind {
                Tile::Outside => {}
                Tile::Wall => scenery::floor_under_wall(level, square)
                    .chain(scenery::wall(level, square))
                    .for_each(|decal| stamp(square, decal)),
                Tile::Floor => stamp(square, scenery::floor(square)),
                Tile::Goal => [scenery::floor(square), Picture::Goal.tile()]
                    .into_iter()
                    .for_each(|decal| stamp(square, decal)),
            }
        }
        for square in level.crates() {
            stamp(square, scenery::crate_on(level.tile(square)).picture.tile());
        }
        stamp(level.man(), Picture::ManDown.tile());
        canvas
    }

    fn stamp(&mut self, canvas: &mut Pixels, square: Square, decal: Decal, tile: f32) {
        let corner = Vec2::new(square.column.into(), square.row.into());
        let [from, to] = [decal.target.min, decal.target.max]
            .map(|point| ((corner + point) * tile).round().as_uvec2());
        let (source, atlas) = (decal.pixels(self.atlas.size.x).as_urect(), self.atlas);
        let picture = self
            .shrunk
            .entry((source, to - from))
            .or_insert_with(|| shrink(atlas, source, to - from));
        for (at, &colour) in (0..).zip(&picture.colours) {
            let pixel = from + UVec2::new(at % picture.size.x, at / picture.size.x);
            let below = &mut canvas.colours[(pixel.y * canvas.size.x + pixel.x) as usize];
            *below = over(colour, *below);
        }
    }
}

fn shrink(atlas: &Pixels, source: URect, size: UVec2) -> Pixels {
    let pixel = |at: u32| {
        let place = UVec2::new(at % size.x, at / size.x);
        let from = source.min + place * source.size() / size;
        let to = (source.min + (place + 1) * source.size() / size).max(from + 1);
        Pixels::average((from.y..to.y).flat_map(|y| {
            (from.x..to.x).map(move |x| atlas.colours[(y * atlas.size.x + x) as usize])
        }))
    };
    Pixels { size, colours: (0..size.element_product()).map(pixel).collect() }
}

fn over(above: [u8; 4], below: [u8; 4]) -> [u8; 4] {
    if below[3] == 0 {
        return above;
    }
    let alpha = u32::from(above[3]);
    let mix = |channel: usize| {
        ((u32::from(above[channel]) * alpha + u32::from(below[channel]) * (255 - alpha)) / 255)
            as u8
    };
    [mix(0), mix(1), mix(2), above[3].max(below[3])]
}
