//! Shows what is pointed at, and where a picked crate can go.

use bevy::prelude::*;

use super::space::Layer;
use super::{Board, BoardSystems};
use crate::game::assets::{ActiveTheme, Picture};
use crate::game::input::{Aim, Orientation};
use crate::game::menus::InputTarget;
use crate::game::play::Grid;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Aim>
        .or_eager(state_changed::<InputTarget>)
        .or_eager(any_match_filter::<Added<Board>>);
    app.add_systems(PostUpdate, mark.run_if(is_stale).in_set(BoardSystems::Mark));
}

#[derive(Component)]
#[require(Name::new("Aim mark"))]
struct AimMark;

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
    match aim.square {
        Some(square) if *target == InputTarget::Cursor => {
            add(square, Picture::Cursor, Layer::Particle, Color::WHITE);
        }
        Some(square) if grid.level().tile(square).is_walkable() => {
            add(square, Picture::Ring, Layer::Trail, Color::WHITE.with_alpha(0.7));
        }
        _ => {}
    }
}
