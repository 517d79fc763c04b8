//! Composes part of a level into one picture, from the theme's own tiles.

use bevy::asset::RenderAssetUsages;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use image::{Rgba, RgbaImage};

use super::space::{point, squares};
use super::tiles;
use crate::game::assets::{Decal, Picture, average};
use crate::game::input::Orientation;
use crate::puzzle::{Cell, Square, Tile};

pub(super) struct Canvas {
    pixels: RgbaImage,
    /// The column and the row at its top left.
    corner: IVec2,
    tile: u32,
}

impl Canvas {
    pub(crate) fn size(&self) -> UVec2 {
        self.pixels.dimensions().into()
    }
}

pub(super) fn to_image(canvas: Canvas) -> Image {
    let size = canvas.size();
    Image::new(
        Extent3d { width: size.x, height: size.y, ..default() },
        TextureDimension::D2,
        canvas.pixels.into_raw(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

pub(super) struct Painter<'a> {
    atlas: &'a RgbaImage,
    /// Parts of the atlas, at the sizes that they have been wanted.
    shrunk: HashMap<(URect, UVec2), RgbaImage>,
}

impl<'a> Painter<'a> {
    pub(crate) fn new(atlas: &'a RgbaImage) -> Self {
        Self { atlas, shrunk: HashMap::new() }
    }

    /// Paints those columns and rows, at `tile` pixels to a square.
    pub(crate) fn paint(
        &mut self,
        level: &dyn tiles::Plan,
        area: IRect,
        tile: u32,
        mut has_crate: impl FnMut(Square) -> bool,
    ) -> Canvas {
        let size = (area.size() + 1).as_uvec2() * tile;
        let pixels = RgbaImage::new(size.x, size.y);
        let mut canvas = Canvas { pixels, corner: area.min, tile };
        for square in squares(area) {
            let kind = level.tile(square);
            if kind == Tile::Wall {
                let floor = tiles::floor_under_wall(level, square, Orientation::Upright);
                for decal in floor.chain(tiles::wall(level, square, Orientation::Upright)) {
                    self.stamp(&mut canvas, square, decal);
                }
            } else if kind.is_walkable() {
                self.stamp(&mut canvas, square, tiles::floor(square));
                if kind == Tile::Goal {
                    self.stamp(&mut canvas, square, Picture::Goal.tile());
                }
                if has_crate(square) {
                    self.stamp(&mut canvas, square, tiles::crate_on(kind).picture.tile());
                }
            }
        }
        canvas
    }

    pub(crate) fn decoration(&mut self, canvas: &mut Canvas, square: Square, cell: Cell) {
        self.stamp(canvas, square, tiles::decoration(cell).picture.tile());
    }

    pub(crate) fn stamp(&mut self, canvas: &mut Canvas, square: Square, decal: Decal) {
        let corner = (point(square) - canvas.corner).as_vec2();
        let [from, to] = [decal.target.min, decal.target.max]
            .map(|within| ((corner + within) * canvas.tile as f32).round().as_uvec2());
        let (source, atlas) = (decal.pixels(self.atlas.width()).as_urect(), self.atlas);
        let size = to - from;
        let picture =
            self.shrunk.entry((source, size)).or_insert_with(|| shrink(atlas, source, size));
        for (x, y, colour) in picture.enumerate_pixels() {
            if let Some(below) = canvas.pixels.get_pixel_mut_checked(from.x + x, from.y + y) {
                below.0 = blend(colour.0, below.0);
            }
        }
    }
}

fn shrink(atlas: &RgbaImage, source: URect, size: UVec2) -> RgbaImage {
    RgbaImage::from_fn(size.x, size.y, |x, y| {
        let place = UVec2::new(x, y);
        let from = source.min + place * source.size() / size;
        let to = (source.min + (place + 1) * source.size() / size).max(from + 1);
        let row = |y| (from.x..to.x).map(move |x| atlas.get_pixel(x, y).0);
        Rgba(average((from.y..to.y).flat_map(row)))
    })
}

fn blend(above: [u8; 4], below: [u8; 4]) -> [u8; 4] {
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
