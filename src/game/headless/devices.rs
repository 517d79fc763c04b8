//! Sends device messages. Methods that press and release also run the frame; the others do not.

use std::path::Path;

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::reflect::enums::{DynamicEnum, DynamicVariant};
use bevy::window::{WindowEvent, WindowFocused, WindowResized};

use super::Headless;
use crate::game::board::Viewport;
use crate::game::play::Pasteboard;
use crate::puzzle::Square;

impl Headless {
    /// Taps keys named as `a`, `[`, `ArrowUp` or `ctrl+z`, parted by spaces, all in one frame.
    pub fn keys(&mut self, names: &str) {
        for chord in names.split_whitespace() {
            chord.split('+').for_each(|name| self.key(name, true));
            chord.rsplit('+').for_each(|name| self.key(name, false));
        }
        self.settle();
    }

    pub fn key(&mut self, name: &str, is_down: bool) {
        let (code, logical) = match name {
            "ctrl" => ("ControlLeft".to_owned(), Key::Control),
            "shift" => ("ShiftLeft".to_owned(), Key::Shift),
            _ if name.len() > 1 => (name.to_owned(), Key::Unidentified(NativeKey::Unidentified)),
            _ if name.chars().all(char::is_alphabetic) => {
                (format!("Key{}", name.to_uppercase()), Key::Character(name.into()))
            }
            _ => ("Slash".to_owned(), Key::Character(name.into())),
        };
        self.send_key(&code, logical, is_down);
    }

    /// Taps the key at a position, on a layout where it types `symbol`.
    pub fn key_on_layout(&mut self, code: &str, symbol: &str) {
        for is_down in [true, false] {
            self.send_key(code, Key::Character(symbol.into()), is_down);
        }
        self.settle();
    }

    fn send_key(&mut self, code: &str, logical_key: Key, is_down: bool) {
        let key_code = KeyCode::from_reflect(&DynamicEnum::new(code, DynamicVariant::Unit))
            .expect("the name of a key");
        let window = self.window();
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state: state(is_down),
            text: None,
            repeat: false,
            window,
        });
    }

    pub fn plug_pad(&mut self, vendor_id: Option<u16>) {
        let pad = self.app.world_mut().spawn_empty().id();
        self.pad = Some(pad);
        let connection =
            GamepadConnection::Connected { name: "pad".into(), vendor_id, product_id: None };
        self.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.frame();
    }

    pub fn unplug_pad(&mut self) {
        let pad = self.pad.take().expect("a pad");
        self.app
            .world_mut()
            .write_message(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
    }

    /// Taps buttons named as on an Xbox pad, parted by spaces, all in one frame.
    pub fn pad(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.button(name, true);
            self.button(name, false);
        }
        self.settle();
    }

    pub fn button(&mut self, name: &str, is_down: bool) {
        use GamepadButton::*;
        let buttons = [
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
            RightThumb,
            DPadLeft,
            DPadUp,
            DPadRight,
            DPadDown,
        ];
        let at = "a b x y lb rb lt rt select start rs left up right down"
            .split(' ')
            .position(|known| known == name);
        let change = RawGamepadButtonChangedEvent::new(
            self.plugged(),
            buttons[at.expect("the name of a button")],
            f32::from(is_down),
        );
        self.app.world_mut().write_message(RawGamepadEvent::Button(change));
    }

    /// With y up.
    pub fn stick(&mut self, x: f32, y: f32) {
        self.axes([(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)]);
    }

    pub fn right_stick(&mut self, x: f32, y: f32) {
        self.axes([(GamepadAxis::RightStickX, x), (GamepadAxis::RightStickY, y)]);
    }

    fn axes(&mut self, axes: [(GamepadAxis, f32); 2]) {
        let pad = self.plugged();
        self.app.world_mut().write_message_batch(axes.map(|(axis, value)| {
            RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value))
        }));
    }

    fn plugged(&mut self) -> Entity {
        if self.pad.is_none() {
            self.plug_pad(None);
        }
        self.pad.expect("a pad")
    }

    /// Clicks the text that reads exactly so.
    pub fn click(&mut self, text: &str) {
        self.wait(300);
        let found = self.laid_out_texts().into_iter().rfind(|(words, ..)| words == text);
        let (_, area, _) = found.unwrap_or_else(|| panic!("nothing on screen reads {text:?}"));
        self.drag_between(area.center(), area.center());
    }

    pub fn drag(&mut self, from: Square, to: Square) {
        let [from, to] =
            [from, to].map(|square| self.app.world().resource::<Viewport>().point_of(square));
        self.drag_between(from, to);
    }

    fn drag_between(&mut self, from: Vec2, to: Vec2) {
        let window = self.window();
        for (position, is_down) in [(from, true), (to, false)] {
            self.app.world_mut().write_message(WindowEvent::from(CursorMoved {
                window,
                position,
                delta: None,
            }));
            self.wait(40);
            self.app.world_mut().write_message(WindowEvent::from(MouseButtonInput {
                button: MouseButton::Left,
                state: state(is_down),
                window,
            }));
            self.settle();
        }
    }

    pub fn wheel(&mut self, notches: f32) {
        let window = self.window();
        let wheel = MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: notches,
            window,
            phase: TouchPhase::Moved,
        };
        self.app.world_mut().write_message(WindowEvent::from(wheel));
        self.settle();
    }

    pub fn lose_focus(&mut self) {
        let window = self.window();
        self.app.world_mut().write_message(WindowFocused { window, focused: false });
    }

    /// In physical pixels.
    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let entity = self.window();
        let mut window = self.app.world_mut().get_mut::<Window>(entity).expect("a window");
        window.resolution.set_scale_factor(scale_factor);
        window.resolution.set_physical_resolution(width, height);
        let resized =
            WindowResized { window: entity, width: window.width(), height: window.height() };
        self.app.world_mut().write_message(resized);
        self.settle();
    }

    pub fn drop_file(&mut self, path: &Path) {
        let window = self.window();
        self.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window, path_buf: path.into() });
        self.settle();
    }

    pub fn set_clipboard(&mut self, text: &str) {
        self.app.world_mut().resource_mut::<Pasteboard>().0 = text.to_owned();
    }
}

fn state(is_down: bool) -> ButtonState {
    if is_down { ButtonState::Pressed } else { ButtonState::Released }
}
