//! Shows what is pointed at, and where a picked crate or the man can go.

use bevy::prelude::*;

use super::space::Layer;
use super::{Board, BoardSystems};
use crate::game::assets::{ActiveTheme, Picture};
use crate::game::input::{Aim, Orientation};
use crate::game::menus::InputTarget;
use crate::game::play::Grid;
use crate::puzzle::{Direction, Push};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Aim>
        .or_eager(state_changed::<InputTarget>)
        .or_eager(any_match_filter::<Added<Board>>);
    app.add_systems(PostUpdate, mark.run_if(is_stale).in_set(BoardSystems::Mark));
}

#[derive(Component)]
#[require(Name::new("Aim mark"))]
struct AimMark;

/// A push that the man can make.
#[derive(Component)]
pub(crate) struct PushMark;

fn mark(
    old: Query<Entity, With<AimMark>>,
    orientation: Res<Orientation>,
    board: Single<(Entity, &Board)>,
    aim: Res<Aim>,
    grid: Res<Grid>,
    target: Res<State<InputTarget>>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    if !target.is_board() {
        return;
    }
    let (parent, board) = *board;
    let mut add = |square, picture: Picture, layer: Layer, color| {
        let sprite = Sprite { color, ..theme.sprite(picture.cell()) };
        let transform = Transform::from_translation(layer.at(orientation.centre(square)));
        commands.spawn((AimMark, ChildOf(parent), sprite, transform));
    };
    if let Some(routes) = &aim.picked {
        add(routes.start(), Picture::Cursor, Layer::Mark, theme.colours.accent);
        let near = aim.square.unwrap_or(routes.start());
        for square in board.squares_to_mark(near).filter(|&square| routes.reaches(square)) {
            add(square, Picture::Dot, Layer::Mark, theme.colours.accent);
        }
    }
    if let Some(reach) = &aim.reach {
        let man = grid.position().man();
        add(man, Picture::Cursor, Layer::Mark, theme.colours.accent);
        for square in
            board.squares_to_mark(man).filter(|&square| reach.has(square) && square != man)
        {
            add(square, Picture::Dot, Layer::Mark, Color::WHITE);
        }
    }
    match aim.square {
        Some(square) if *target == InputTarget::Cursor => {
            add(square, Picture::Cursor, Layer::Particle, Color::WHITE);
        }
        Some(square) if grid.level().tile(square).is_walkable() => {
            add(square, Picture::Ring, Layer::Trail, Color::WHITE.with_alpha(0.7));
        }
        _ => {}
    }

    // An arrow lies on each edge that a crate can cross.
    let Some(reach) = &aim.reach else { return };
    for from in board.squares_to_mark(grid.position().man()) {
        for direction in Direction::ALL {
            if reach.allows(grid.level(), grid.position(), Push { from, direction }) {
                let along = orientation.unit(direction);
                let transform = Transform::from_translation(
                    Layer::Mark.at(orientation.centre(from) + along * 0.36),
                )
                .with_rotation(Quat::from_rotation_z(along.to_angle()))
                .with_scale(Vec3::splat(0.6));
                let sprite =
                    Sprite { color: theme.colours.accent, ..theme.sprite(Picture::Arrow.cell()) };
                commands.spawn((AimMark, PushMark, ChildOf(parent), sprite, transform));
            }
        }
    }
}
