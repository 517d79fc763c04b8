//! Darkens the scenery towards the edges of the window, and under the header and the prompts.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::Scenery;
use crate::game::assets::ActiveTheme;
use crate::game::board::entities::OfGrid;
use crate::game::board::space::Layer;
use crate::game::board::{BoardSystems, Viewport};
use crate::game::platform::Clock;

/// Pixels each way. It is stretched over the window.
const SIDE: u32 = 96;
/// How much of the scenery is hidden: beside the board, at the sides, and where there is text.
const LEAST: f32 = 0.04;
const AT_SIDES: f32 = 0.5;
const UNDER_TEXT: f32 = 0.97;
const DAWN_SECONDS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, shade.in_set(BoardSystems::Animate));
}

#[derive(Component, Default)]
#[require(Name::new("Shade"), OfGrid, Transform, Visibility)]
struct Shade {
    /// The board's room as shares of the window, and how far the light has come up, from 0 to 1.
    painted: (Rect, f32),
}

fn shade(
    shade: Option<Single<(Entity, &mut Shade)>>,
    scenery: Option<Single<&Scenery>>,
    viewport: Res<Viewport>,
    theme: Res<ActiveTheme>,
    mut images: ResMut<Assets<Image>>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let (entity, before) = match (shade, scenery) {
        (None, None) => return,
        (Some(shade), None) => return commands.entity(shade.0).despawn(),
        (Some(shade), Some(_)) => (shade.0, shade.1.painted),
        (None, Some(_)) => (commands.spawn(Shade::default()).id(), default()),
    };
    let (view, room) = (viewport.view(), viewport.room());
    let share = |corner: Vec2| ((corner - view.min) / view.size() * 256.0).round() / 256.0;
    let painted = (
        Rect::from_corners(share(room.min), share(room.max)),
        (before.1 + clock.delta() / DAWN_SECONDS).min(1.0),
    );
    let place = Transform::from_translation(view.center().extend(Layer::Shade.at(Vec2::ZERO).z))
        .with_scale(view.size().extend(1.0));
    commands.entity(entity).insert(place);
    if painted != before || theme.is_changed() {
        let sprite = Sprite {
            image: images.add(picture(painted)),
            color: theme.colours.backdrop,
            custom_size: Some(Vec2::ONE),
            ..default()
        };
        commands.entity(entity).insert((Shade { painted }, sprite));
    }
    if painted.1 < 1.0 {
        clock.stay_awake();
    }
}

fn picture((room, light): (Rect, f32)) -> Image {
    let smooth = |share: f32| EaseFunction::SmoothStep.sample_clamped(share);
    let pixel = |at: u32| {
        let point =
            Vec2::new((at % SIDE) as f32 + 0.5, (SIDE - at / SIDE) as f32 - 0.5) / SIDE as f32;
        let from_middle = ((point - room.center()) / room.half_size()).length();
        // The margin beside the board holds no text, and so counts as room.
        let outside =
            ((point - room.center()).abs() - room.half_size() - Vec2::X * 0.07).max_element();
        let dark = LEAST
            .lerp(AT_SIDES, smooth((from_middle - 0.45) / 0.85))
            .lerp(UNDER_TEXT, smooth((outside + 0.05) / 0.11));
        [255, 255, 255, (255.0 * 1.0_f32.lerp(dark, smooth(light))) as u8]
    };
    let size = Extent3d { width: SIDE, height: SIDE, ..default() };
    Image::new(
        size,
        TextureDimension::D2,
        (0..SIDE * SIDE).flat_map(pixel).collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}
