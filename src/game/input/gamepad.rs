//! Reads the raw pad messages, the only stream that keeps buttons and sticks in order.

use std::collections::{HashMap, HashSet};

use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadEvent};
use bevy::prelude::*;

use super::stick::{Axis, Stick};
use super::{Holder, Input, InputQueue};
use crate::game::clock::Clock;
use crate::game::saving::Preferences;
use crate::game::schedule::Frame;
use crate::store::settings::{Control, PadButton};

/// Triggers are analogue, and would chatter with a single threshold.
const PRESSED_ABOVE: f32 = 0.6;
const RELEASED_BELOW: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RightStick>().add_systems(Update, read_pads.in_set(Frame::Gather));
}

/// Its tilt, with y up.
#[derive(Resource, Default, Deref)]
pub struct RightStick(Vec2);

#[derive(Default)]
struct Pad {
    down: HashSet<PadButton>,
    stick: Stick,
}

fn read_pads(
    mut events: MessageReader<RawGamepadEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut pads: Local<HashMap<Entity, Pad>>,
    mut queue: ResMut<InputQueue>,
    mut right: ResMut<RightStick>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
) {
    let dead_zone = f32::from(preferences.stick_dead_zone_percent) / 100.0;
    let settle = |entity, pad: &mut Pad, queue: &mut InputQueue| {
        queue.extend(pad.stick.settle(dead_zone).map(|engaged| match engaged {
            Some(direction) => Input::Tilted { pad: entity, direction },
            None => Input::Released(Holder::Stick(entity)),
        }));
    };
    for event in events.read() {
        match *event {
            RawGamepadEvent::Button(change) => {
                let Some(button) = pad_button(change.button) else { continue };
                let (pad, holder) = (
                    pads.entry(change.gamepad).or_default(),
                    Holder::Button(change.gamepad, button),
                );
                settle(change.gamepad, pad, &mut queue);
                if change.value > PRESSED_ABOVE && pad.down.insert(button) {
                    queue.push_back(Input::Pressed {
                        holder,
                        controls: vec![Control::Pad(button)],
                        at: clock.now(),
                    });
                } else if change.value < RELEASED_BELOW && pad.down.remove(&button) {
                    queue.push_back(Input::Released(holder));
                }
            }
            RawGamepadEvent::Axis(change) => {
                let axis = match change.axis {
                    GamepadAxis::LeftStickX => Axis::X,
                    GamepadAxis::LeftStickY => Axis::Y,
                    GamepadAxis::RightStickX => {
                        right.0.x = change.value;
                        continue;
                    }
                    GamepadAxis::RightStickY => {
                        right.0.y = change.value;
                        continue;
                    }
                    _ => continue,
                };
                let pad = pads.entry(change.gamepad).or_default();
                if pad.stick.has_unsettled(axis) {
                    settle(change.gamepad, pad, &mut queue);
                }
                pad.stick.set(axis, change.value);
            }
            RawGamepadEvent::Connection(_) => {}
        }
    }
    for (&entity, pad) in pads.iter_mut() {
        settle(entity, pad, &mut queue);
    }
    for lost in
        connections.read().filter(|change| change.connection == GamepadConnection::Disconnected)
    {
        pads.remove(&lost.gamepad);
        right.0 = Vec2::ZERO;
        queue.push_back(Input::ReleasedAll);
    }
}

fn pad_button(button: GamepadButton) -> Option<PadButton> {
    Some(match button {
        GamepadButton::South => PadButton::South,
        GamepadButton::East => PadButton::East,
        GamepadButton::West => PadButton::West,
        GamepadButton::North => PadButton::North,
        GamepadButton::LeftTrigger => PadButton::LeftBumper,
        GamepadButton::RightTrigger => PadButton::RightBumper,
        GamepadButton::LeftTrigger2 => PadButton::LeftTrigger,
        GamepadButton::RightTrigger2 => PadButton::RightTrigger,
        GamepadButton::Select => PadButton::Select,
        GamepadButton::Start => PadButton::Start,
        GamepadButton::LeftThumb => PadButton::LeftStick,
        GamepadButton::RightThumb => PadButton::RightStick,
        GamepadButton::DPadLeft => PadButton::Left,
        GamepadButton::DPadUp => PadButton::Up,
        GamepadButton::DPadRight => PadButton::Right,
        GamepadButton::DPadDown => PadButton::Down,
        _ => return None,
    })
}
