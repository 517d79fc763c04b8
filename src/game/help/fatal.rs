//! Among the squares that a picked crate can reach, marks those where it would be stuck.

use bevy::prelude::*;

use super::Warnings;
use crate::game::assets::{ActiveTheme, Picture};
use crate::game::board::{Board, BoardSystems, Layer};
use crate::game::input::{Aim, Orientation};
use crate::game::menus::InputTarget;
use crate::game::play::Grid;
use crate::game::preferences::Preferences;
use crate::puzzle::Square;

/// The sign is drawn high in its cell, to ride on a crate. Here it covers the square's dot.
const LOWERED: Vec3 = Vec3::new(0.0, -0.1, 0.5);
const SCALE: f32 = 0.85;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Aim>
        .or_eager(state_changed::<InputTarget>)
        .or_eager(any_match_filter::<Added<Board>>);
    let systems = (clear, mark).chain();
    app.add_systems(PostUpdate, systems.run_if(is_stale).in_set(BoardSystems::Mark));
}

#[derive(Component)]
#[require(Name::new("Fatal square"))]
#[cfg_attr(not(feature = "testing"), expect(dead_code, reason = "only the tests read it"))]
pub(crate) struct FatalMark(pub Square);

fn clear(old: Query<Entity, With<FatalMark>>, mut commands: Commands) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
}

fn mark(
    board: Single<(Entity, &Board)>,
    aim: Res<Aim>,
    grid: Res<Grid>,
    mut warnings: ResMut<Warnings>,
    target: Res<State<InputTarget>>,
    orientation: Res<Orientation>,
    preferences: Res<Preferences>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    if !preferences.mark_stuck_crates || !target.is_board() {
        return;
    }
    let Some(routes) = &aim.picked else { return };
    let Some(detector) = &mut warnings.bypass_change_detection().detector else { return };
    let (parent, board) = *board;
    for square in board.squares_to_mark(aim.square.unwrap_or(routes.start())) {
        let mut is_fatal = || match grid.is_backward() {
            true => detector.is_dead_backward(square),
            false => detector.is_fatal(grid.position(), routes.start(), square),
        };
        if routes.reaches(square) && is_fatal() {
            let place = Layer::Mark.at(orientation.centre(square)) + LOWERED;
            let transform = Transform::from_translation(place).with_scale(Vec3::splat(SCALE));
            let sprite = theme.sprite(Picture::Stuck.cell());
            commands.spawn((FatalMark(square), ChildOf(parent), sprite, transform));
        }
    }
}
