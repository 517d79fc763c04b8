//! Shows the hint, the crates that are stuck, and the squares that are dead.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::spawn::Spawned;
use super::{Layer, Paint, centre, unit};
use crate::game::assets::{Look, Picture};
use crate::game::clock::Clock;
use crate::game::help::{Hints, Warnings};
use crate::game::play::Grid;
use crate::game::saving::Preferences;
use crate::puzzle::Square;

const NUDGE_SECONDS: f32 = 0.9;
const NUDGES: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Warnings>
        .or_else(resource_changed::<Hints>)
        .or_else(resource_changed::<Spawned>)
        .or_else(resource_changed::<Preferences>);
    app.add_systems(Update, (mark.run_if(is_stale), nudge).chain().in_set(Paint::Animate));
}

#[derive(Component)]
struct Advice;

/// It rides on its crate.
#[derive(Component)]
pub struct StuckMark;

#[derive(Component)]
pub struct HintArrow {
    pub square: Square,
    along: Vec2,
    age: f32,
}

fn mark(
    old: Query<Entity, With<Advice>>,
    warnings: Res<Warnings>,
    hints: Res<Hints>,
    grid: Res<Grid>,
    spawned: Res<Spawned>,
    preferences: Res<Preferences>,
    look: Res<Look>,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).try_despawn();
    }
    let Some(root) = spawned.root else { return };
    let tinted = |picture: Picture, color| Sprite { color, ..look.sprite(picture.cell()) };
    let on = |square, layer: Layer| {
        (Advice, ChildOf(root), Transform::from_translation(layer.at(centre(square))))
    };

    let stuck = warnings.stuck.iter().filter(|_| preferences.mark_stuck_crates);
    for &entity in
        stuck.filter_map(|&square| spawned.crates.get(&grid.position().crate_at(square)?.index()))
    {
        commands.spawn((
            Advice,
            StuckMark,
            ChildOf(entity),
            tinted(Picture::Stuck, Color::WHITE),
            Transform::from_xyz(0.0, 0.0, 0.001),
        ));
    }
    if preferences.shade_dead_squares {
        for square in spawned.squares().filter(|&square| warnings.is_dead(square)) {
            commands.spawn((on(square, Layer::Goal), look.sprite(Picture::DeadSquare.tile())));
        }
    }
    if let Some((load, direction)) = hints.shown {
        let (square, along) = (load.step(direction), unit(direction));
        commands.spawn((on(load, Layer::Mark), tinted(Picture::Cursor, look.colours.accent)));
        commands.spawn((
            on(square, Layer::Mark),
            HintArrow { square, along, age: 0.0 },
            tinted(Picture::Arrow, look.colours.accent),
        ));
    }
}

fn nudge(
    mut arrows: Query<(&mut HintArrow, &mut Transform)>,
    grid: Res<Grid>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
) {
    for (mut arrow, mut transform) in &mut arrows {
        arrow.age = if preferences.reduced_motion {
            NUDGES
        } else {
            (arrow.age + clock.delta() / NUDGE_SECONDS).min(NUDGES)
        };
        // It draws back onto the crate sooner than cover the man.
        let inset = if grid.position().man() == arrow.square { 0.72 } else { 0.12 };
        let place = centre(arrow.square) - arrow.along * (inset + 0.09 * (arrow.age * TAU).cos());
        *transform = Transform::from_translation(Layer::Mark.at(place))
            .with_rotation(Quat::from_rotation_z(arrow.along.to_angle()));
        if arrow.age < NUDGES {
            clock.stay_awake();
        }
    }
}
