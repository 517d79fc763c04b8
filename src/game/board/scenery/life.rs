//! On arrival and on a win, the lamps flare and something stirs. Then all is still again.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::plan::Piece;
use super::{Lamp, Scenery, sprite};
use crate::game::assets::{ActiveTheme, Life, Picture};
use crate::game::board::space::{Layer, scatter};
use crate::game::board::{BoardSystems, Cue, Viewport};
use crate::game::platform::Clock;

const MOTES: u32 = 44;
const SECONDS: f32 = 1.9;
/// The last mote appears this long after the first.
const STAGGER: f32 = 0.9;
const LAMPLIGHT: Color = Color::srgba(1.0, 0.82, 0.5, 0.4);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (stir, drift).chain().in_set(BoardSystems::Animate));
}

#[derive(Component, Clone, Copy)]
#[require(Name::new("Mote"))]
struct Mote {
    /// A lamp's flare has none.
    life: Option<Life>,
    place: Vec2,
    /// From 0 to 1.
    luck: f32,
    /// Negative until it appears.
    age: f32,
}

fn stir(
    mut cues: MessageReader<Cue>,
    mut is_due: Local<bool>,
    scenery: Option<Single<(Entity, &Scenery)>>,
    lamps: Query<&Transform, With<Lamp>>,
    viewport: Res<Viewport>,
    theme: Res<ActiveTheme>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    *is_due |= cues.read().filter(|cue| matches!(cue, Cue::NewBoard | Cue::Cheered)).count() > 0;
    if !*is_due {
        return;
    }
    let Some((parent, scenery)) = scenery.map(Single::into_inner) else { return };
    *is_due = false;
    let view = viewport.view();
    for number in 0..MOTES {
        let luck = |throw: u32| scatter(clock.now().subsec_millis() * 1000 + number * 4 + throw);
        let place = view.min + view.size() * Vec2::new(luck(0), luck(1));
        let mote = Mote { life: Some(theme.life), place, luck: luck(2), age: -STAGGER * luck(3) };
        commands.spawn((mote, sprite(&scenery.picture, Piece::Life, 1.0), ChildOf(parent)));
    }
    for lamp in &lamps {
        let mote = Mote {
            life: None,
            place: lamp.translation.truncate() + Vec2::Y * 0.25,
            luck: 0.0,
            age: 0.0,
        };
        commands.spawn((
            mote,
            Sprite { color: LAMPLIGHT, ..theme.sprite(Picture::Glow.cell()) },
            ChildOf(parent),
        ));
    }
}

fn drift(
    mut motes: Query<(Entity, &mut Mote, &mut Transform, &mut Sprite)>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    for (entity, mut mote, mut transform, mut sprite) in &mut motes {
        mote.age += clock.delta();
        let Mote { life, place, luck, age } = *mote;
        let (spent, sway) = ((age / SECONDS).clamp(0.0, 1.0), (2.4 * age + luck * TAU).sin());
        let (offset, angle, size, layer) = match life {
            Some(Life::Falling) => (
                Vec2::new(0.3 * sway + 0.25 * age, -(0.6 + 0.5 * luck) * age),
                sway + luck * TAU,
                0.5 + 0.4 * luck,
                Layer::Prop,
            ),
            Some(Life::Rising) => (
                Vec2::new(0.15 * sway, (0.3 + 0.4 * luck) * age),
                0.0,
                0.5 + 0.6 * luck,
                Layer::Prop,
            ),
            Some(Life::Blowing) => {
                (Vec2::new((1.2 + luck) * age, 0.1 * sway), 0.0, 1.0 + luck, Layer::Prop)
            }
            Some(Life::Rippling) => (Vec2::ZERO, 0.0, 0.3 + (1.2 + luck) * spent, Layer::Ground),
            None => (Vec2::ZERO, 0.0, 3.0, Layer::Prop),
        };
        *transform = Transform {
            translation: (place + offset).extend(layer.at(Vec2::ZERO).z + 6.0),
            rotation: Quat::from_rotation_z(angle),
            scale: Vec3::splat(size),
        };
        sprite.color.set_alpha(
            (spent * PI).sin().max(0.0) * if life.is_some() { 1.0 } else { LAMPLIGHT.alpha() },
        );
        if spent == 1.0 {
            commands.entity(entity).despawn();
        }
        clock.stay_awake();
    }
}
