//! The camera, and the pool of light behind everything.

use bevy::prelude::*;

use super::space::Layer;
use super::{BoardSystems, Viewport};
use crate::game::assets::{ActiveTheme, Picture};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(PostUpdate, aim.in_set(BoardSystems::Camera));
}

#[derive(Component)]
struct Light;

fn spawn(mut commands: Commands) {
    // Sprites are snapped to pixels, so multisampling would cost much and change nothing.
    commands.spawn((
        Camera2d,
        Msaa::Off,
        children![(Light, Name::new("Light"), Transform::default(), Visibility::default())],
    ));
}

fn aim(
    mut camera: Single<&mut Transform, With<Camera2d>>,
    light: Single<Entity, With<Light>>,
    mut lit: Local<Vec2>,
    viewport: Res<Viewport>,
    window: Single<&Window>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    let middle = viewport.to_world(window.physical_size().as_vec2() / 2.0);
    let scale = Vec2::splat(viewport.scale_factor / viewport.tile).extend(1.0);
    camera.set_if_neq(Transform::from_translation(middle.extend(0.0)).with_scale(scale));

    if theme.is_changed() || *lit != window.size() {
        *lit = window.size();
        let glow = Sprite {
            color: theme.colours.light,
            custom_size: Some(window.size() * 1.5),
            ..theme.sprite(Picture::Glow.cell())
        };
        commands
            .entity(*light)
            .insert((glow, Transform::from_translation(Layer::Light.at(Vec2::ZERO))));
    }
}
