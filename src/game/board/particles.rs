//! Particles: dust, sweat, the flash of a stored crate, the trail of an undo, and confetti.

use std::f32::consts::TAU;

use bevy::prelude::*;
use oorandom::Rand32;

use super::space::Layer;
use super::{Animation, Board, BoardSystems, Cue};
use crate::game::assets::{ActiveTheme, Colours, Picture};
use crate::game::input::Orientation;
use crate::game::platform::Clock;
use crate::game::play::{Grid, Stride};
use crate::game::preferences::Preferences;

const MOST_PARTICLES: usize = 140;
const SWEAT: Color = Color::srgb(0.7, 0.88, 1.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (emit, drift).chain().in_set(BoardSystems::Animate));
}

#[derive(Component, Clone, Copy)]
#[require(Name::new("Particle"))]
struct Particle {
    picture: Picture,
    layer: Layer,
    colour: Color,
    place: Vec2,
    velocity: Vec2,
    gravity: f32,
    angle: f32,
    spin: f32,
    /// At its birth and at its death.
    sizes: [f32; 2],
    age: f32,
    life: f32,
}

impl Particle {
    fn new(picture: Picture, place: Vec2, colour: Color, sizes: [f32; 2], life: f32) -> Self {
        let (layer, velocity) = (Layer::Particle, Vec2::ZERO);
        Self {
            picture,
            layer,
            colour,
            place,
            velocity,
            gravity: 0.0,
            angle: 0.0,
            spin: 0.0,
            sizes,
            age: 0.0,
            life,
        }
    }
}

struct Dice(Rand32);

impl Default for Dice {
    fn default() -> Self {
        Self(Rand32::new(0))
    }
}

impl Dice {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.0.rand_float())
    }
}

fn emit(
    mut cues: MessageReader<Cue>,
    orientation: Res<Orientation>,
    mut dice: Local<Dice>,
    alive: Query<(), With<Particle>>,
    animation: Res<Animation>,
    grid: Res<Grid>,
    board: Single<Entity, With<Board>>,
    theme: Res<ActiveTheme>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    if preferences.reduced_motion {
        return cues.clear();
    }
    let (colours, room) = (&theme.colours, MOST_PARTICLES.saturating_sub(alive.count()));
    let mut born = Vec::new();
    for cue in cues.read() {
        match *cue {
            Cue::Began(stride) if stride.is_undo => born.push(trail(stride, *orientation, colours)),
            Cue::Began(stride) if stride.pushed.is_some() => {
                born.extend(dust(stride, *orientation, colours, &mut dice))
            }
            Cue::Stored(square) => {
                born.extend(flash(orientation.centre(square), colours, &mut dice))
            }
            Cue::Strained(direction) => {
                let head = animation.man_place(&grid, *orientation) + Vec2::Y * 0.4;
                born.extend(sweat(head, orientation.unit(direction), &mut dice))
            }
            Cue::Cheered => {
                // It goes first, so that it is not what there is no room for.
                born.splice(
                    0..0,
                    confetti(animation.man_place(&grid, *orientation), colours, &mut dice),
                );
            }
            Cue::Jumped => born.push(Particle::new(
                Picture::Ring,
                animation.man_place(&grid, *orientation),
                colours.text,
                [2.2, 1.0],
                0.25,
            )),
            _ => {}
        }
    }
    for particle in born.into_iter().take(room) {
        commands.spawn((particle, ChildOf(*board), theme.sprite(particle.picture.cell())));
    }
}

/// An arrow that points the way time is being wound back.
fn trail(stride: Stride, orientation: Orientation, colours: &Colours) -> Particle {
    let back = -orientation.unit(stride.direction);
    let left = orientation.centre(match stride.pushed {
        Some(_) if stride.facing == stride.direction => stride.crate_from_to()[0],
        _ => stride.from.step(stride.direction),
    });
    Particle {
        layer: Layer::Trail,
        velocity: back * 0.8,
        angle: back.to_angle(),
        ..Particle::new(Picture::Arrow, left, colours.text, [0.7, 0.45], 0.35)
    }
}

fn dust(
    stride: Stride,
    orientation: Orientation,
    colours: &Colours,
    dice: &mut Dice,
) -> [Particle; 4] {
    let ahead = orientation.unit(stride.direction);
    [-1.0, -0.6, 0.6, 1.0].map(|side: f32| {
        let place = orientation.centre(stride.crate_from_to()[0])
            + ahead * dice.between(-0.2, 0.3)
            + ahead.perp() * side * 0.38
            - Vec2::Y * 0.1;
        let velocity = ahead.perp() * side * dice.between(0.2, 0.6) - ahead * 0.5 + Vec2::Y * 0.2;
        let puff = Particle::new(
            Picture::Dust,
            place,
            colours.dust.with_alpha(0.8),
            [0.18, dice.between(0.35, 0.5)],
            dice.between(0.28, 0.42),
        );
        Particle { layer: Layer::Trail, velocity, spin: side * 2.0, ..puff }
    })
}

fn sweat(head: Vec2, ahead: Vec2, dice: &mut Dice) -> [Particle; 3] {
    [-1.0, 0.2, 1.0].map(|side: f32| {
        let velocity =
            Vec2::new(side * dice.between(0.6, 1.0), dice.between(1.3, 1.9)) - ahead * 0.5;
        let drop =
            Particle::new(Picture::Dot, head + Vec2::X * side * 0.2, SWEAT, [0.45, 0.3], 0.5);
        Particle { velocity, gravity: 6.0, ..drop }
    })
}

fn flash(place: Vec2, colours: &Colours, dice: &mut Dice) -> Vec<Particle> {
    let mut flash = vec![
        Particle::new(Picture::Glow, place, Color::WHITE.with_alpha(0.7), [1.3, 1.9], 0.22),
        Particle::new(Picture::Ring, place, colours.good, [0.95, 1.55], 0.32),
    ];
    flash.extend((0..6).map(|ray| {
        let outwards = Vec2::from_angle((ray as f32 + dice.between(0.0, 0.6)) / 6.0 * TAU);
        let spark = Particle::new(
            Picture::Spark,
            place + outwards * 0.45,
            Color::WHITE,
            [dice.between(0.22, 0.34), 0.04],
            0.42,
        );
        Particle { velocity: outwards * 1.3, spin: 3.0, ..spark }
    }));
    flash
}

fn confetti(place: Vec2, colours: &Colours, dice: &mut Dice) -> Vec<Particle> {
    let palette = [colours.accent, colours.good, colours.bad, colours.text];
    let piece = |colour| {
        let size = dice.between(0.16, 0.27);
        let velocity = Vec2::from_angle(dice.between(0.08, 0.42) * TAU) * dice.between(3.0, 8.5);
        let paper = Particle::new(
            Picture::Confetti,
            place + Vec2::Y * 0.3,
            colour,
            [size, size],
            dice.between(0.9, 1.4),
        );
        Particle {
            velocity,
            gravity: 10.0,
            angle: dice.between(0.0, TAU),
            spin: dice.between(-12.0, 12.0),
            ..paper
        }
    };
    palette.into_iter().cycle().take(64).map(piece).collect()
}

fn drift(
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut Sprite)>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let seconds = clock.delta() * preferences.animation_speed();
    for (entity, mut particle, mut transform, mut sprite) in &mut particles {
        particle.age += seconds;
        let Particle {
            layer,
            colour,
            place,
            velocity,
            gravity,
            angle,
            spin,
            sizes: [born, dying],
            age,
            life,
            ..
        } = *particle;
        let spent = (age / life).min(1.0);
        *transform = Transform {
            translation: layer.at(place + velocity * age - Vec2::Y * gravity * age * age / 2.0),
            rotation: Quat::from_rotation_z(angle + spin * age),
            scale: Vec3::splat(born.lerp(dying, EaseFunction::QuadraticOut.sample_clamped(spent))),
        };
        sprite.color = colour.with_alpha(colour.alpha() * (1.0 - spent * spent));
        if spent == 1.0 {
            commands.entity(entity).despawn();
        }
        clock.stay_awake();
    }
}
