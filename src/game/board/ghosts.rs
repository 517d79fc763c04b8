//! Shows the crates of the direction that is not on the board.

use bevy::prelude::*;

use super::entities::GridPosition;
use super::space::Layer;
use super::{Board, BoardSystems};
use crate::game::assets::{ActiveTheme, Picture};
use crate::game::input::Orientation;
use crate::game::play::{Grid, OppositeAttempt};

const TINT: Color = Color::srgba(0.75, 0.88, 1.0, 0.7);
/// Smaller than a crate, so that colour is not the only difference.
const SCALE: f32 = 0.66;

pub(super) fn plugin(app: &mut App) {
    // The other direction changes only with a jump or a win, and a jump spawns the board again.
    let is_stale = resource_changed::<OppositeAttempt>.or_eager(any_match_filter::<Added<Board>>);
    app.add_systems(PostUpdate, show.run_if(is_stale).in_set(BoardSystems::Mark));
}

#[derive(Component)]
#[require(Name::new("Ghost"))]
pub(crate) struct Ghost;

fn show(
    old: Query<Entity, With<Ghost>>,
    board: Single<(Entity, &Board)>,
    other: Res<OppositeAttempt>,
    grid: Res<Grid>,
    orientation: Res<Orientation>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let Some(other) = other.under_way().map(|other| other.position()) else { return };
    let (parent, board) = *board;
    for square in board
        .squares_to_mark(grid.position().man())
        .filter(|&square| other.crate_at(square).is_some())
    {
        let sprite = Sprite { color: TINT, ..theme.sprite(Picture::Crate.cell()) };
        let transform = Transform::from_translation(Layer::Trail.at(orientation.centre(square)))
            .with_scale(Vec3::splat(SCALE));
        commands.spawn((Ghost, GridPosition(square), ChildOf(parent), sprite, transform));
    }
}
