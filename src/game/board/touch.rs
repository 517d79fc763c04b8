//! Fingers on the board: swipe to step, tap a square, hold a crate and drag it, pinch to zoom.

use bevy::prelude::*;

use super::Viewport;
use crate::game::input::{Gesture, Held, Input, InputQueue, InputSource, Pointing};
use crate::game::menus::{BoardInView, InputTarget};
use crate::game::platform::Clock;
use crate::game::play::Grid;
use crate::game::states::{Turn, TurnSystems};
use crate::puzzle::{Direction, Square};
use crate::store::settings::Action;

/// In logical pixels: how far a finger must go to make a step, and then another way to turn.
const SWIPE: f32 = 22.0;
const TURN: f32 = 40.0;
/// A finger that drifts less than this is at rest.
const DRIFT: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (pinch.run_if(in_state(BoardInView)), follow_finger, draw);
    app.add_systems(Turn, systems.in_set(TurnSystems::Request));
}

#[derive(Clone, Copy, Default)]
enum Finger {
    /// It is up, or it began on a menu.
    #[default]
    Away,
    Down,
    /// It has stepped that way, and has got as far as that point.
    Swiping(Direction, Vec2),
    Carrying,
}

fn follow_finger(
    mut inputs: MessageReader<Input>,
    mut finger: Local<Finger>,
    viewport: Res<Viewport>,
    grid: Option<Res<Grid>>,
    target: Res<State<InputTarget>>,
    clock: Res<Clock>,
    mut held: ResMut<Held>,
    mut queue: ResMut<InputQueue>,
) {
    let Some(grid) = grid else { return inputs.clear() };
    for input in inputs.read() {
        let Input::Touch(gesture) = *input else { continue };
        let pointing = |how, at| Input::Board(how, viewport.square_at(at));
        let swipe = |direction| Input::HeldDown(InputSource::Finger, Action::moving(direction));
        match (gesture, *finger) {
            (Gesture::Began(_), _) if target.is_board() => *finger = Finger::Down,
            (Gesture::Held(at), Finger::Down)
                if viewport
                    .square_at(at)
                    .is_some_and(|square| grid.position().crate_at(square).is_some()) =>
            {
                *finger = Finger::Carrying;
                queue.next([pointing(Pointing::Down, at)]);
            }
            (Gesture::Dragged { to, .. }, Finger::Carrying) => {
                queue.next([pointing(Pointing::Over, to)])
            }
            (Gesture::Dragged { .. }, _) if !target.is_board() => *finger = Finger::Away,
            (Gesture::Dragged { from, to }, Finger::Down) if from.distance(to) >= SWIPE => {
                *finger = Finger::Swiping(direction(to - from), to);
                queue.next([swipe(direction(to - from))]);
            }
            (Gesture::Dragged { to, .. }, Finger::Swiping(going, reached)) => {
                let (now_going, distance) = (direction(to - reached), reached.distance(to));
                if now_going == going && distance >= DRIFT {
                    *finger = Finger::Swiping(going, to);
                    held.wait_for_finger(clock.now());
                } else if distance >= TURN {
                    *finger = Finger::Swiping(now_going, to);
                    queue.next([swipe(now_going)]);
                }
            }
            (Gesture::Lifted { at, is_tap }, Finger::Down) => {
                *finger = Finger::Away;
                if is_tap && viewport.square_at(at).is_some() {
                    queue.next([
                        pointing(Pointing::Down, at),
                        pointing(Pointing::Up, at),
                        Input::Board(Pointing::Over, None),
                    ]);
                }
            }
            (Gesture::Lifted { at, .. }, Finger::Carrying) => {
                *finger = Finger::Away;
                queue.next([pointing(Pointing::Up, at), Input::Board(Pointing::Over, None)]);
            }
            (Gesture::Began(_) | Gesture::Lifted { .. } | Gesture::Cancelled, _) => {
                *finger = Finger::Away
            }
            _ => {}
        }
    }
}

/// On a sketch, a finger is a mouse with its button down. It begins to draw only once it moves or is
/// lifted, because it may be the first of two.
fn draw(
    mut inputs: MessageReader<Input>,
    mut start: Local<Option<Square>>,
    viewport: Res<Viewport>,
    target: Res<State<InputTarget>>,
    mut queue: ResMut<InputQueue>,
) {
    if *target != InputTarget::Sketch {
        return inputs.clear();
    }
    for input in inputs.read() {
        let Input::Touch(gesture) = *input else { continue };
        let (how, square) = match gesture {
            Gesture::Began(at) => {
                *start = viewport.square_at(at);
                continue;
            }
            Gesture::Dragged { to, .. } => (Pointing::Over, viewport.square_at(to)),
            Gesture::Lifted { is_tap: true, .. } => (Pointing::Up, None),
            Gesture::Lifted { at, .. } => (Pointing::Up, viewport.square_at(at)),
            Gesture::Cancelled => (Pointing::Cancelled, start.take()),
            Gesture::Held(_) | Gesture::Pinched { .. } => continue,
        };
        let down = start.take().map(|square| Input::Board(Pointing::Down, Some(square)));
        queue.next(down.into_iter().chain([Input::Board(how, square)]));
    }
}

/// On the screen, whose y counts downwards.
fn direction(moved: Vec2) -> Direction {
    match (moved.x.abs() > moved.y.abs(), moved.x > 0.0, moved.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}

fn pinch(
    mut inputs: MessageReader<Input>,
    mut wanted: Local<Option<f32>>,
    mut viewport: ResMut<Viewport>,
) {
    for input in inputs.read() {
        match *input {
            // The fingers go on counting between the zooms that can be shown.
            Input::Touch(Gesture::Pinched { from, to, spread }) => {
                let units = wanted.get_or_insert(viewport.tile_units());
                *units = viewport.pinch(from, to, *units * spread);
            }
            Input::Touch(_) => *wanted = None,
            _ => {}
        }
    }
}
