//! The last train, and the night that it runs through.

use bevy::prelude::*;

use crate::game::assets::{Illustrations, Picture, Plate};
use crate::game::board::scatter;
use crate::game::ui::{Collage, Face, Metrics};

/// In a cell of the picture, as shares of its side: where the rails lie, where a wagon's deck is,
/// and how long a wagon is.
const RAILS: f32 = 300.0 / 352.0;
const DECK: f32 = 232.0 / 352.0;
const WAGON: f32 = 320.0 / 352.0;
/// In seconds.
const DEPARTURE: f32 = 1.0;
const GETTING_UP_STEAM: f32 = 2.0;
const STARS: u32 = 36;
const PUFFS: u8 = 6;
const EARTH: Color = Color::srgb(0.04, 0.05, 0.1);

/// The cells of `interface/ending.png`, in reading order.
#[derive(Clone, Copy)]
#[rustfmt::skip]
enum Piece {
    Engine, FlatWagon, LoadedWagon, Station,
    Hills, Track, Moon, Sky,
}

/// Lengths are in the units of the page.
pub(super) struct Night {
    size: Vec2,
    /// Of a cell.
    side: f32,
    /// How far down the rails lie.
    rails: f32,
}

impl Night {
    pub(super) fn new(metrics: Metrics) -> Self {
        let size = metrics.size;
        let side = (size.x / 2.9).min(size.y * 0.31);
        let buttons = if metrics.is_tall() { 130.0 } else { metrics.pick(92.0, 64.0) };
        Self { size, side, rails: size.y - buttons - side * (1.0 - RAILS) }
    }

    /// What the train leaves free above it.
    pub(super) fn sky(&self) -> Rect {
        Rect::new(12.0, 12.0, self.size.x - 12.0, self.rails - 0.66 * self.side)
    }

    /// After that many seconds of the ride. The train stays in the middle, and the land goes by.
    pub(super) fn paint(
        &self,
        seconds: f32,
        man: Picture,
        pictures: &mut Illustrations,
    ) -> Collage {
        let Self { size, side, rails } = *self;
        let mut scene = Collage::default();
        let Some(cells) = (0..=Piece::Sky as usize)
            .map(|cell| pictures.cell(Plate::Ending, cell))
            .collect::<Option<Vec<_>>>()
        else {
            return scene;
        };
        // Without its last pixel, which filtering would blend with the next cell.
        let face = |piece: Piece| {
            let (image, pixels) = cells[piece as usize].clone();
            Face::Part(image, pixels.inflate(-1.0))
        };
        let under_way = (seconds - DEPARTURE).max(0.0);
        let starting = under_way.min(GETTING_UP_STEAM);
        let gone =
            1.3 * side * (starting * starting / (2.0 * GETTING_UP_STEAM) + under_way - starting);

        let sky = Rect::new(0.0, 0.0, size.x, rails - 0.3 * side);
        scene.add(face(Piece::Sky), sky.center(), sky.size());
        for star in 0..STARS {
            let [x, y, bright] = [0, 1, 2].map(|throw| scatter(3 * star + throw));
            let tint = Color::WHITE.with_alpha(0.2 + 0.3 * bright);
            scene
                .square(
                    Picture::Spark,
                    Vec2::new(x * size.x, y * y * rails * 0.7),
                    4.0 + 7.0 * bright,
                )
                .tint = tint;
        }
        scene.square(face(Piece::Moon), Vec2::new(size.x - 0.36 * side, 0.36 * side), 0.7 * side);

        let level = rails - side * (RAILS - 0.5);
        let band = |scene: &mut Collage, piece, width: f32, y: f32, offset: f32| {
            for tile in 0..(size.x / width) as u16 + 2 {
                let x = (f32::from(tile) + 0.5) * width - offset % width;
                scene.add(face(piece), Vec2::new(x, y), Vec2::new(width + 1.0, side));
            }
        };
        band(&mut scene, Piece::Hills, 2.0 * side, rails - side / 2.0 + 2.0, 0.2 * gone);
        let station =
            Vec2::new(size.x / 2.0 - 0.2 * side - gone, rails - 1.5 * side * (RAILS - 0.5));
        if station.x > -side {
            scene.square(face(Piece::Station), station, 1.5 * side);
        }
        let foot = Rect::new(0.0, rails + 0.1 * side, size.x, size.y);
        scene.add(Face::Plain, foot.center(), foot.size()).tint = EARTH;
        band(&mut scene, Piece::Track, side, level, gone);

        for (place, piece) in
            [(-1.0, Piece::LoadedWagon), (0.0, Piece::FlatWagon), (1.0, Piece::Engine)]
        {
            let jolt = 0.005
                * side
                * (starting / GETTING_UP_STEAM)
                * (11.0 * seconds + 2.0 * place).sin().abs();
            let middle = Vec2::new(size.x / 2.0 + place * WAGON * side, level - jolt);
            scene.square(face(piece), middle, side);
            match piece {
                Piece::FlatWagon => {
                    _ = scene.square(
                        man,
                        middle + Vec2::Y * side * (DECK - 0.5 - 0.145),
                        0.42 * side,
                    )
                }
                Piece::Engine => {
                    steam(&mut scene, middle + side * Vec2::new(0.27, -0.32), side, seconds)
                }
                _ => {}
            }
        }
        scene
    }
}

fn steam(scene: &mut Collage, chimney: Vec2, side: f32, seconds: f32) {
    let wind = (seconds / (DEPARTURE + GETTING_UP_STEAM)).min(1.0);
    for puff in 0..PUFFS {
        let age = (0.6 * seconds + f32::from(puff) / f32::from(PUFFS)).fract();
        let drift = Vec2::new(-(0.1 + wind) * age, -0.2 * age.sqrt());
        scene.square(Picture::Dust, chimney + drift * side, side * (0.08 + 0.2 * age)).tint =
            Color::WHITE.with_alpha(0.3 * (1.0 - age));
    }
}
