//! Not part of the game: the least that Bevy can show, for `scripts/bench` to compare it with.

use bevy::prelude::*;

fn main() {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, spawn).run();
}

fn spawn(mut commands: Commands) {
    commands.spawn(Camera2d);
    for step in 0..16_u8 {
        let step = f32::from(step);
        let sprite = Sprite::from_color(Color::hsl(step * 22.0, 0.7, 0.5), Vec2::splat(40.0));
        commands.spawn((sprite, Transform::from_xyz(step * 40.0 - 300.0, 0.0, 0.0)));
    }
}
