//! The editor's sketch, in the game's own art. Only the squares that change are spawned again.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::entities::GridPosition;
use super::space::{Layer, squares};
use super::{BoardSystems, SketchView, Viewport, tiles};
use crate::drawing::Sketch;
use crate::game::assets::{ActiveTheme, Picture};
use crate::game::input::Orientation;
use crate::puzzle::{Cell, Square, Tile};

const RULING_ALPHA: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    let show = (show_squares, rule).run_if(resource_exists::<SketchView>);
    app.add_systems(PostUpdate, (keep_sheet, show).chain().in_set(BoardSystems::Sketch));
}

/// The parent of all that belongs to the sketch.
#[derive(Component, Default)]
#[require(Name::new("Sheet"), Transform, Visibility)]
pub(crate) struct Sheet {
    shown: HashMap<Square, (Look, Entity)>,
    /// What the squares and the lines were last spawned for.
    of: Option<(Arc<Sketch>, IRect)>,
    ruled: Rect,
}

/// A square, and for a wall the tiles round it.
type Look = (Cell, Vec<Tile>);

#[derive(Component)]
struct Ruling;

fn keep_sheet(
    sheet: Option<Single<(Entity, &mut Visibility), With<Sheet>>>,
    view: Option<Res<SketchView>>,
    viewport: Res<Viewport>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    let visibility = if viewport.is_hidden() { Visibility::Hidden } else { Visibility::Inherited };
    if let Some((entity, mut shown)) = sheet.map(Single::into_inner) {
        if view.is_some() && !theme.is_changed() {
            shown.set_if_neq(visibility);
            return;
        }
        commands.entity(entity).despawn();
    }
    if view.is_some() {
        commands.spawn((Sheet::default(), visibility));
    }
}

fn show_squares(
    sheet: Single<(Entity, &mut Sheet)>,
    view: Res<SketchView>,
    viewport: Res<Viewport>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    let ((parent, mut sheet), sketch) = (sheet.into_inner(), &view.sketch);
    let area = viewport.squares_in_view().inflate(1);
    if viewport.is_hidden()
        || sheet.of.as_ref().is_some_and(|of| Arc::ptr_eq(&of.0, sketch) && of.1 == area)
    {
        return;
    }
    sheet.of = Some((sketch.clone(), area));
    let mut old = std::mem::take(&mut sheet.shown);
    for (square, cell) in squares(area).filter_map(|square| Some((square, sketch.get(square)?))) {
        let around = square.around().map(|beside| sketch.tile(beside));
        let look = (cell, if cell == Cell::Wall { around.collect() } else { Vec::new() });
        let entity = match old.get(&square) {
            Some((same, entity)) if *same == look => *entity,
            _ => {
                let place = Transform::from_translation(
                    Layer::Wall.at(Orientation::Upright.centre(square)),
                );
                let parts = Children::spawn(parts(sketch, square, cell, &theme));
                commands.spawn((GridPosition(square), place, ChildOf(parent), parts)).id()
            }
        };
        if old.get(&square).is_some_and(|(_, kept)| *kept == entity) {
            old.remove(&square);
        }
        sheet.shown.insert(square, (look, entity));
    }
    for (_, entity) in old.into_values() {
        commands.entity(entity).despawn();
    }
}

fn parts(
    sketch: &Sketch,
    square: Square,
    cell: Cell,
    theme: &ActiveTheme,
) -> Vec<(Sprite, Transform)> {
    if cell == Cell::Wall {
        return tiles::wall_parts(sketch, square, Orientation::Upright, theme);
    }
    let all = [
        (true, tiles::floor(square), Layer::Floor),
        (cell.has_goal(), Picture::Goal.cell(), Layer::Goal),
        (cell.has_crate(), tiles::crate_on(sketch.tile(square)), Layer::Piece),
        (cell.has_man(), Picture::ManDown.cell(), Layer::Piece),
    ];
    let place = |layer: Layer| {
        Transform::from_translation(layer.at(Vec2::ZERO) - Layer::Wall.at(Vec2::ZERO))
    };
    all.into_iter()
        .filter(|part| part.0)
        .map(|(_, decal, layer)| (theme.sprite(decal), place(layer)))
        .collect()
}

/// Lines between the squares, as far as there is room to draw.
fn rule(
    sheet: Single<(Entity, &mut Sheet)>,
    old: Query<Entity, With<Ruling>>,
    viewport: Res<Viewport>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    let ((parent, mut sheet), room) = (sheet.into_inner(), viewport.room());
    if viewport.is_hidden() || std::mem::replace(&mut sheet.ruled, room) == room {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let thickness = viewport.scale_factor.round().max(1.0) / viewport.tile;
    for (along, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        let [first, last] =
            [room.min, room.max].map(|corner| (corner.dot(across) + 0.5).floor() as i32);
        for line in first..last {
            let middle = room.center() * along + across * (line as f32 + 0.5 + thickness / 2.0);
            let size = room.size() * along + across * thickness;
            let sprite = Sprite::from_color(theme.colours.muted.with_alpha(RULING_ALPHA), size);
            let depth = Layer::Light.at(Vec2::ZERO).z + 1.0;
            commands.spawn((
                Ruling,
                ChildOf(parent),
                sprite,
                Transform::from_translation(middle.extend(depth)),
            ));
        }
    }
}
