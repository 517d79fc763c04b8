//! Shows what is pointed at, and where a picked crate can go.

use bevy::prelude::*;

use super::spawn::Spawned;
use super::{Layer, Paint, centre};
use crate::game::assets::{Look, Picture};
use crate::game::play::{Aim, Grid};
use crate::game::ui::Menu;

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_changed::<Aim>.or_else(resource_changed::<Spawned>).or_else(state_changed::<Menu>);
    app.add_systems(Update, mark.run_if(is_stale).in_set(Paint::Animate));
}

#[derive(Component)]
struct Mark;

fn mark(
    old: Query<Entity, With<Mark>>,
    aim: Res<Aim>,
    grid: Res<Grid>,
    spawned: Res<Spawned>,
    menu: Res<State<Menu>>,
    look: Res<Look>,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).try_despawn();
    }
    let Some(root) = spawned.root.filter(|_| matches!(**menu, Menu::None | Menu::Cursor)) else {
        return;
    };
    let mut add = |square, picture: Picture, layer: Layer, color| {
        let sprite = Sprite { color, ..look.sprite(picture.cell()) };
        commands.spawn((
            Mark,
            ChildOf(root),
            sprite,
            Transform::from_translation(layer.at(centre(square))),
        ));
    };
    if let Some(routes) = &aim.picked {
        add(routes.start(), Picture::Cursor, Layer::Mark, look.colours.accent);
        for square in spawned.squares().filter(|&square| routes.reaches(square)) {
            add(square, Picture::Dot, Layer::Mark, look.colours.accent);
        }
    }
    match aim.square {
        Some(square) if *menu == Menu::Cursor => {
            add(square, Picture::Cursor, Layer::Particle, Color::WHITE)
        }
        Some(square) if grid.level().tile(square).is_walkable() => {
            add(square, Picture::Ring, Layer::Trail, Color::WHITE.with_alpha(0.7))
        }
        _ => {}
    }
}
