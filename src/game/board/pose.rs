//! The man's pose: standing, walking, pushing, or in one of his moods.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::entities::Man;
use super::{Animation, BoardSystems};
use crate::game::assets::{ActiveTheme, Picture, skin_man};
use crate::game::input::Orientation;
use crate::game::platform::Clock;
use crate::game::play::Grid;
use crate::game::preferences::Preferences;
use crate::game::states::Mode;
use crate::puzzle::{Direction, Move, Tile};

/// The man stands this far up his square, as a share of his picture.
const STANDING_HEIGHT: f32 = 0.11;
/// He keeps his pose this long after a stride, so that it does not flicker between two.
const POSE_SECONDS: f32 = 0.09;
const LEAN: f32 = 0.13;
const BUMP: f32 = 0.1;
const HOP_SECONDS: f32 = 0.36;
const HOPS: f32 = 3.0;
const BLINK_EVERY: Duration = Duration::from_millis(3100);
const BLINK: Duration = Duration::from_millis(130);
/// After this long with no input he looks one way, and then the other, each for a glance.
const FIDGET_AFTER: Duration = Duration::from_millis(4200);
const GLANCE: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, pose_man.in_set(BoardSystems::Animate));
}

/// The pictures for one facing.
struct Poses {
    stand: Picture,
    blink: Picture,
    walk: [Picture; 2],
    push: [Picture; 2],
}

fn poses(facing: Direction) -> Poses {
    use Picture::*;
    match facing {
        Direction::Down => Poses {
            stand: ManDown,
            blink: ManDownBlink,
            walk: [ManDownWalkA, ManDownWalkB],
            push: [ManDownPushA, ManDownPushB],
        },
        Direction::Up => Poses {
            stand: ManUp,
            blink: ManUp,
            walk: [ManUpWalkA, ManUpWalkB],
            push: [ManUpPushA, ManUpPushB],
        },
        _ => Poses {
            stand: ManSide,
            blink: ManSideBlink,
            walk: [ManSideWalkA, ManSideWalkB],
            push: [ManSidePushA, ManSidePushB],
        },
    }
}

/// For a man who is not on the board, as he makes the move after that many.
pub(crate) fn striding(made: Move, strides: usize) -> Picture {
    let poses = poses(made.direction);
    (if made.is_push { poses.push } else { poses.walk })[strides % 2]
}

fn pose_man(
    man: Single<(&mut Sprite, &mut Anchor), With<Man>>,
    orientation: Res<Orientation>,
    animation: Res<Animation>,
    grid: Res<Grid>,
    theme: Res<ActiveTheme>,
    preferences: Res<Preferences>,
    mode: Res<State<Mode>>,
    mut clock: ResMut<Clock>,
) {
    let facing = orientation.on_screen(animation.facing);
    let (mut sprite, mut anchor) = man.into_inner();
    if theme.is_skin {
        let square = orientation.square_at(animation.man_place(&grid, *orientation));
        *sprite = theme.sprite(skin_man(facing, grid.level().tile(square) == Tile::Goal).tile());
        return;
    }
    let (poses, foot, ahead) =
        (poses(facing), animation.strides_taken % 2, orientation.unit(animation.facing));
    let along = animation.progress();
    let lingering = 1.0 - animation.seconds_at_rest / POSE_SECONDS;
    let last = if lingering > 0.0 { animation.last } else { None };
    let (picture, offset) = match (animation.bump, last) {
        _ if animation.is_cheering => cheer(animation.seconds_at_rest, &preferences, &mut clock),
        (Some(bump), _) if animation.is_straining => strain(bump, &poses, ahead),
        (Some(bump), _) => (poses.stand, ahead * BUMP * (bump * PI).sin()),
        (None, Some(stride)) => {
            clock.stay_awake();
            match stride.pushed {
                Some(_) => (poses.push[foot], ahead * LEAN * lingering.min(along * 4.0)),
                None if along < 1.0 => (poses.walk[foot], Vec2::Y * 0.045 * (along * PI).sin()),
                None => (poses.stand, Vec2::ZERO),
            }
        }
        _ if animation.wince > 0.0 => {
            (Picture::ManWince, Vec2::X * 0.025 * animation.wince * (30.0 * animation.wince).sin())
        }
        _ => (at_rest(&poses, **mode, &mut clock), Vec2::ZERO),
    };
    let offset = if preferences.reduced_motion { Vec2::ZERO } else { offset };

    *sprite = Sprite {
        flip_x: facing == Direction::Left && !animation.is_cheering && !picture.is_mood(),
        ..theme.portrait(picture)
    };
    // Leaning shifts only the picture, so the entity is always exactly where the tween says.
    anchor.0 = -offset - Vec2::Y * STANDING_HEIGHT;
}

/// He leans into the crate, and his feet slip.
fn strain(progress: f32, poses: &Poses, ahead: Vec2) -> (Picture, Vec2) {
    let effort = (3.0 * (progress * PI).sin()).min(1.0);
    let tremble = ahead.perp() * 0.018 * (14.0 * PI * progress).sin();
    (poses.push[(progress * 6.0) as usize % 2], (ahead * LEAN + tremble) * effort)
}

/// He dozes off as the game goes to sleep, and that picture stays until the next input.
fn at_rest(poses: &Poses, mode: Mode, clock: &mut Clock) -> Picture {
    if !clock.allows_ambience() {
        return if mode == Mode::Replay { poses.stand } else { Picture::ManDoze };
    }
    clock.wake_when_ambience_ends();
    let (still, turns) =
        (clock.since_input(), [0, 1, 2].map(|glances| FIDGET_AFTER + GLANCE * glances));
    if mode.is_played()
        && let Some(next) = turns.iter().position(|&turn| still < turn)
    {
        clock.wake_at(clock.now() + turns[next] - still);
        if next > 0 {
            return [Picture::ManFidgetA, Picture::ManFidgetB][next - 1];
        }
    }
    if is_blinking(clock) { poses.blink } else { poses.stand }
}

fn cheer(seconds: f32, preferences: &Preferences, clock: &mut Clock) -> (Picture, Vec2) {
    let hops = seconds / HOP_SECONDS;
    if hops >= HOPS || preferences.reduced_motion {
        return (Picture::ManCheerA, Vec2::ZERO);
    }
    clock.stay_awake();
    let height = (hops.fract() * PI).sin();
    (if height > 0.35 { Picture::ManCheerB } else { Picture::ManCheerA }, Vec2::Y * 0.24 * height)
}

/// Sleeps from one blink to the next.
fn is_blinking(clock: &mut Clock) -> bool {
    let into_cycle =
        Duration::from_millis((clock.since_input().as_millis() % BLINK_EVERY.as_millis()) as u64);
    let is_shut = into_cycle >= BLINK_EVERY - BLINK;
    clock.wake_at(
        clock.now() + if is_shut { BLINK_EVERY } else { BLINK_EVERY - BLINK } - into_cycle,
    );
    is_shut
}
