//! A huge board, zoomed right out, as a few painted pictures. An entity for each of its 250,000
//! squares would take gigabytes.

use bevy::image::ImageSampler;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::BoardSystems;
use super::entities::{Board, Crate};
use super::painter::{Painter, to_image};
use super::space::{Layer, point};
use crate::game::assets::ActiveTheme;
use crate::game::input::Orientation;
use crate::game::play::Grid;
use crate::puzzle::CrateId;

/// Squares along a side of each picture. Small pictures are quick to paint again.
const CHUNK_SIDE: usize = 32;

pub(super) fn plugin(app: &mut App) {
    let systems = (spawn_chunks, lift_crates, paint_chunks).chain();
    app.add_systems(PostUpdate, systems.in_set(BoardSystems::Mark));
}

#[derive(Component)]
#[require(Name::new("Overview"))]
struct Chunk {
    area: IRect,
    /// The crates that are painted into it.
    crates: HashSet<CrateId>,
}

fn spawn_chunks(
    orientation: Res<Orientation>,
    board: Single<(Entity, &Board), Added<Board>>,
    mut commands: Commands,
) {
    let (entity, board) = *board;
    if board.overview.is_none() {
        return;
    }
    let IRect { min, max } = board.area;
    for row in (min.y..=max.y).step_by(CHUNK_SIDE) {
        for column in (min.x..=max.x).step_by(CHUNK_SIDE) {
            let corner = IVec2::new(column, row);
            let area = IRect::from_corners(corner, (corner + CHUNK_SIDE as i32 - 1).min(max));
            let middle = orientation.turn(area.as_rect().center() * Vec2::new(1.0, -1.0));
            let rotation = Quat::from_rotation_z(orientation.turn(Vec2::X).to_angle());
            commands.spawn((
                Chunk { area, crates: HashSet::new() },
                Sprite::sized((area.size() + 1).as_vec2()),
                Transform::from_translation(Layer::Floor.at(middle)).with_rotation(rotation),
                ChildOf(entity),
            ));
        }
    }
}

/// A crate that has become an entity must leave its picture.
fn lift_crates(lifted: Query<&Crate, Added<Crate>>, mut chunks: Query<&mut Chunk>) {
    for mut chunk in &mut chunks {
        if lifted.iter().any(|Crate(id)| chunk.crates.contains(id)) {
            chunk.set_changed();
        }
    }
}

fn paint_chunks(
    mut chunks: Query<(&mut Chunk, &mut Sprite), Changed<Chunk>>,
    board: Single<&Board>,
    entities: Query<&Crate>,
    grid: Res<Grid>,
    theme: Res<ActiveTheme>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(tile) = board.overview else { return };
    if chunks.is_empty() {
        return;
    }
    let lifted: HashSet<_> = entities.iter().map(|Crate(id)| *id).collect();
    let mut painter = Painter::new(&theme.small);
    for (mut chunk, mut sprite) in &mut chunks {
        let Chunk { area, crates } = chunk.bypass_change_detection();
        crates.clear();
        let mut canvas = painter.paint(&**grid.level(), *area, tile, |square| {
            let id = grid.position().crate_at(square).filter(|id| !lifted.contains(id));
            crates.extend(id);
            id.is_some()
        });
        for (square, cell) in grid.level().decoration() {
            if area.contains(point(square)) {
                painter.decoration(&mut canvas, square, cell);
            }
        }
        sprite.image = images.add(Image { sampler: ImageSampler::linear(), ..to_image(canvas) });
    }
}
