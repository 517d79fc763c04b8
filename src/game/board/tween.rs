//! Moves the man and the crates to where the animation has got.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::entities::{Crate, GridPosition, Man, Tween};
use super::space::Layer;
use super::{Animation, BoardSystems, tiles};
use crate::game::assets::ActiveTheme;
use crate::game::input::Orientation;
use crate::game::play::Grid;
use crate::puzzle::Tile;

pub(super) fn plugin(app: &mut App) {
    let systems = (follow_animation, (place_pieces, dress_crates)).chain();
    app.add_systems(PostUpdate, systems.in_set(BoardSystems::Mark));
}

fn follow_animation(
    mut pieces: Query<
        (Option<&Crate>, &mut GridPosition, &mut Tween),
        Or<(With<Crate>, With<Man>)>,
    >,
    animation: Res<Animation>,
    grid: Res<Grid>,
) {
    let pushes: HashMap<_, _> = animation.pushes().collect();
    for (load, mut position, mut tween) in &mut pieces {
        let (square, shown) = match load {
            None => animation.man(&grid),
            Some(load) => pushes.get(&load.0).copied().unwrap_or_else(|| {
                let square = load.square_in(&grid);
                (square, Tween::at_rest(square))
            }),
        };
        position.set_if_neq(GridPosition(square));
        tween.set_if_neq(shown);
    }
}

fn place_pieces(
    orientation: Res<Orientation>,
    mut pieces: Query<(&GridPosition, &Tween, &mut Transform), Changed<Tween>>,
) {
    for (position, tween, mut transform) in &mut pieces {
        transform.translation = Layer::Piece.at(tween.place(position.0, *orientation));
    }
}

/// A crate turns stored on landing, and plain again half-way off its goal.
fn dress_crates(
    mut crates: Query<(&GridPosition, &Tween, &mut Sprite), (With<Crate>, Changed<Tween>)>,
    orientation: Res<Orientation>,
    grid: Res<Grid>,
    theme: Res<ActiveTheme>,
) {
    for (position, tween, mut sprite) in &mut crates {
        let squares = [tween.from, orientation.square_at(tween.place(position.0, *orientation))];
        let is_stored = squares.iter().all(|&square| grid.level().tile(square) == Tile::Goal);
        *sprite = theme.sprite(tiles::crate_on(if is_stored { Tile::Goal } else { Tile::Floor }));
    }
}
