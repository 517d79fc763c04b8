//! Shows the hint, the crates that are stuck, and the squares that are dead.
//!
//! A hint is white with a dark edge. Any colour would be lost on some crate, or to some eyes.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{HintStep, Hints, Warnings};
use crate::game::assets::{ActiveTheme, Picture};
use crate::game::board::{Board, BoardSystems, Crate, Layer};
use crate::game::input::Orientation;
use crate::game::platform::Clock;
use crate::game::play::Grid;
use crate::game::preferences::Preferences;
use crate::puzzle::{Square, Tile};

const NUDGE_SECONDS: f32 = 0.9;
const NUDGES: f32 = 3.0;
const ROUTE_SCALE: f32 = 0.6;
/// How much of the board is hidden, away from what a hint is about.
const DIMMING: f32 = 0.62;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Warnings>
        .or_eager(resource_changed::<Hints>)
        .or_eager(resource_changed::<Preferences>)
        .or_eager(any_match_filter::<Or<(Added<Board>, Added<Crate>)>>);
    let mark = (clear, mark_stuck_crates, shade_dead_squares, light_up, show_plan).chain();
    app.add_systems(PostUpdate, mark.run_if(is_stale).in_set(BoardSystems::Mark))
        .add_systems(PostUpdate, nudge.in_set(BoardSystems::Animate));
}

#[derive(Component)]
#[require(Name::new("Help mark"))]
struct HelpMark;

/// It rides on its crate.
#[derive(Component)]
pub(crate) struct StuckMark;

#[derive(Component)]
pub(crate) struct HintArrow {
    pub square: Square,
    along: Vec2,
    age: f32,
}

/// The square that a later push of the hint leads to.
#[derive(Component)]
#[cfg_attr(not(feature = "testing"), expect(dead_code, reason = "only the tests read it"))]
pub(crate) struct RouteMark(pub Square);

/// A square that a hint is about.
#[derive(Component)]
#[cfg_attr(not(feature = "testing"), expect(dead_code, reason = "only the tests read it"))]
pub(crate) struct LitMark(pub Square);

fn on(board: Entity, place: Vec2, layer: Layer) -> impl Bundle {
    (HelpMark, ChildOf(board), Transform::from_translation(layer.at(place)))
}

fn clear(old: Query<Entity, With<HelpMark>>, mut commands: Commands) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
}

fn mark_stuck_crates(
    crates: Query<(Entity, &Crate)>,
    warnings: Res<Warnings>,
    grid: Res<Grid>,
    preferences: Res<Preferences>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    let culprits = match &warnings.culprits {
        Some((_, crates)) if preferences.warn_when_lost => &crates[..],
        _ => &[],
    };
    if !preferences.mark_stuck_crates || (warnings.stuck.is_empty() && culprits.is_empty()) {
        return;
    }
    for (entity, load) in &crates {
        if warnings.stuck.contains(&load.square_in(&grid)) || culprits.contains(&load.0) {
            let (sprite, in_front) = (theme.sprite(Picture::Stuck.cell()), Vec3::Z * 0.001);
            let transform = Transform::from_translation(in_front);
            commands.spawn((HelpMark, StuckMark, ChildOf(entity), sprite, transform));
        }
    }
}

fn shade_dead_squares(
    board: Single<(Entity, &Board)>,
    orientation: Res<Orientation>,
    warnings: Res<Warnings>,
    grid: Res<Grid>,
    preferences: Res<Preferences>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    if !preferences.shade_dead_squares {
        return;
    }
    let (parent, board) = *board;
    for square in board.squares_to_mark(grid.position().man()) {
        if warnings.is_dead(square, &grid) {
            let sprite = theme.sprite(Picture::DeadSquare.tile());
            commands.spawn((on(parent, orientation.centre(square), Layer::Goal), sprite));
        }
    }
}

/// Rings the squares that the hint is about, and dims the rest.
fn light_up(
    board: Single<(Entity, &Board)>,
    orientation: Res<Orientation>,
    hints: Res<Hints>,
    grid: Res<Grid>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    let Some(lit) = hints.step().and_then(HintStep::squares) else { return };
    let (parent, board) = *board;
    for square in board.squares_to_mark(grid.position().man()) {
        let place = orientation.centre(square);
        if lit.contains(&square) {
            let ring = theme.sprite(Picture::Cursor.cell());
            commands.spawn((on(parent, place, Layer::Particle), LitMark(square), ring));
        } else if grid.level().tile(square) != Tile::Outside {
            let veil = Sprite::from_color(theme.colours.backdrop.with_alpha(DIMMING), Vec2::ONE);
            commands.spawn((on(parent, place, Layer::Mark), veil));
        }
    }
}

fn show_plan(
    board: Single<Entity, With<Board>>,
    orientation: Res<Orientation>,
    hints: Res<Hints>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    let Some(HintStep::Route(plan)) = hints.step() else { return };
    let (first, rest) = (plan[0], plan[plan.len() - 1].to());
    let at = |square| on(*board, orientation.centre(square), Layer::Mark);
    let mark = |picture: Picture| theme.sprite(picture.cell());
    commands.spawn((at(first.from), mark(Picture::Cursor)));
    let arrow =
        HintArrow { square: first.to(), along: orientation.unit(first.direction), age: 0.0 };
    commands.spawn((at(first.to()), arrow, mark(Picture::Arrow)));
    // Each later push has a small arrow, on the edge that the crate crosses.
    for push in &plan[1..] {
        let along = orientation.unit(push.direction);
        let place = Layer::Mark.at(orientation.centre(push.from) + along * 0.62);
        let transform = Transform::from_translation(place)
            .with_rotation(Quat::from_rotation_z(along.to_angle()))
            .with_scale(Vec3::splat(ROUTE_SCALE));
        commands.spawn((
            HelpMark,
            RouteMark(push.to()),
            ChildOf(*board),
            transform,
            mark(Picture::Arrow),
        ));
    }
    commands.spawn((at(rest), mark(Picture::Cursor)));
}

fn nudge(
    mut arrows: Query<(&mut HintArrow, &mut Transform)>,
    orientation: Res<Orientation>,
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
        let place = orientation.centre(arrow.square)
            - arrow.along * (inset + 0.09 * (arrow.age * TAU).cos());
        *transform = Transform::from_translation(Layer::Mark.at(place))
            .with_rotation(Quat::from_rotation_z(arrow.along.to_angle()));
        if arrow.age < NUDGES {
            clock.stay_awake();
        }
    }
}
