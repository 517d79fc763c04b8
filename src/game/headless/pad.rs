//! The gamepad. Methods that press and release also run the frame.

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, GamepadRumbleRequest, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::prelude::*;

use super::Headless;

const BUTTONS: [(&str, GamepadButton); 16] = [
    ("a", GamepadButton::South),
    ("b", GamepadButton::East),
    ("x", GamepadButton::West),
    ("y", GamepadButton::North),
    ("lb", GamepadButton::LeftTrigger),
    ("rb", GamepadButton::RightTrigger),
    ("lt", GamepadButton::LeftTrigger2),
    ("rt", GamepadButton::RightTrigger2),
    ("select", GamepadButton::Select),
    ("start", GamepadButton::Start),
    ("ls", GamepadButton::LeftThumb),
    ("rs", GamepadButton::RightThumb),
    ("left", GamepadButton::DPadLeft),
    ("up", GamepadButton::DPadUp),
    ("right", GamepadButton::DPadRight),
    ("down", GamepadButton::DPadDown),
];

impl Headless {
    /// Connects a pad, by the maker with that USB id.
    pub fn plug_pad(&mut self, vendor_id: Option<u16>) {
        let pad = self.app.world_mut().spawn_empty().id();
        self.pad = Some(pad);
        let connection =
            GamepadConnection::Connected { name: "pad".into(), vendor_id, product_id: None };
        self.send(GamepadConnectionEvent::new(pad, connection));
        self.frame();
    }

    /// Disconnects it.
    pub fn unplug_pad(&mut self) {
        let pad = self.pad.take().expect("a pad");
        self.send(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
    }

    /// Taps buttons named as on an Xbox pad, parted by spaces, all in one frame.
    pub fn pad(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.button(name, true);
            self.button(name, false);
        }
        self.settle();
    }

    /// Presses or releases one button.
    pub fn button(&mut self, name: &str, is_down: bool) {
        let (_, button) =
            BUTTONS.into_iter().find(|&(known, _)| known == name).expect("the name of a button");
        let change = RawGamepadButtonChangedEvent::new(self.plugged(), button, f32::from(is_down));
        self.send(RawGamepadEvent::Button(change));
    }

    /// Tilts the left stick, with y up.
    pub fn stick(&mut self, x: f32, y: f32) {
        self.axes([(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)]);
    }

    /// Tilts the right stick, with y up.
    pub fn right_stick(&mut self, x: f32, y: f32) {
        self.axes([(GamepadAxis::RightStickX, x), (GamepadAxis::RightStickY, y)]);
    }

    /// The latest shake that the pad was asked for in the last few frames: its milliseconds, and its
    /// strength as the one motor that Bevy drives gets it.
    pub fn rumble(&mut self) -> Option<(u128, f32)> {
        let mut requests = self.app.world_mut().resource_mut::<Messages<GamepadRumbleRequest>>();
        let shake = |request| match request {
            GamepadRumbleRequest::Add { duration, intensity, .. } => {
                Some((duration.as_millis(), intensity.strong_motor + intensity.weak_motor))
            }
            GamepadRumbleRequest::Stop { .. } => None,
        };
        requests.drain().filter_map(shake).last()
    }

    fn axes(&mut self, axes: [(GamepadAxis, f32); 2]) {
        let pad = self.plugged();
        for (axis, value) in axes {
            self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
        }
    }

    fn plugged(&mut self) -> Entity {
        if self.pad.is_none() {
            self.plug_pad(None);
        }
        self.pad.expect("a pad")
    }
}
