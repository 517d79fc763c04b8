//! A level assembles as it opens, and a stored crate settles. Both only scale what is in place.

use bevy::prelude::*;

use super::entities::{Crate, GridPosition};
use super::space::Layer;
use super::{Animation, BoardSystems, Cue};
use crate::game::platform::Clock;
use crate::game::preferences::Preferences;
use crate::puzzle::{Level, Square};

const SWEEP_SECONDS: f32 = 0.2;
const GROW_SECONDS: f32 = 0.16;
const SETTLE_SECONDS: f32 = 0.24;
/// Once the player moves, the rest of the assembly goes this much faster.
const HURRY: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (assemble, begin_settling, settle).chain().in_set(BoardSystems::Animate),
    );
}

#[derive(Component)]
pub(super) struct Arriving {
    /// Negative until its turn comes.
    age: f32,
    is_piece: bool,
}

impl Arriving {
    /// Squares arrive in a sweep from the top left, and the pieces after their floor.
    pub(crate) fn new(level: &Level, square: Square, layer: Layer) -> Self {
        let along =
            f32::from(square.row + square.column) / f32::from(level.width() + level.height());
        let is_piece = matches!(layer, Layer::Piece | Layer::Goal);
        Self { age: -along * SWEEP_SECONDS - if is_piece { 0.1 } else { 0.0 }, is_piece }
    }
}

#[derive(Component)]
struct Settling(f32);

fn assemble(
    mut arriving: Query<(Entity, &mut Arriving, &mut Transform)>,
    animation: Res<Animation>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let seconds = clock.delta()
        * preferences.animation_speed()
        * if animation.strides_taken > 0 { HURRY } else { 1.0 };
    for (entity, mut arrival, mut transform) in &mut arriving {
        arrival.age += seconds;
        let ease =
            if arrival.is_piece { EaseFunction::BackOut } else { EaseFunction::QuadraticOut };
        transform.scale = Vec2::splat(ease.sample_clamped(arrival.age / GROW_SECONDS)).extend(1.0);
        if arrival.age >= GROW_SECONDS {
            commands.entity(entity).remove::<Arriving>();
        }
        clock.stay_awake();
    }
}

fn begin_settling(
    mut cues: MessageReader<Cue>,
    crates: Query<(Entity, &GridPosition), With<Crate>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    if preferences.reduced_motion {
        return cues.clear();
    }
    for cue in cues.read() {
        if let Cue::Stored(square) = cue
            && let Some((entity, _)) = crates.iter().find(|(_, position)| position.0 == *square)
        {
            commands.entity(entity).insert(Settling(0.0));
        }
    }
}

fn settle(
    mut settling: Query<(Entity, &mut Settling, &mut Transform)>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    for (entity, mut progress, mut transform) in &mut settling {
        progress.0 =
            (progress.0 + clock.delta() * preferences.animation_speed() / SETTLE_SECONDS).min(1.0);
        let squash = 0.16 * (progress.0 * std::f32::consts::TAU).sin() * (1.0 - progress.0);
        transform.scale = Vec3::new(1.0 + squash, 1.0 - squash, 1.0);
        if progress.0 == 1.0 {
            commands.entity(entity).remove::<Settling>();
        }
        clock.stay_awake();
    }
}
