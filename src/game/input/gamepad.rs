//! Reads the raw pad messages, the only stream that keeps buttons and sticks in order.

use std::collections::{HashMap, HashSet};

use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadEvent};
use bevy::prelude::*;

use super::queue::{Input, InputQueue, InputSource};
use super::stick::{Axis, Stick};
use crate::game::platform::{Clock, WindowInUse};
use crate::game::preferences::Preferences;
use crate::game::states::FrameSystems;
use crate::store::settings::{Control, PadButton};

/// Triggers are analogue, and would chatter with a single threshold.
const PRESSED_ABOVE: f32 = 0.6;
const RELEASED_BELOW: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RightStick>().add_systems(Update, read_pads.in_set(FrameSystems::Gather));
}

/// Its tilt, with y up.
#[derive(Resource, Default, Deref)]
pub(crate) struct RightStick(Vec2);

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
    in_use: Res<WindowInUse>,
    clock: Res<Clock>,
) {
    let mut inputs = Vec::new();
    let dead_zone = f32::from(preferences.stick_dead_zone_percent) / 100.0;
    let settle = |entity, pad: &mut Pad, inputs: &mut Vec<Input>| {
        inputs.extend(pad.stick.settle(dead_zone).map(|engaged| match engaged {
            Some(direction) => Input::Tilted { pad: entity, direction },
            None => Input::Released(InputSource::Stick(entity)),
        }));
    };
    for event in events.read() {
        match *event {
            RawGamepadEvent::Button(change) => {
                let Some(button) = pad_button(change.button) else { continue };
                let (pad, source) = (
                    pads.entry(change.gamepad).or_default(),
                    InputSource::Button(change.gamepad, button),
                );
                settle(change.gamepad, pad, &mut inputs);
                if change.value > PRESSED_ABOVE && pad.down.insert(button) {
                    inputs.push(Input::Pressed {
                        source,
                        controls: vec![Control::Pad(button)],
                        edit: None,
                        at: clock.now(),
                    });
                } else if change.value < RELEASED_BELOW && pad.down.remove(&button) {
                    inputs.push(Input::Released(source));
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
                    settle(change.gamepad, pad, &mut inputs);
                }
                pad.stick.set(axis, change.value);
            }
            RawGamepadEvent::Connection(_) => {}
        }
    }
    for (&entity, pad) in pads.iter_mut() {
        settle(entity, pad, &mut inputs);
    }
    for lost in
        connections.read().filter(|change| change.connection == GamepadConnection::Disconnected)
    {
        pads.remove(&lost.gamepad);
        right.0 = Vec2::ZERO;
        inputs.push(Input::ReleasedAll);
    }

    // Linux and macOS report a pad to every program, whichever one the player is using.
    if in_use.get() {
        queue.extend(inputs);
    } else {
        right.0 = Vec2::ZERO;
        if in_use.is_changed() {
            queue.push_back(Input::ReleasedAll);
        }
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
