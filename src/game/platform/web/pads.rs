//! Pads, as the same messages that a desktop sends.
//!
//! A browser's pads must be polled. `web/pads.js` does that more often than frames come, and while
//! the game sleeps, so no short press is missed.

use std::collections::HashMap;

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, GamepadRumbleRequest, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::inbox::News;

/// In the order of the web's standard mapping.
const BUTTONS: [GamepadButton; 16] = {
    use GamepadButton::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ]
};
/// With the sign that makes y count upwards.
const AXES: [(GamepadAxis, f32); 4] = [
    (GamepadAxis::LeftStickX, 1.0),
    (GamepadAxis::LeftStickY, -1.0),
    (GamepadAxis::RightStickX, 1.0),
    (GamepadAxis::RightStickY, -1.0),
];

#[wasm_bindgen(raw_module = "./pads.js")]
extern "C" {
    #[wasm_bindgen(js_name = rumble)]
    fn shake(pad: u32, milliseconds: f32, strength: f32);
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pads>().add_observer(pass_on).add_systems(PostUpdate, rumble);
}

/// By the numbers that the browser gives them.
#[derive(Resource, Default)]
struct Pads(HashMap<u32, Entity>);

fn pass_on(
    news: On<News>,
    mut pads: ResMut<Pads>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
    mut changes: MessageWriter<RawGamepadEvent>,
    mut commands: Commands,
) {
    let mut entity = |pad| *pads.0.entry(pad).or_insert_with(|| commands.spawn_empty().id());
    match *news.event() {
        News::PadConnected { pad, ref name, vendor } => {
            let connected = GamepadConnection::Connected {
                name: name.clone(),
                vendor_id: vendor,
                product_id: None,
            };
            connections.write(GamepadConnectionEvent::new(entity(pad), connected));
        }
        News::PadLost { pad } => {
            connections
                .write(GamepadConnectionEvent::new(entity(pad), GamepadConnection::Disconnected));
        }
        News::PadButton { pad, button, value } if button < BUTTONS.len() => {
            changes.write(
                RawGamepadButtonChangedEvent::new(entity(pad), BUTTONS[button], value).into(),
            );
        }
        News::PadAxis { pad, axis, value } if axis < AXES.len() => {
            let (axis, sign) = AXES[axis];
            changes.write(RawGamepadAxisChangedEvent::new(entity(pad), axis, sign * value).into());
        }
        _ => {}
    }
}

fn rumble(mut requests: MessageReader<GamepadRumbleRequest>, pads: Res<Pads>) {
    for request in requests.read() {
        if let GamepadRumbleRequest::Add { duration, intensity, gamepad } = request
            && let Some((&pad, _)) = pads.0.iter().find(|(_, entity)| *entity == gamepad)
        {
            shake(pad, duration.as_secs_f32() * 1000.0, intensity.strong_motor);
        }
    }
}
